#include "app/viewer/viewer_screen.h"

#include "app/screen_stack.h"
#include "app/use_pack.h"
#include "app/viewer/control_bar.h"
#include "app/viewer/replay_pack.h"
#include "app/viewer/run_panel.h"
#include "app/viewer/viewer.h"
#include "app/widgets/labels.h"
#include "view/music_choice.h"

enum {
    NORMAL_SPEED = 2,
    SKIP_TICKS = 5 * TICKS_PER_SECOND,
    SEEK_TICKS_PER_FRAME = 240, // so that a long seek never freezes the window
};

static void play_tick(App *app, Viewer *viewer) {
    if (!session_tick(viewer->session)) {
        if (viewer_tick(viewer) < viewer_length(viewer)) {
            viewer_seek(viewer, viewer_tick(viewer) + 1);
        } else {
            viewer->paused = true;
            app->idle = 0; // the controls slide back in
        }
        return;
    }
    const World *world = session_world(viewer->session);
    scene_tick(app->scene, world);
    inspector_tick(viewer->inspector, world);
    if (VIEWER_SPEEDS[viewer->speed].factor <= 2) {
        sounds_play_events(app->audio, world, viewer->listener);
        sounds_play_voice(app->audio, &app->data.pack->campaign, scene_new_speaker(app->scene));
    }
}

static void seek(App *app, Viewer *viewer) {
    const int level = viewer_level_at(viewer, viewer->seeking);
    Diagnostics diagnostics = {0};
    const bool is_open = level == viewer->level || viewer_open_level(viewer, level, &diagnostics);
    app_report(app, &diagnostics);
    if (!is_open) {
        viewer->paused = true;
        viewer->dragging = false;
    }
    if (!is_open ||
        session_seek(viewer->session, viewer->seeking - viewer->levels.items[level].start,
                     SEEK_TICKS_PER_FRAME))
        viewer->seeking = NO_TICK;
    scene_reset(app->scene, session_world(viewer->session));
    inspector_reset(viewer->inspector);
}

static void advance(App *app, Viewer *viewer) {
    if (viewer->seeking != NO_TICK) {
        seek(app, viewer);
    } else if (!viewer->paused && !viewer->dragging) {
        const int ticks =
            clock_advance(&viewer->clock, app->seconds, VIEWER_SPEEDS[viewer->speed].factor);
        for (int i = 0; i < ticks && viewer->seeking == NO_TICK; i++)
            play_tick(app, viewer);
    }
}

static void add_run_total(const App *app, const Viewer *viewer, Text *note) {
    const int64_t before =
        run_replay_score_before(viewer->replay, viewer->levels.items[viewer->level].step);
    const int in_level = max_int(session_world(viewer->session)->progress.score, 0);
    label_add_note(
        note,
        TR_WITH(app->language, "viewer.total",
                phrase_number(before > INT64_MAX - in_level ? before : before + in_level).text)
            .text);
}

static void draw_world(App *app, Viewer *viewer) {
    Text note = {0};
    text_add(&note, app_text(app, viewer_summary(viewer)->label.assisted ? "viewer.note_assisted"
                                                                         : "viewer.note"));
    if (viewer->replay->is_run)
        add_run_total(app, viewer, &note);
    const HudInfo hud = {.campaign = &app->data.pack->campaign, .note = note.data};
    const bool still = viewer->paused || viewer->dragging;
    const Frame frame =
        scene_draw(app->scene, session_world(viewer->session),
                   (SceneView){.between_ticks = still ? 1 : clock_alpha(&viewer->clock),
                               .hud = &hud,
                               .inspector = viewer->inspector});
    viewer->listener = sounds_listener(frame.lens, canvas_pixels(app->canvas));
    inspector_draw_panels(viewer->inspector, &frame,
                          (InspectorView){.has_pointer = !ui_has_pointer(app->ui),
                                          .pointer = app->input.pointer,
                                          .no_time_keys = true});
    ui_use_lens(app->ui);
    text_free(&note);
}

// The card takes the viewer's place, so that the race has the scene and the pack to itself.
static void leave(App *app, const Viewer *viewer) {
    app_use_pack(app, viewer->earlier_pack);
    app_pop(app);
    if (viewer->wants_race && !viewer->from_card)
        app->routes.open_replay_card(app, viewer->path);
}

