#include "profile/ghost_file.h"

#include <inttypes.h>
#include <jansson.h>
#include <string.h>

#include "modes/changed_defs.h"

enum { GHOST_MAX_BYTES = 2 << 20, FARTHEST = 1 << 16 }; // far beyond the largest level

typedef enum { GHOST_FITS, GHOST_ABSENT, GHOST_NEWER, GHOST_DAMAGED } GhostState;

typedef struct {
    char text[17];
} HashText;

static HashText level_hash(const World *world) {
    HashText hash;
    snprintf(hash.text, sizeof hash.text, "%016" PRIx64, world->level->hash);
    return hash;
}

// The other modes with one life are not scored level by level.
static bool lasts_until_lost(const Run *run) {
    return mode_def(run->state.mode)->measure == MEASURE_WAVE;
}

// NULL where no ghost is kept. The caller frees it.
static char *ghost_path(const Profile *profile, const Run *run, const RunStage *stage,
                        const World *world) {
    if (!profile->ghost_folder || (mode_def(run->state.mode)->one_life && !lasts_until_lost(run)))
        return NULL;
    const Setup *setup = &world->setup;
    const Fleet fleet = fleet_of(world->defs, setup->loadouts, setup->player_count);
    Text name = {0};
    profile_slot_name(run, stage->key, &fleet, &name);
    text_format(&name, ".%d.json", setup->player_count);
    char *path = path_join(profile->ghost_folder, name.data);
    text_free(&name);
    return path;
}

static bool read_samples(json_t *samples, Ghost *ghost) {
    const size_t count = json_array_size(samples);
    for (size_t i = 0; i < count; i++) {
        int x = 0, y = 0, score = 0;
        if (json_unpack(json_array_get(samples, i), "[iii!]", &x, &y, &score) != 0 || score < 0 ||
            min_int(x, y) < -FARTHEST || max_int(x, y) > FARTHEST)
            return false;
        LIST_PUSH(&ghost->samples, (GhostSample){{(float)x, (float)y}, score});
    }
    return count > 0 && count <= GHOST_MAX_SAMPLES;
}

// Without a world, any layout fits.
static GhostState read_json(json_t *root, const World *world, Ghost *ghost) {
    int format = 0, rules = 0;
    const char *level = NULL;
    json_t *samples = NULL;
    if (json_unpack(root, "{s:i}", "format", &format) == 0 && format > GHOST_FORMAT)
        return GHOST_NEWER;
    if (format != GHOST_FORMAT ||
        json_unpack(root, "{s:i, s:s, s:i, s:o}", "rules", &rules, "level", &level, "score",
                    &ghost->score, "samples", &samples) != 0)
        return GHOST_DAMAGED;
    if (rules < GHOST_OLDEST_RULES || rules > RULES_VERSION ||
        (world && strcmp(level, level_hash(world).text) != 0))
        return GHOST_ABSENT;
    return read_samples(samples, ghost) ? GHOST_FITS : GHOST_DAMAGED;
}

// NULL when it cannot be read.
static json_t *load_json(const char *path) {
    Diagnostics ignored = {0};
    Text bytes = {0};
    json_t *root = file_read(path, GHOST_MAX_BYTES, &bytes, &ignored)
                       ? json_loadb(text_string(&bytes), bytes.length, 0, NULL)
                       : NULL;
    text_free(&bytes);
    diagnostics_free(&ignored);
    return root;
}

// Leaves the ghost empty unless it fits.
static GhostState read_file(const char *path, const World *world, Ghost *ghost) {
    if (!file_exists(path))
        return GHOST_ABSENT;
    json_t *root = load_json(path);
    const GhostState state = root ? read_json(root, world, ghost) : GHOST_DAMAGED;
    if (state != GHOST_FITS)
        ghost_free(ghost);
    json_decref(root);
    return state;
}

Ghost ghost_load_best(const Profile *profile, const Run *run, const RunStage *stage,
                      const World *world, Diagnostics *diagnostics) {
    Ghost ghost = {0};
    char *path = ghost_path(profile, run, stage, world);
    if (path && read_file(path, world, &ghost) == GHOST_DAMAGED)
        diagnose_error(diagnostics, (Place){.path = path},
                       "this ghost is damaged, so your next finished run replaces it");
    free(path);
    return ghost;
}

static void write_file(const char *path, const World *world, const Ghost *ghost,
                       Diagnostics *diagnostics) {
    json_t *samples = json_array();
    for (int i = 0; i < ghost->samples.count; i++) {
        const GhostSample *sample = &ghost->samples.items[i];
        json_array_append_new(samples, json_pack("[iii]", round_int(sample->at.x),
                                                 round_int(sample->at.y), sample->score));
    }
    json_t *root =
        json_pack("{s:i, s:i, s:s, s:i, s:o}", "format", GHOST_FORMAT, "rules", RULES_VERSION,
                  "level", level_hash(world).text, "score", ghost->score, "samples", samples);
    char *text = json_dumps(root, JSON_COMPACT);
    if (text)
        file_write(path, text, strlen(text), diagnostics);
    free(text);
    json_decref(root);
}

bool ghost_beats_file(const Text *bytes, const char *path) {
    json_t *other = json_loadb(text_string(bytes), bytes->length, 0, NULL), *own = load_json(path);
    Ghost theirs = {0}, best = {0};
    const bool usable = other && read_json(other, NULL, &theirs) == GHOST_FITS;
    const GhostState held = own ? read_json(own, NULL, &best) : GHOST_DAMAGED;
    const bool better = theirs.score != best.score ? theirs.score > best.score
                                                   : theirs.samples.count < best.samples.count;
    const bool same_layout =
        json_equal(json_object_get(other, "level"), json_object_get(own, "level"));
    const bool beats = held == GHOST_FITS ? usable && same_layout && better
                                          : (usable && held != GHOST_NEWER) || (other && !own);
    ghost_free(&theirs);
    ghost_free(&best);
    json_decref(other);
    json_decref(own);
    return beats;
}

static bool run_counts(const Run *run, const World *world) {
    return (world->progress.outcome == OUTCOME_WON || lasts_until_lost(run)) &&
           !run->state.unranked && !run->state.assisted && !run_has_changed_loadout(run, world);
}

void ghost_keep_if_best(const Profile *profile, const Run *run, const RunStage *stage,
                        const World *world, const Ghost *flown, Diagnostics *diagnostics) {
    char *path = run_counts(run, world) ? ghost_path(profile, run, stage, world) : NULL;
    if (!path)
        return;
    Ghost stored = {0};
    const GhostState state = read_file(path, world, &stored);
    // Of two equal scores, as in a level without enemies, the faster is the better.
    const bool beats = flown->score != stored.score ? flown->score > stored.score
                                                    : flown->samples.count < stored.samples.count;
    if (state != GHOST_NEWER && (state != GHOST_FITS || beats) &&
        folder_make(profile->ghost_folder, diagnostics))
        write_file(path, world, flown, diagnostics);
    ghost_free(&stored);
    free(path);
}
