#include "app/play/play_screen.h"

#include "app/chosen_ships.h"
#include "app/level_pack.h"
#include "app/play/attempt.h"
#include "app/play/attempt_draw.h"
#include "app/play/flow.h"
#include "app/play/hangar.h"
#include "app/play/level_end.h"
#include "app/play/level_start.h"
#include "app/play/race.h"
#include "app/screen_pack.h"
#include "app/screen_stack.h"
#include "app/use_pack.h"
#include "app/widgets/labels.h"
#include "level/tiled/open.h"
#include "platform/host.h"
#include "view/music_choice.h"

#define RETRY_HOLD 0.6f  // seconds
#define FADE_IN 0.25f    // seconds
#define FIRST_LOOK 0.8f  // seconds
#define HANGAR_HINT 5.0f // seconds

static void draw_attempt(App *app, Play *play, bool in_control) {
    Text note = {0};
    if (!play->run) {
        const Label key = label_control(app, input_player_device(&app->input, 0), CONTROL_PAUSE);
        const char *what = play->attempt.by_bot ? "play.trial_bot" : "play.trial";
        label_add_note(&note, TR_WITH(app->language, what, key.text).text);
    } else {
        const RunState *state = &play->run->state;
        if (play_mode(play)->stage_in_hud)
            label_add_note(&note, play_stage_name(app, play).text);
        if (play_mode(play)->ranking == RANKING_TIME)
            label_add_note(&note,
                           phrase_time(play->before.ticks + world_ticks(play_world(play))).text);
        if (state->assisted)
            label_add_note(&note, app_text(app, "ui.assisted"));
        if (state->unranked)
            label_add_note(&note, app_text(app, "play.unranked"));
    }
    // The pause menu hides the HUD, unless it has shrunk to a strip.
    const bool hud =
        in_control || (app_top(app)->type->undimmed &&
                       (app->input.unfocused || inspector_is_shown(play->attempt.inspector)));
    race_follow(app, play);
    attempt_draw(&play->attempt, app,
                 (AttemptView){hud, in_control, note.data,
                               play_mode(play)->has_route ? &play->before.descent.scrap : NULL});
    text_free(&note);
}

static bool interrupts(const SDL_Event *event, InputResult news) {
    if (event->type == SDL_WINDOWEVENT)
        return event->window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
               event->window.event == SDL_WINDOWEVENT_MINIMIZED ||
               event->window.event == SDL_WINDOWEVENT_HIDDEN;
    return news.was_in_use;
}

static const char *stake(const Screen *screen) {
    const Play *play = (const Play *)screen;
    if (!play->run || !play_mode(play)->one_life || run_is_over(play->run))
        return NULL;
    if (!play->has_result && play->attempt.session && play_world(play)->progress.tick > 0)
        return "leave.ends_run";
    return play->run->state.stage == 0               ? NULL
           : play_mode(play)->resume == RESUME_NEVER ? "leave.ends_run"
                                                     : "leave.keeps_run";
}

// The run is saved between levels, and a level in play cannot be.
static bool keep(App *app, Screen *screen) {
    (void)app;
    const char *cost = stake(screen);
    return !cost || strcmp(cost, "leave.ends_run") != 0;
}

static bool is_decided(const Play *play) {
    return play->has_result || play_world(play)->progress.outcome != OUTCOME_UNFINISHED;
}

static void press_retry(App *app, Play *play) {
    const bool lost = play_world(play)->progress.outcome == OUTCOME_LOST;
    const bool is_challenge = play->stage.level->challenge.metric != METRIC_NONE;
    if ((lost || is_challenge) && !play_mode(play)->one_life)
        play_perform(app, play, PLAY_RETRY);
    else if (!play_mode(play)->no_quick_retry)
        play->retry_held = 0;
}

// A playtest has no briefing or pause menu to lead there.
static bool asks_for_hangar(const SDL_Event *event, InputResult news) {
    return !news.controls && (source_equal(news.pressed, source_key(SDL_SCANCODE_TAB)) ||
                              (event->type == SDL_CONTROLLERBUTTONDOWN &&
                               event->cbutton.button == SDL_CONTROLLER_BUTTON_Y));
}

