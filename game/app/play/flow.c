#include "app/play/flow.h"

#include <time.h>

#include "app/chosen_ships.h"
#include "app/error_summary.h"
#include "app/level_file.h"
#include "app/play/attempt.h"
#include "app/play/briefing.h"
#include "app/play/debriefing.h"
#include "app/play/dialogue.h"
#include "app/play/pause.h"
#include "app/play/questions.h"
#include "app/play/race.h"
#include "app/screen_stack.h"
#include "app/shell/live_reload.h"
#include "profile/ghost_file.h"

enum { QUICK_CHECK_TILES = 160 * 160 }; // checking a larger level would delay a reload

// For a Tiled map this includes its tilesets and templates.
static void watch_files(App *app, const RunStage *stage) {
    for (int i = 0; i < stage->files.count; i++)
        watch_add(&app->live.level, stage->files.items[i]);
}

bool play_load_stage(App *app, Play *play, Diagnostics *diagnostics) {
    RunStage stage = {0};
    play->run->defs = app->data.defs;
    run_follow_pack(play->run, app->data.pack);
    const bool loaded = play->has_rivals_level ? race_load_own_level(app, play, &stage, diagnostics)
                                               : run_load_stage(play->run, &stage, diagnostics);
    if (play->attempt.session)
        watch_files(app, &stage);
    if (!loaded) {
        stage_free(&stage);
        return false;
    }
    attempt_end(&play->attempt);
    level_free(play->earlier_level);
    play->earlier_level = play->stage.level;
    play->stage.level = NULL;
    stage_free(&play->stage);
    play->stage = stage;
    return true;
}

// The level still plays, since it may be half built. True when it has warned.
static bool warn_if_unwinnable(App *app, const Play *play) {
    const Level *level = play->stage.level;
    if (play->stage.generated || level->width * level->height > QUICK_CHECK_TILES)
        return false;
    Diagnostics diagnostics = {0};
    LevelFile checked;
    Text faults = {0};
    level_file_check(&checked, play->stage.path, play->run->defs, play->run->state.player_count,
                     &diagnostics);
    errors_summarise(&diagnostics, &faults);
    const bool unwinnable = faults.length > 0;
    if (unwinnable) {
        faults.data[strcspn(faults.data, "\n")] = '\0';
        ui_toast(app->ui, TOAST_PROBLEM,
                 TR_WITH(app->language, "live.unwinnable", faults.data).text);
    }
    text_free(&faults);
    level_file_free(&checked);
    diagnostics_free(&diagnostics);
    return unwinnable;
}

static void load_ghost(App *app, Play *play) {
    Diagnostics diagnostics = {0};
    play->attempt.best =
        ghost_load_best(app->profile, play->run, &play->stage, play_world(play), &diagnostics);
    const bool damaged = diagnostics.errors > 0;
    if (!play->ghost_reported)
        app_report(app, &diagnostics);
    play->ghost_reported = damaged;
    diagnostics_free(&diagnostics);
}

// The profile has told the player already when its folder cannot be written.
static void keep_ghost(App *app, const Play *play) {
    Diagnostics diagnostics = {0};
    ghost_keep_if_best(app->profile, play->run, &play->stage, play_world(play),
                       &play->attempt.flown, &diagnostics);
    if (!app->profile->replays_failing)
        app_report(app, &diagnostics);
    diagnostics_free(&diagnostics);
}

// `places` has one for each ship, or is NULL.
static void begin_attempt(App *app, Play *play, const Vec2 *places) {
    const Settings *settings = &app->profile->settings;
    Setup setup = play->run ? run_setup(play->run)
                            : (Setup){.seed = 1,
                                      .difficulty = settings->difficulty,
                                      .player_count = input_player_count(&app->input)};
    if (!play->run) {
        chosen_ships_give(app, setup.loadouts);
        chosen_ships_fit_level(app, play->stage.level, setup.loadouts);
    }
    race_begin_attempt(app, play, &setup);
    setup.invulnerable = settings->invulnerable && !play->attempt.by_bot;
    World *world = world_create(play->stage.level, &setup);
    for (int i = 0; places && i < setup.player_count; i++)
        world_place_player(world, i, places[i]);
    play->attempt.explores = play->run && play_mode(play)->hides_map;
    attempt_begin(&play->attempt, app, world, play->run ? &play->stage.text : NULL,
                  &play->stage.level->base_defs->source);
    if (play->run)
        load_ghost(app, play);
    if (play->run)
        earnings_begin_attempt(&play->earnings, &play->stage, world);
    play->has_result = false;
    play->retry_held = -1;
}

static void begin_at_start(App *app, Play *play) {
    const Vec2 places[MAX_PLAYERS] = {play->start, play->start, play->start, play->start};
    begin_attempt(app, play, play->has_start ? places : NULL);
    play->since_start = 0;
}

// Tells the players when a ship has no connected device to fly it.
static void ask_for_missing_pads(App *app) {
    for (int player = 0; player < input_player_count(&app->input); player++)
        if (!input_is_connected(&app->input, input_player_device(&app->input, player)))
            ui_toast(app->ui, TOAST_PROBLEM,
                     TR_WITH(app->language, "pad.lost", phrase_number(player + 1).text).text);
}

