#include "app/commands/headless.h"

#include <string.h>

#include "app/file_kind.h"
#include "app/known_packs.h"
#include "app/level_pack.h"
#include "app/ship_flag.h"
#include "base/os/file.h"
#include "content/pack/campaign/ships.h"
#include "sim/fixtures/secret.h"
#include "sim/mission/strokes.h"
#include "sim/query.h"
#include "view/medal_look.h"

void headless_print_diagnostics(Diagnostics *diagnostics) {
    diagnostics_print(diagnostics, stderr);
    diagnostics_free(diagnostics);
    *diagnostics = (Diagnostics){0};
}

bool headless_load_data(GameData *data) {
    Diagnostics diagnostics = {0};
    const bool loaded = data_load(data, &diagnostics);
    headless_print_diagnostics(&diagnostics);
    return loaded;
}

// What is no path may be the name of an installed pack.
static char *find_chosen_pack(const char *word, Diagnostics *diagnostics) {
    if (file_exists(word) || path_name(word) != word || pack_is_at(word))
        return file_pack_root(word);
    InstalledPacks packs = known_packs();
    const InstalledPack *found = installed_find(&packs, word);
    char *path = found ? string_copy(found->path) : NULL;
    if (!found)
        diagnose_error(diagnostics, (Place){.path = word},
                       "there is no such folder or file, and no installed pack has this name");
    installed_free(&packs);
    return path;
}

bool headless_find_pack(const Arguments *arguments, const char *level, char **pack,
                        Diagnostics *diagnostics) {
    *pack = NULL;
    if (level && pack_is_at(level)) {
        diagnose_error(diagnostics, (Place){.path = level},
                       "this is a pack, and %s takes one level: name one of those in %s/levels",
                       arguments->command->name, level);
        return false;
    }
    if (!arguments->pack)
        return !level || level_pack_find(level, pack, diagnostics);
    *pack = find_chosen_pack(arguments->pack, diagnostics);
    return *pack != NULL;
}

bool headless_load_pack(GameData *data, const Arguments *arguments, const char *level) {
    Diagnostics diagnostics = {0};
    char *pack = NULL;
    const bool loaded =
        data_find(data, &diagnostics) &&
        headless_find_pack(arguments, level, &pack, &diagnostics) &&
        (level ? data_use_unfinished_pack : data_use_pack)(data, pack, &diagnostics) &&
        ship_flag_may_fly(arguments, &data->pack->campaign, &diagnostics);
    free(pack);
    headless_print_diagnostics(&diagnostics);
    return loaded;
}

Setup headless_setup(const Arguments *arguments) {
    return (Setup){.seed = arguments->seed,
                   .difficulty = arguments->difficulty,
                   .player_count = arguments->players};
}

bool headless_open(Headless *headless, const Arguments *arguments, SessionOptions options) {
    *headless = (Headless){0};
    const char *path = arguments->operands.items[0];
    if (!headless_load_pack(&headless->data, arguments, path))
        return false;
    Diagnostics diagnostics = {0};
    const bool opened = level_file_open(&headless->file, path, headless->data.defs, &diagnostics);
    if (!opened)
        level_pack_suggest(path, &headless->data, &diagnostics);
    headless_print_diagnostics(&diagnostics);
    if (!opened)
        return false;
    Setup setup = headless_setup(arguments);
    if (!ship_flag_apply(arguments, headless->file.level->defs, setup.loadouts))
        return false;
    campaign_fit_ships(&headless->data.pack->campaign, headless->file.level->defs, setup.loadouts,
                       MAX_PLAYERS);
    options.level_text = arguments->record ? &headless->file.source : NULL;
    options.defs_text = &headless->data.defs->source;
    headless->session = session_create(world_create(headless->file.level, &setup), &options);
    return true;
}

void headless_close(Headless *headless) {
    session_free(headless->session);
    level_file_free(&headless->file);
    data_free(&headless->data);
    headless->session = NULL;
}

bool headless_save_recording(const Session *session, const Arguments *arguments) {
    const Recorder *recorder = session_recorder(session);
    Diagnostics diagnostics = {0};
    const bool saved = !recorder || recorder_save(recorder, NULL, arguments->record, &diagnostics);
    headless_print_diagnostics(&diagnostics);
    return saved;
}

json_t *headless_progress_json(const Progress *progress, const World *world) {
    json_t *result = json_object();
    json_object_set_new(result, "result", json_string(OUTCOME_NAMES[progress->outcome]));
    json_object_set_new(result, "ticks", json_integer(progress->tick));
    json_object_set_new(result, "score", json_integer(progress->score));
    json_object_set_new(result, "kills", json_integer(progress->kills));
    json_object_set_new(result, "damage_taken", json_integer(progress->damage_taken));
    json_object_set_new(result, "slams", json_integer(progress->slams));
    json_object_set_new(result, "grazes", json_integer(progress->grazes));
    json_object_set_new(result, "hash", jsonl_hash(world_hash(world)));
    json_object_set_new(result, "returns", json_integer(progress->returns));
    json_object_set_new(result, "secrets_found", json_integer(progress->secrets));
    json_object_set_new(result, "secrets", json_integer(secrets_count(world)));
    return result;
}

static json_t *snag_json(const Level *level, Snag snag) {
    Text message = {0};
    snag_describe(level, snag, &message);
    json_t *json = json_object();
    json_object_set_new(json, "reason", json_string(SNAG_NAMES[snag.sort]));
    json_object_set_new(json, "line", json_integer(snag_line(level, snag)));
    json_object_set_new(json, "message", jsonl_text(text_string(&message)));
    text_free(&message);
    return json;
}

static json_t *challenge_json(const World *world) {
    const Level *level = world->level;
    const Progress *progress = &world->progress;
    return json_pack("{s:s, s:i, s:i, s:s}", "measure", METRIC_NAMES[level->challenge.metric],
                     "value", attempt_result(level, progress), "strokes", strokes_taken(progress),
                     "medal", MEDAL_NAMES[attempt_medal(level, progress)]);
}

static void print_challenge(const World *world) {
    const Metric metric = world->level->challenge.metric;
    if (world->progress.loss == LOSS_STROKES)
        puts("out of strokes");
    if (metric != METRIC_NONE)
        printf("%s %s, medal %s\n", METRIC_NAMES[metric],
               metric_text(metric, attempt_result(world->level, &world->progress)).text,
               MEDAL_NAMES[attempt_medal(world->level, &world->progress)]);
}

json_t *headless_result_json(const World *world) {
    json_t *result = headless_progress_json(&world->progress, world);
    if (world->progress.loss == LOSS_IMPOSSIBLE)
        json_object_set_new(result, "impossible", snag_json(world->level, world->progress.snag));
    if (world->level->challenge.metric != METRIC_NONE)
        json_object_set_new(result, "challenge", challenge_json(world));
    return result;
}

void headless_print_progress(const Progress *progress) {
    printf("%s after %d ticks (%.1f s): score %d, kills %d, slams %d, damage taken %d\n",
           OUTCOME_NAMES[progress->outcome], progress->tick,
           (double)progress->tick / TICKS_PER_SECOND, progress->score, progress->kills,
           progress->slams, progress->damage_taken);
}

void headless_print_result(const World *world, bool json) {
    if (json) {
        jsonl_print(headless_result_json(world));
        return;
    }
    headless_print_progress(&world->progress);
    print_challenge(world);
    if (world->progress.loss == LOSS_IMPOSSIBLE) {
        Text why = {0};
        snag_describe(world->level, world->progress.snag, &why);
        printf("impossible: %s\n", text_string(&why));
        text_free(&why);
    }
}