static bool handle_event(App *app, Screen *screen, const SDL_Event *event, InputResult news) {
    Play *play = (Play *)screen;
    const bool escape = source_equal(news.pressed, source_key(SDL_SCANCODE_ESCAPE));
    const bool pause = (news.controls & CONTROL_BIT(CONTROL_PAUSE)) || (escape && !news.controls);
    const bool edit = news.controls & CONTROL_BIT(CONTROL_EDITOR);
    // A player who then chooses to stay comes back to the pause menu, and not to the fight.
    const bool asks = (event->type == SDL_QUIT || event->type == SDL_DROPFILE) && stake(screen);
    if (!play->run && (pause || edit))
        play_perform(app, play, PLAY_LEAVE);
    else if (pause && is_decided(play))
        play_show_results(app, play);
    else if (pause ||
             ((asks || interrupts(event, news)) && !is_decided(play) && !play->attempt.by_bot))
        play_perform(app, play, PLAY_PAUSE);
    else if (edit && play_can_edit(play))
        play_perform(app, play, PLAY_EDIT);
    else if (edit && play->run && !play->stage.generated && level_path_is_tiled(play->stage.path))
        ui_toast(app->ui, TOAST_NOTE,
                 app_text(app, host_is_browser() ? "browser.tiled" : "editor.tiled"));
    else if (news.controls & CONTROL_BIT(CONTROL_RETRY))
        press_retry(app, play);
    else if (!play->run && asks_for_hangar(event, news) && hangar_is_open_to(app, play))
        hangar_open(app, (HangarRequest){.play = play, .then = PLAY_RETRY});
    else
        return play_inspector_event(play, event, news);
    return false;
}

static void hold_retry(App *app, Play *play, float seconds) {
    bool held = false;
    for (int device = 0; device < DEVICE_COUNT; device++)
        held |= input_is_held(&app->input, device, CONTROL_RETRY);
    play->retry_held = held && play->retry_held >= 0 ? play->retry_held + seconds : -1;
    if (play->retry_held >= RETRY_HOLD)
        play_perform(app, play, PLAY_RETRY);
}

static void draw_banner(App *app, const char *text, float progress) {
    const Aabb box = ui_box(UI_WIDTH / 2 - 210, 560, 420, 48);
    ui_panel(app->ui, box);
    ui_slant(app->ui, ui_box(box.min.x + 16, box.max.y - 10, 388 * progress, 4), UI_GOLD);
    ui_text(app->ui, text, ui_center(box),
            (TextStyle){.size = 19, .color = UI_TEXT, .align = ALIGN_CENTER, .max_width = 390});
}

static void draw_overlays(App *app, const Play *play) {
    ui_use_lens(app->ui);
    if (app->live.box_focus == BOX_READING) {
        draw_banner(app, app_text(app, "share.box.waits"), 0);
    } else if (play->retry_held > 0) {
        draw_banner(app, app_text(app, "play.hold_retry"), play->retry_held / RETRY_HOLD);
    } else if (play->run && (play->has_result || attempt_is_over(&play->attempt)) &&
               inspector_is_shown(play->attempt.inspector)) {
        const Label key = label_control(app, app->input.last_device, CONTROL_PAUSE);
        draw_banner(app, TR_WITH(app->language, "play.review", key.text).text, 0);
    }
    if (!play->run && play->since_start < HANGAR_HINT && hangar_is_open_to(app, play)) {
        const Label key = label_shortcut(app, "Tab", SDL_CONTROLLER_BUTTON_Y);
        ui_text(app->ui, TR_WITH(app->language, "hangar.trial", key.text).text,
                vec2(UI_WIDTH - 20, 694),
                (TextStyle){.size = 17, .color = UI_TEXT, .align = ALIGN_RIGHT, .shadow = true});
    }
    if (play->since_start < FADE_IN)
        draw_rect(app->canvas, ui_screen(app->ui),
                  color_alpha(UI_INK, 0.8f * (1 - play->since_start / FADE_IN)));
}

