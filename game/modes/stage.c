// Which levels a run is made of, and reading or generating the next.
#include <inttypes.h>
#include <string.h>

#include "level/check/audit.h"
#include "level/generate/generate.h"
#include "level/tiled/open.h"
#include "modes/run.h"

#define CAMPAIGN_FOLDER "campaign"
#define SURVIVAL_FILE "modes/survival.lvl"

PathList campaign_paths(const char *levels) {
    char *folder = path_join(levels, CAMPAIGN_FOLDER);
    const PathList paths = folder_list(folder, ".lvl");
    free(folder);
    return paths;
}

static PathList boss_paths(PathList all, const Defs *defs, Diagnostics *diagnostics) {
    PathList bosses = {0};
    for (int i = 0; i < all.count; i++) {
        Diagnostics found = {0};
        Level *level = level_load(all.items[i], defs, &found);
        if (!level)
            diagnose_warning(diagnostics, (Place){.path = all.items[i]},
                             "this level has errors, so it is left out of the bosses");
        else if (level->goal == GOAL_BOSS)
            LIST_PUSH(&bosses, string_copy(all.items[i]));
        level_free(level);
        diagnostics_free(&found);
    }

    return bosses;
}

Run *run_create(const RunState *state, const char *levels, const char *file, const Defs *defs,
                Diagnostics *diagnostics) {
    Run *run = NEW(Run);
    *run = (Run){.state = *state, .defs = defs, .campaign = campaign_paths(levels)};
    if (state->mode == MODE_LEVEL)
        LIST_PUSH(&run->paths, string_copy(file));
    else if (state->mode == MODE_SURVIVAL)
        LIST_PUSH(&run->paths, path_join(levels, SURVIVAL_FILE));
    else if (state->mode == MODE_CAMPAIGN)
        run->paths = campaign_paths(levels);
    else
        run->paths = boss_paths(run->campaign, defs, diagnostics);

    if (mode_is_descent(state->mode))
        return run;
    if (run->paths.count == 0) {
        diagnose_error(diagnostics, (Place){.path = levels},
                       "there are no %slevels in its %s folder",
                       state->mode == MODE_BOSS_RUSH ? "boss " : "", CAMPAIGN_FOLDER);
        run_free(run);
        return NULL;
    }
    // A save may be further on than there are levels now.
    run->state.stage = min_int(state->stage, run->paths.count - 1);
    return run;
}

void run_free(Run *run) {
    if (!run)
        return;
    path_list_free(&run->paths);
    path_list_free(&run->campaign);
    free(run);
}

// By the file itself and not its name, since a level maker's folder may be called campaign too.
static int campaign_index(const Run *run, const char *path) {
    for (int i = 0; i < run->campaign.count; i++)
        if (file_is_same(path, run->campaign.items[i]))
            return i;
    return -1;
}

void stage_key(const char *path, const Level *level, char *key, size_t size) {
    const char *name = path_name(path);
    const char *ending = strrchr(name, '.');
    const size_t length = ending ? (size_t)(ending - name) : strlen(name);
    char plain[40] = "";
    for (size_t i = 0; i < length && i + 1 < sizeof plain; i++) {
        const char c = name[i];
        const bool keeps =
            (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9');
        plain[i] = (char)(keeps ? c : '-');
    }
    if (level)
        snprintf(key, size, "%s%c%016" PRIx64, plain, STAGE_KEY_HASH_MARK, level->hash);
    else
        snprintf(key, size, "%s", plain);
}

// NULL when the level is to be generated.
static const char *next_path(const Run *run) {
    const int stage = run->state.stage;
    if (!mode_is_descent(run->state.mode))
        return run->paths.items[min_int(stage, run->paths.count - 1)];
    if ((stage + 1) % LEVELS_PER_ZONE != 0 || run->paths.count == 0)
        return NULL;
    return run->paths.items[stage / LEVELS_PER_ZONE % run->paths.count];
}

static void read_stage(const Run *run, const char *path, RunStage *stage,
                       Diagnostics *diagnostics) {
    OpenedLevel opened = {0};
    // A level that is played by itself may be half built, and its maker wants to know.
    if (level_open(&opened, path, run->defs, diagnostics) && run->state.mode == MODE_LEVEL)
        level_audit_imported(opened.level, path, run->defs, AUDIT_LENIENT, diagnostics);
    *stage = (RunStage){
        .path = string_copy(path),
        .campaign_index = campaign_index(run, path),
        .text = opened.source,
        .files = opened.files,
        .level = opened.level,
    };
}

static void generate_stage(const Run *run, RunStage *stage, Diagnostics *diagnostics) {
    const int depth = run->state.stage + 1;
    Text name = {0};
    text_format(&name, "depth-%d.lvl", depth);
    *stage = (RunStage){.path = name.data, .generated = true, .campaign_index = -1};
    generate_level(run->state.seed, depth, &stage->text);
    stage->level =
        level_parse(stage->path, stage->text.data, stage->text.length, run->defs, diagnostics);
}

bool run_load_stage(const Run *run, RunStage *stage, Diagnostics *diagnostics) {
    const char *path = next_path(run);
    if (path)
        read_stage(run, path, stage, diagnostics);
    else
        generate_stage(run, stage, diagnostics);
    if (stage->level)
        stage_key(stage->path, stage->campaign_index < 0 ? stage->level : NULL, stage->key,
                  sizeof stage->key);
    return stage->level != NULL;
}

void stage_free(RunStage *stage) {
    free(stage->path);
    text_free(&stage->text);
    path_list_free(&stage->files);
    level_free(stage->level);
    *stage = (RunStage){0};
}
