#include "app/play/level_end.h"

#include <time.h>

#include "profile/ghost_file.h"

// The profile has told the player already when its folder cannot be written.
static void keep_ghost(App *app, const Play *play) {
    Diagnostics diagnostics = {0};
    ghost_keep_if_best(app->profile, play->run, &play->stage, play_world(play),
                       &play->attempt.flown, &diagnostics);
    if (!app->profile->replays_failing)
        app_report(app, &diagnostics);
    diagnostics_free(&diagnostics);
}

static void save_recording(App *app, const Play *play) {
    Diagnostics diagnostics = {0};
    const RunState *state = &play->run->state;
    const ReplayLabel label = run_level_label(play->before.stage, state, time(NULL));
    if (run_records_whole(play->run))
        journal_save(app->profile->journal, state, play->record, &diagnostics);
    else
        recorder_save(session_recorder(play->attempt.session), &label, play->record, &diagnostics);
    app_report(app, &diagnostics);
}

// Retrying a won level for a better rank must not move the saved run backward.
static void keep_furthest(App *app, Play *play) {
    if (play->run->state.stage >= play->after_win.stage) {
        play->after_win = play->run->state;
        return;
    }
    Run furthest = *play->run;
    furthest.state = play->after_win;
    profile_keep_run(app->profile, &furthest);
}

void play_finish_level(App *app, Play *play) {
    if (play->has_result || !play->attempt.session || play_world(play)->progress.tick == 0)
        return;
    const World *world = play_world(play);
    play->has_result = true;
    play->result = (LevelResult){.progress = world->progress,
                                 .ticks = world_ticks(world),
                                 .rank = world_rank(world),
                                 .marks = world_rank_marks(world),
                                 .defeat = defeat_of(world)};
    play->attempt.last_seconds = session_take_last_seconds(play->attempt.session);
    if (!play->run)
        return;
    logbook_end(&play->earnings.logbook, world);
    profile_hold(app->profile); // the ghost too is compared with the stored one and then replaced
    play->result.records =
        profile_finish_level(app->profile, play->run, &play->stage, world,
                             session_recorder(play->attempt.session), time(NULL));
    earnings_end_attempt(&play->earnings, app, &play->result.records.feats);
    if (play->record)
        save_recording(app, play);
    keep_ghost(app, play);
    keep_furthest(app, play);
    profile_release(app->profile);
}

void play_undo_level_result(Play *play) {
    RunState *state = &play->run->state;
    if (state->stage != play->before.stage || run_is_over(play->run))
        *state = play->before;
    state->unranked = play->before.unranked;
    state->assisted = play->before.assisted;
}