// Marks the run as assisted or unranked.
static void mark_run(const App *app, Play *play) {
    if (!play->run || play->has_result)
        return;
    play->run->state.assisted |= settings_are_assisted(&app->profile->settings);
    play->run->state.unranked |= inspector_altered_time(play->attempt.inspector);
}

// While the level is being typed nobody flies the ship, and the results would hide the changes.
static void conclude(App *app, Play *play) {
    if (app->live.box_focus != BOX_TYPING || (play->run && !play_mode(play)->single_level)) {
        play_show_results(app, play);
        return;
    }
    if (play->run)
        play_undo_level_result(play);
    play_begin_at_start(app, play);
}

static void advance(App *app, Play *play, float seconds) {
    const bool fresh = play_world(play)->progress.tick == 0;
    attempt_advance(&play->attempt, app);
    if (fresh && play_world(play)->progress.tick > 0 && !play->has_result) {
        if (app->live.box_focus != BOX_TYPING)
            sounds_play_ui(app->audio, UI_SOUND_START);
        if (play->run)
            profile_begin_level(app->profile, play->run);
    }
    mark_run(app, play);
    // With the inspector open the results wait, so that the player can rewind.
    if ((play->has_result || attempt_is_over(&play->attempt)) &&
        !inspector_is_shown(play->attempt.inspector))
        conclude(app, play);
    else
        hold_retry(app, play, seconds);
}

static void run_frame(App *app, Screen *screen, float seconds) {
    Play *play = (Play *)screen;
    play_reload(app, play);
    // A level on a route follows no briefing, so the players get a moment to find their ships.
    const bool waits = play_mode(play)->has_route && play->since_start < FIRST_LOOK;
    if (!stack_is_changing(&app->screens) && !waits && app->live.box_focus != BOX_READING)
        advance(app, play, seconds);
    play->since_start += seconds;
    music_follow(app->audio, play_world(play));
    audio_muffle_music(app->audio, false);
    app->hide_cursor = !play->attempt.by_bot;
    if (attempt_is_frozen(&play->attempt) && play->retry_held < 0)
        app_rest(app);
    draw_attempt(app, play, true);
    draw_overlays(app, play);
    earnings_draw_toast(&play->earnings, app, play_world(play), play->attempt.lens, seconds);
}

static bool draw_backdrop(App *app, Screen *screen, float seconds) {
    Play *play = (Play *)screen;
    play_reload(app, play);
    attempt_apply_time_controls(&play->attempt, app);
    mark_run(app, play);
    play->since_start += seconds;
    audio_muffle_music(app->audio, true);
    draw_attempt(app, play, false);
    return false;
}

static void enter(App *app, Screen *screen) {
    play_start(app, (Play *)screen);
}

static void uncovered(App *app, Screen *screen) {
    scene_reset(app->scene, play_world((Play *)screen));
}

static void resume(App *app, Screen *screen) {
    Play *play = (Play *)screen;
    PlayAction action = play->action;
    play->action = PLAY_CONTINUE;
    if (play->in_editor) {
        play->in_editor = false;
        // With one life a retry starts a new run, which would throw away one that has just won.
        const bool moves_on = play->run && play_mode(play)->one_life &&
                              play_world(play)->progress.outcome == OUTCOME_WON;
        action = is_decided(play) && !moves_on ? PLAY_RETRY : PLAY_CONTINUE;
    }
    play_perform(app, play, action);
}

static void close_play(App *app, Screen *screen) {
    Play *play = (Play *)screen;
    play_finish_level(app, play);
    if (play->run && !play->is_lesson) {
        watch_free(&app->live.level);
        text_clear(&app->live.level_problem);
    }
    if (play->run) {
        logbook_note_builds(&play->earnings.logbook);
        profile_write(app->profile);
    }
    run_free(play->run);
    attempt_end(&play->attempt);
    inspector_free(play->attempt.inspector);
    stage_free(&play->stage);
    level_free(play->earlier_level);
    rival_free(play->rival);
    free(play->record);
    audio_muffle_music(app->audio, false);
}

