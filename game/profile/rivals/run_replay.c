#include "profile/rivals/run_replay.h"

#include "replay/chunks.h"

bool run_is_new(const RunState *state) {
    return state->stage == 0 && state->ticks == 0 && state->steps == 0;
}

RunTotals run_totals(const RunState *first, const RunState *now, Outcome last_level) {
    const Outcome otherwise = last_level == OUTCOME_WON ? OUTCOME_UNFINISHED : last_level;
    RunTotals totals = {
        .id = now->id,
        .difficulty = now->difficulty,
        .most_players = max_int(now->most_players, 1),
        .terms = now->descent.terms,
        .date = now->date,
        .outcome = now->outcome == OUTCOME_WON ? OUTCOME_WON : otherwise,
        .score = now->score,
        .ticks = now->ticks,
        .kills = now->kills,
        .damage_taken = now->damage_taken,
        .deaths = now->deaths,
        .stage = now->stage,
        .from_start = run_is_new(first),
        .assisted = now->assisted,
        .unranked = now->unranked,
        .changed_defs = now->changed_defs,
        .known_seed = now->known_seed,
    };
    string_set(totals.mode, sizeof totals.mode, MODE_NAMES[now->mode]);
    return totals;
}

ReplayLabel run_level_label(int stage, const RunState *after, int64_t time) {
    ReplayLabel label = {.stage = stage,
                         .run_score = after->score,
                         .run_ticks = after->ticks,
                         .time = time,
                         .assisted = after->assisted,
                         .unranked = after->unranked};
    string_set(label.mode, sizeof label.mode, MODE_NAMES[after->mode]);
    return label;
}

void run_replay_free(RunReplay *replay) {
    if (!replay)
        return;
    for (int i = 0; i < replay->steps.count; i++)
        text_free(&replay->steps.items[i].level.file);
    for (int i = 0; i < replay->defs.count; i++)
        text_free(&replay->defs.items[i]);
    free(replay->steps.items);
    free(replay->defs.items);
    free(replay);
}

void run_replay_level_file(const RunReplay *replay, int step, Text *out) {
    const PlayedLevel *level = &replay->steps.items[step].level;
    chunks_insert_after(&level->file, CHUNK_LEVEL, &replay->defs.items[level->defs], out);
}

Replay *run_replay_level(const RunReplay *replay, int step, const char *path,
                         Diagnostics *diagnostics) {
    Text file = {0};
    run_replay_level_file(replay, step, &file);
    Replay *level = replay_parse(path, file.data, file.length, diagnostics);
    text_free(&file);
    return level;
}

int run_replay_next_level(const RunReplay *replay, int step, int direction) {
    for (int i = step + direction; i >= 0 && i < replay->steps.count; i += direction)
        if (replay->steps.items[i].is_level)
            return i;
    return NO_RUN_STEP;
}

int run_replay_last_level(const RunReplay *replay) {
    return run_replay_next_level(replay, replay->steps.count, -1);
}

int run_replay_find_stage(const RunReplay *replay, int stage) {
    int step = run_replay_last_level(replay);
    while (step != NO_RUN_STEP && replay->steps.items[step].level.summary.label.stage != stage)
        step = run_replay_next_level(replay, step, -1);
    return step;
}

int64_t run_replay_score_before(const RunReplay *replay, int step) {
    const int before = run_replay_next_level(replay, step, -1);
    return before == NO_RUN_STEP ? replay->first.score
                                 : replay->steps.items[before].level.summary.label.run_score;
}
