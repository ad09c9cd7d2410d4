#include "fuzz/run_target.h"

#include "fuzz/require.h"
#include "profile/rivals/rival.h"
#include "profile/rivals/run_verify.h"
#include "support/shipped_defs.h"

enum { MOST_TICKS = 2000, RACED_TICKS = 20 }; // a longer run is not verified, to save time

static const LevelSources *shipped_sources(void) {
    static LevelSources sources = {.folder = "levels"};
    if (!sources.defs) {
        Diagnostics diagnostics = {0};
        sources.defs = shipped_defs_load();
        sources.pack = pack_open_shipped("assets", sources.folder, &diagnostics);
        diagnostics_free(&diagnostics);
        require(sources.defs && sources.pack, "run from the project's top folder");
    }
    return &sources;
}

static void write_again(const RunReplay *replay) {
    Diagnostics diagnostics = {0};
    Text file = {0};
    run_replay_write(replay, &file);
    RunReplay *again = run_replay_parse("again.replay", file.data, file.length, &diagnostics);
    require(again && again->steps.count == replay->steps.count,
            "a run that was written reads whole");
    run_replay_free(again);
    text_free(&file);
    diagnostics_free(&diagnostics);
}

static void verify(const RunReplay *replay) {
    int64_t ticks = 0;
    for (int i = 0; i < replay->steps.count; i++)
        ticks += replay->steps.items[i].level.summary.length;
    if (ticks > MOST_TICKS)
        return;
    Diagnostics diagnostics = {0};
    const RunReport report = run_verify(replay, shipped_sources(), "fuzz.replay", &diagnostics);
    require(report.verified == (diagnostics.errors == 0), "a failure comes with an error");
    diagnostics_free(&diagnostics);
}

void feed_run(const char *bytes, size_t size) {
    Diagnostics diagnostics = {0};
    RunReplay *replay = run_replay_parse("fuzz.replay", bytes, size, &diagnostics);
    require(replay || diagnostics.errors > 0, "a refusal comes with an error");
    if (replay && replay->is_run) {
        write_again(replay);
        verify(replay);
    }
    if (replay) {
        Rival *rival = rival_create(replay, "rival");
        rival_turn_to(rival, replay->first.stage, "fuzz.replay", &diagnostics);
        rival_prepare(rival, RACED_TICKS, RACED_TICKS);
        standing_margin(rival_standing_before(rival, replay->first.stage + 1),
                        rival_final_standing(rival), RANKING_SCORE, false);
        rival_free(rival);
    }
    diagnostics_free(&diagnostics);
}
