// Creates a run, and reads or generates its next level.
#include <inttypes.h>
#include <string.h>

#include "level/check/check.h"
#include "level/generate/generate.h"
#include "level/tiled/open.h"
#include "modes/run.h"

Run *run_create(const RunState *state, const char *levels, const char *file, const Defs *defs,
                Diagnostics *diagnostics) {
    Run *run = NEW(Run);
    *run = (Run){.state = *state, .defs = defs, .campaign = campaign_paths(levels)};
    const ModeDef *mode = mode_def(state->mode);
    run->paths = mode->list_levels(&(LevelSources){levels, file, defs}, diagnostics);
    if (mode->endless)
        return run;
    if (run->paths.count == 0) {
        run_free(run);
        return NULL;
    }
    // Levels may have been removed since the run was saved.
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

// Compares files and not names, because a level maker's own folder may also be called campaign.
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
    const ModeDef *mode = mode_def(run->state.mode);
    if (mode->pick_level)
        return mode->pick_level(&run->paths, run->state.stage);
    return run->paths.items[min_int(run->state.stage, run->paths.count - 1)];
}

static void read_stage(const Run *run, const char *path, RunStage *stage,
                       Diagnostics *diagnostics) {
    OpenedLevel opened = {0};
    // A single level may be half built, so warn its maker of any faults.
    if (level_open(&opened, path, run->defs, diagnostics) &&
        mode_def(run->state.mode)->single_level)
        level_check_imported(opened.level, path, CHECK_LENIENT, diagnostics);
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