static void begin_level(App *app, Play *play) {
    const bool follows_a_level = play->has_result;
    if (play->run) {
        play->before = play->run->state;
        play->after_win = play->before;
    }
    if (play->run && !play->is_lesson) {
        if (play_mode(play)->single_level)
            warn_if_unwinnable(app, play);
        watch_free(&app->live.level);
        watch_files(app, &play->stage);
        app->live.level_changed = false;
        text_clear(&app->live.level_problem);
    }
    begin_at_start(app, play);
    if (!play->attempt.by_bot)
        ask_for_missing_pads(app);
    const bool has_story = story_briefing(app, play)[0] != '\0' ||
                           story_dialogue(app, play, DIALOGUE_BEFORE).count > 0;
    if (play->run && !play->skip_briefing &&
        (has_story || level_has_own_ships(play->stage.level) || follows_a_level ||
         !play_mode(play)->single_level)) {
        briefing_open(app, play);
        dialogue_open(app, play, DIALOGUE_BEFORE);
    }
    play->told_after = play->debriefed = false;
    play->skip_briefing = false;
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
    play->result.records =
        profile_finish_level(app->profile, play->run, &play->stage, world,
                             session_recorder(play->attempt.session), time(NULL));
    earnings_end_attempt(&play->earnings, app, &play->result.records.feats);
    if (play->record)
        save_recording(app, play);
    keep_ghost(app, play);
    keep_furthest(app, play);
}

void play_show_results(App *app, Play *play) {
    play_finish_level(app, play);
    const bool tells = play->result.progress.outcome == OUTCOME_WON && !play->told_after;
    play->told_after |= tells;
    if (!tells || !dialogue_open(app, play, DIALOGUE_AFTER))
        questions_show_result(app, play);
    if (tells)
        debriefing_open_own(app, play);
}

// Returns whether it opened the debriefing.
static bool debrief(App *app, Play *play) {
    if (!play->has_result || play->result.progress.outcome != OUTCOME_WON || play->debriefed ||
        story_debriefing(app, play)[0] == '\0')
        return false;
    play->debriefed = true;
    debriefing_open(app, play);
    return true;
}

static void continue_run(App *app, Play *play) {
    if (debrief(app, play))
        return;
    if (run_leads_on(play->run, &play->stage))
        run_lead_on(play->run, &play->stage);
    if (questions_ask(app, play))
        return;
    Diagnostics diagnostics = {0};
    if (run_is_over(play->run)) {
        questions_show_end(app, play);
    } else if (play_load_stage(app, play, &diagnostics)) {
        begin_level(app, play);
    } else {
        app_pop(app);
    }
    app_report(app, &diagnostics);
}

// Restores the run to the start of this level. A loss stays in the totals.
static void undo_level_result(Play *play) {
    RunState *state = &play->run->state;
    if (state->stage != play->before.stage || run_is_over(play->run))
        *state = play->before;
    state->unranked = play->before.unranked;
    state->assisted = play->before.assisted;
}

// A new run with the last one's difficulty, terms and ships.
static RunState run_again(const App *app, const RunState *last) {
    RunState state = play_new_run(app, last->mode);
    state.difficulty = last->difficulty;
    state.descent.terms = last->descent.terms;
    for (int player = 0; player < last->player_count; player++)
        string_set(state.loadouts[player].ship, NAME_SIZE, last->loadouts[player].ship);
    return state;
}

static void retry(App *app, Play *play) {
    play_finish_level(app, play);
    if (play->run && play_mode(play)->one_life) {
        play->run->state = run_again(app, &play->before);
        race_restart(play);
        play->skip_briefing = true;
        continue_run(app, play);
        return;
    }
    if (play->run)
        undo_level_result(play);
    begin_at_start(app, play);
}

static void refit(App *app, Play *play) {
    play->before = play->after_win = play->run->state;
    begin_at_start(app, play);
    briefing_open(app, play);
}

void play_start(App *app, Play *play) {
    begin_level(app, play);
    if (play->run && run_question(play->run) != QUESTION_NONE) { // it was suspended there
        app_pop_to(app, &play->screen);
        questions_ask(app, play);
    }
}

void play_perform(App *app, Play *play, PlayAction action) {
    if (action == PLAY_PAUSE)
        pause_open(app, play);
    else if (action == PLAY_RETRY)
        retry(app, play);
    else if (action == PLAY_RESULTS)
        questions_show_result(app, play);
    else if (action == PLAY_NEXT)
        continue_run(app, play);
    else if (action == PLAY_REFIT)
        refit(app, play);
    else if (action == PLAY_LEAVE)
        app_pop(app);
    else if (action == PLAY_EDIT)
        play->in_editor = app->routes.open_editor(app, play->stage.path);
}

void play_reload(App *app, Play *play) {
    if (!play->run || play->is_lesson || !app->live.level_changed ||
        stack_is_changing(&app->screens))
        return;
    const bool moved_on = play->has_result && !play_mode(play)->single_level &&
                          (play->run->state.stage != play->before.stage || run_is_over(play->run));
    if (moved_on || run_question(play->run) != QUESTION_NONE)
        return;
    app->live.level_changed = false;
    Vec2 places[MAX_PLAYERS];
    for (int i = 0; i < MAX_PLAYERS; i++)
        places[i] = play_world(play)->players[i].body.shape.center;
    const RunState state = play->run->state;
    const bool had_result = play->has_result;
    undo_level_result(play);
    Diagnostics diagnostics = {0};
    if (play_load_stage(app, play, &diagnostics)) {
        play->run->state.unranked = true;
        play->before.stage = play->run->state.stage; // pack.def may have moved the level
        begin_attempt(app, play, had_result ? NULL : places);
        ui_toast(app->ui, TOAST_NOTE,
                 TR_WITH(app->language, "live.reloaded", path_name(play->stage.path)).text);
        if (!warn_if_unwinnable(app, play))
            live_show_warning(app, &diagnostics);
        if (had_result && app_top(app) == &play->screen)
            pause_open(app, play);
        else if (had_result)
            play_request(app, play, PLAY_PAUSE);
    } else {
        play->run->state = state;
    }
    errors_report(&app->live.level_problem, &diagnostics);
}
