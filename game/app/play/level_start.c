#include "app/play/level_start.h"

#include "app/chosen_ships.h"
#include "app/error_summary.h"
#include "app/level_file.h"
#include "app/play/briefing.h"
#include "app/play/dialogue.h"
#include "app/play/level_end.h"
#include "app/play/pause.h"
#include "app/play/race.h"
#include "app/screen_stack.h"
#include "app/share/unpack.h"
#include "app/shell/live_reload.h"
#include "profile/ghost_file.h"

// For a Tiled map this includes its tilesets and templates.
static void watch_files(App *app, const RunStage *stage) {
    for (int i = 0; i < stage->files.count; i++)
        watch_add(&app->live.level, stage->files.items[i]);
}

static void retire_level(Play *play) {
    attempt_end(&play->attempt);
    level_free(play->earlier_level);
    play->earlier_level = play->stage.level;
    play->stage.level = NULL;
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
    retire_level(play);
    stage_free(&play->stage);
    play->stage = stage;
    return true;
}

// The level still plays, since it may be half built. True when it has warned.
static bool warn_if_unwinnable(App *app, const Play *play) {
    const Level *level = play->stage.level;
    if (app->live.box_shown || play->stage.generated ||
        level->width * level->height > QUICK_CHECK_TILES)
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

void play_begin_at_start(App *app, Play *play) {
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

void play_begin_level(App *app, Play *play) {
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
    play_begin_at_start(app, play);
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

static void note_places(const Play *play, Vec2 places[MAX_PLAYERS]) {
    for (int i = 0; i < MAX_PLAYERS; i++)
        places[i] = play_world(play)->players[i].body.shape.center;
}

static void announce_reload(App *app, Play *play, bool had_result, const Diagnostics *diagnostics) {
    ui_toast(app->ui, TOAST_NOTE,
             TR_WITH(app->language, "live.reloaded", path_name(play->stage.path)).text);
    if (!warn_if_unwinnable(app, play))
        live_show_warning(app, diagnostics);
    if (had_result && app_top(app) == &play->screen)
        pause_open(app, play);
    else if (had_result)
        play_request(app, play, PLAY_PAUSE);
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
    note_places(play, places);
    const RunState state = play->run->state;
    const bool had_result = play->has_result;
    play_undo_level_result(play);
    Diagnostics diagnostics = {0};
    if (play_load_stage(app, play, &diagnostics)) {
        play->run->state.unranked = true;
        play->before.stage = play->run->state.stage; // pack.def may have moved the level
        begin_attempt(app, play, had_result ? NULL : places);
        if (app->live.box_focus == BOX_LEFT || (had_result && app_top(app) != &play->screen))
            announce_reload(app, play, had_result, &diagnostics);
    } else {
        play->run->state = state;
    }
    errors_report(&app->live.level_problem, &diagnostics);
}

void play_reload_playtest(App *app, Play *play, const Text *text) {
    Diagnostics ignored = {0}; // the editor has them too
    Level *level =
        level_parse(play->stage.path, text_string(text), text->length, app->data.defs, &ignored);
    diagnostics_free(&ignored);
    if (!level)
        return;
    Vec2 places[MAX_PLAYERS];
    note_places(play, places);
    retire_level(play);
    play->stage.level = level;
    begin_attempt(app, play, play->has_result ? NULL : places);
}

void play_follow_copy(App *app, Play *play, const char *path) {
    if (!play->run || !unpacked_from_link(app, play->stage.path))
        return;
    free(play->run->paths.items[0]);
    play->run->paths.items[0] = string_copy(path);
    free(play->stage.path); // also when the copy has errors, and so does not load
    play->stage.path = string_copy(path);
    watch_add(&app->live.level, path);
    app->live.level_changed = true;
}
