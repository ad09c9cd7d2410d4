#include "profile/rivals/rival.h"

#include "base/text/unicode.h"
#include "sim/mission/strokes.h"

enum { NAME_CELLS = 16 };

static void set_name(Rival *rival, const char *name) {
    Text kept = {0};
    int cells = 0;
    for (uint32_t c = utf8_next(&name); c != 0; c = utf8_next(&name)) {
        const uint32_t shown = char_is_control(c) ? '?' : c;
        cells += char_width(shown);
        if (cells <= NAME_CELLS)
            utf8_add(&kept, shown);
    }
    string_set(rival->name, sizeof rival->name, text_string(&kept));
    text_free(&kept);
}

Rival *rival_create(RunReplay *replay, const char *name) {
    Rival *rival = NEW(Rival);
    rival->replay = replay;
    rival->step = NO_RUN_STEP;
    set_name(rival, name);
    return rival;
}

static void close_level(Rival *rival) {
    playback_free(rival->playback);
    replay_free(rival->level);
    ghost_free(&rival->ghost);
    rival->playback = NULL;
    rival->level = NULL;
    rival->step = NO_RUN_STEP;
}

void rival_free(Rival *rival) {
    if (!rival)
        return;
    close_level(rival);
    run_replay_free(rival->replay);
    free(rival);
}

static void add_sample(Rival *rival) {
    const World *world = rival->playback->world;
    LIST_PUSH(&rival->ghost.samples,
              (GhostSample){world->players[0].body.shape.center, world->progress.score});
}

// The outcome has a keyframe, so nothing has to be simulated.
static void read_measure(Rival *rival) {
    Playback *playback = rival->playback;
    playback_seek(playback, rival->level->summary.length, 0);
    rival->measure = attempt_result(playback->level, &playback->world->progress);
    playback_seek(playback, 0, 0);
}

void rival_turn_to(Rival *rival, int stage, const char *path, Diagnostics *diagnostics) {
    const int step = rival->replay->is_run ? run_replay_find_stage(rival->replay, stage) : 0;
    if (step == rival->step)
        return;
    close_level(rival);
    if (step == NO_RUN_STEP)
        return;
    rival->level = run_replay_level(rival->replay, step, path, diagnostics);
    rival->playback = rival->level ? playback_create(rival->level, path, diagnostics) : NULL;
    if (!rival->playback)
        return;
    rival->step = step;
    rival->ghost.score = (int)rival->level->summary.score;
    string_set(rival->ghost.name, sizeof rival->ghost.name, rival->name);
    string_set(rival->ghost.ship, sizeof rival->ghost.ship, rival->level->setup.loadouts[0].ship);
    if (rival->playback->level->challenge.metric != METRIC_NONE)
        read_measure(rival);
    add_sample(rival);
}

// It goes by the recorded time and not by the world's outcome, which other rules may bring early.
void rival_prepare(Rival *rival, int tick, int budget) {
    Playback *playback = rival->playback;
    for (int i = 0; playback && i < budget && playback->tick < tick + 2 * GHOST_STEP; i++) {
        if (playback->tick + 1 >= rival->level->summary.ticks || !playback_step(playback))
            return;
        if (playback->tick % GHOST_STEP == 0)
            add_sample(rival);
    }
}

static Standing standing_at(const RunReplay *replay, int step) {
    const ReplaySummary *summary = &replay->steps.items[step].level.summary;
    const bool won = summary->outcome == OUTCOME_WON;
    if (!replay->is_run)
        return (Standing){won, summary->score, summary->ticks};
    return (Standing){summary->label.stage + won, summary->label.run_score,
                      summary->label.run_ticks};
}

Standing rival_final_standing(const Rival *rival) {
    return standing_at(rival->replay, run_replay_last_level(rival->replay));
}

Standing rival_standing_after(const Rival *rival, int stage) {
    const int step = run_replay_find_stage(rival->replay, stage);
    return step == NO_RUN_STEP ? rival_final_standing(rival) : standing_at(rival->replay, step);
}

Standing rival_standing_before(const Rival *rival, int stage) {
    const RunState *first = &rival->replay->first;
    if (!rival->replay->is_run || stage <= first->stage)
        return (Standing){first->stage, first->score, first->ticks};
    return rival_standing_after(rival, stage - 1);
}

Margin standing_margin(Standing own, Standing other, Ranking ranking, bool wins_first) {
    if ((wins_first || ranking == RANKING_TIME) && own.levels_won != other.levels_won)
        return (Margin){MARGIN_LEVELS, own.levels_won - other.levels_won};
    if (ranking == RANKING_SCORE && (own.score != other.score || own.levels_won == 0))
        return (Margin){MARGIN_POINTS, own.score - other.score};
    return (Margin){MARGIN_TICKS, (int64_t)other.ticks - own.ticks};
}