static const ScreenType PLAY = {.name = "play",
                                .full_view = true,
                                .realtime = true,
                                .enter = enter,
                                .event = handle_event,
                                .frame = run_frame,
                                .backdrop = draw_backdrop,
                                .uncovered = uncovered,
                                .resume = resume,
                                .keep = keep,
                                .stake = stake,
                                .close = close_play};

bool play_is_screen(const Screen *screen) {
    return screen->type == &PLAY;
}

static bool push_if(App *app, Play *play, bool loaded, bool hitboxes, Diagnostics *diagnostics) {
    app_report(app, diagnostics);
    if (!loaded) {
        if (play->run)
            run_free(play->run);
        rival_free(play->rival);
        free(play);
        return false;
    }
    play->attempt.inspector = inspector_create();
    if (play->run) {
        logbook_open(&play->earnings.logbook, &app->profile->save.career, play->run);
        play->attempt.logbook = &play->earnings.logbook;
    }
    if (hitboxes)
        inspector_toggle(play->attempt.inspector);
    app_push(app, &play->screen, &PLAY);
    return true;
}

bool play_open(App *app, const PlayRequest *request) {
    if (!mode_def(request->state.mode)->takes_pack && !app_use_pack(app, NULL)) {
        rival_free(request->rival);
        return false;
    }
    Diagnostics diagnostics = {0};
    RunState state = request->state;
    state.player_count = input_player_count(&app->input);
    if (run_may_change_ships(&state) && !request->is_lesson)
        chosen_ships_give(app, state.loadouts);
    Play *play = NEW(Play);
    play->skip_briefing = request->at_once;
    play->is_lesson = request->is_lesson;
    play->rival = request->rival;
    play->has_rivals_level = play->rival && mode_def(state.mode)->single_level && !request->path;
    const LevelSources sources =
        data_sources(&app->data, play->has_rivals_level ? "" : request->path);
    play->run = run_create(&state, &sources, &diagnostics);
    const bool loaded = play->run && play_load_stage(app, play, &diagnostics);
    if (!loaded && request->path)
        level_pack_suggest(request->path, &app->data, &diagnostics);
    if (loaded && mode_def(state.mode)->single_level)
        chosen_ships_fit_level(app, play->stage.level, play->run->state.loadouts);
    if (loaded) {
        profile_start_run(app->profile, play->run);
        race_attach(app, play);
    }
    if (loaded && request->record)
        play->record = string_copy(request->record);
    return push_if(app, play, loaded, request->hitboxes, &diagnostics);
}

static bool open_level(App *app, const char *path, bool at_once) {
    if (!app_use_level_pack(app, path))
        return false;
    const PlayRequest request = {
        .state = play_new_run(app, MODE_LEVEL), .path = path, .at_once = at_once};
    return play_open(app, &request) || app_undo_pack(app);
}

bool play_open_level(App *app, const char *path) {
    return open_level(app, path, false);
}

bool play_open_level_at_once(App *app, const char *path) {
    return open_level(app, path, true);
}

bool play_open_lesson(App *app, const char *path, const char *ship) {
    PlayRequest request = {
        .state = play_new_run(app, MODE_LEVEL), .path = path, .at_once = true, .is_lesson = true};
    for (int player = 0; player < MAX_PLAYERS; player++)
        string_set(request.state.loadouts[player].ship, NAME_SIZE, ship);
    return play_open(app, &request);
}

bool play_open_playtest(App *app, const PlaytestRequest *request) {
    Diagnostics diagnostics = {0};
    Play *play = NEW(Play);
    play->stage.level =
        level_parse(request->path, request->text, request->size, app->data.defs, &diagnostics);
    if (play->stage.level)
        play->stage.path = string_copy(request->path);
    play->has_start = request->start != NULL;
    if (request->start)
        play->start = *request->start;
    play->attempt.by_bot = request->bot;
    play->attempt.flight = request->flight;
    return push_if(app, play, play->stage.level != NULL, request->hitboxes, &diagnostics);
}