static void take_actions(App *app, Viewer *viewer) {
    Ui *ui = app->ui;
    if (ui_take(ui, UI_ACCEPT))
        viewer_toggle_pause(viewer);
    if (ui_take(ui, UI_LEFT))
        viewer_seek(viewer, viewer_tick(viewer) - SKIP_TICKS);
    if (ui_take(ui, UI_RIGHT))
        viewer_seek(viewer, viewer_tick(viewer) + SKIP_TICKS);
    if (ui_take(ui, UI_HOME))
        viewer_seek(viewer, 0);
    if (ui_take(ui, UI_END))
        viewer_seek(viewer, viewer_length(viewer));
    if (ui_take(ui, UI_UP))
        viewer->speed = min_int(viewer->speed + 1, VIEWER_SPEED_COUNT - 1);
    if (ui_take(ui, UI_DOWN))
        viewer->speed = max_int(viewer->speed - 1, 0);
    if (ui_take(ui, UI_ERASE))
        inspector_toggle(viewer->inspector);
    if (ui_take(ui, UI_PREVIOUS_TAB))
        viewer_skip(viewer, -1);
    if (ui_take(ui, UI_NEXT_TAB))
        viewer_skip(viewer, 1);
    if ((ui_back(ui) || viewer->wants_race) && !stack_is_changing(&app->screens))
        leave(app, viewer);
}

static void viewer_frame(App *app, Screen *screen, float seconds) {
    Viewer *viewer = (Viewer *)screen;
    take_actions(app, viewer);
    advance(app, viewer);
    music_follow(app->audio, session_world(viewer->session));
    draw_world(app, viewer);
    run_panel_draw(app, viewer);
    control_bar_run(app, viewer, seconds);
    viewer->clicked = false;
    if (viewer->paused && viewer->seeking == NO_TICK)
        app_rest(app);
}

static bool viewer_event(App *app, Screen *screen, const SDL_Event *event, InputResult news) {
    Viewer *viewer = (Viewer *)screen;
    viewer->clicked |=
        event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_LEFT;
    if (news.controls & CONTROL_BIT(CONTROL_HITBOXES)) {
        inspector_toggle(viewer->inspector);
        return true;
    }
    if (source_equal(news.pressed, source_key(SDL_SCANCODE_R)) ||
        (event->type == SDL_CONTROLLERBUTTONDOWN &&
         event->cbutton.button == SDL_CONTROLLER_BUTTON_Y)) {
        viewer->wants_race = true;
        return true;
    }
    if (event->type != SDL_KEYDOWN)
        return false;
    const SDL_Scancode key = event->key.keysym.scancode;
    if (key != SDL_SCANCODE_COMMA && key != SDL_SCANCODE_PERIOD)
        return inspector_key_event(viewer->inspector, &event->key);
    viewer->paused = true;
    if (key == SDL_SCANCODE_COMMA)
        viewer_seek(viewer, viewer_tick(viewer) - 1);
    else if (viewer->seeking == NO_TICK)
        play_tick(app, viewer);
    return true;
}

static void viewer_resume(App *app, Screen *screen) {
    scene_reset(app->scene, session_world(((Viewer *)screen)->session));
}

static void viewer_close(App *app, Screen *screen) {
    (void)app;
    Viewer *viewer = (Viewer *)screen;
    inspector_free(viewer->inspector);
    session_free(viewer->session);
    run_replay_free(viewer->replay);
    free(viewer->levels.items);
    free(viewer->path);
    free(viewer->earlier_pack);
}

static const ScreenType VIEWER = {
    .name = "viewer",
    .full_view = true,
    .event = viewer_event,
    .frame = viewer_frame,
    .resume = viewer_resume,
    .close = viewer_close,
};

static bool push_viewer(App *app, const char *path, bool hitboxes, bool from_card) {
    Diagnostics diagnostics = {0};
    Viewer *viewer = NEW(Viewer);
    viewer->path = string_copy(path);
    viewer->inspector = inspector_create();
    viewer->replay = run_replay_load(path, &diagnostics);
    const bool opened = viewer->replay && viewer_begin(viewer, &diagnostics);
    app_report(app, &diagnostics);
    if (!opened) {
        viewer_close(app, &viewer->screen);
        free(viewer);
        return false;
    }
    viewer->from_card = from_card;
    viewer->earlier_pack = app->data.pack->shipped ? NULL : string_copy(app->data.pack->root);
    viewer->lacks_pack = !replay_pack_use(app, session_playback(viewer->session)->replay);
    viewer->speed = NORMAL_SPEED;
    viewer->seeking = 0; // which also gives the scene this world on the first frame
    if (hitboxes)
        inspector_toggle(viewer->inspector);
    app_push(app, &viewer->screen, &VIEWER);
    viewer->screen.page.pointer_only = true;
    return true;
}

bool viewer_open(App *app, const char *path, bool hitboxes) {
    return push_viewer(app, path, hitboxes, false);
}

bool viewer_open_from_card(App *app, const char *path) {
    return push_viewer(app, path, false, true);
}
