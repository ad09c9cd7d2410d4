#include "app/viewer/viewer_screen.h"

#include "app/screen_stack.h"
#include "app/use_pack.h"
#include "app/viewer/control_bar.h"
#include "app/viewer/replay_pack.h"
#include "app/viewer/viewer.h"
#include "view/music_choice.h"

enum {
    NORMAL_SPEED = 2,
    SKIP_TICKS = 5 * TICKS_PER_SECOND,
    SEEK_TICKS_PER_FRAME = 240, // so that a long seek never freezes the window
};

static void play_tick(App *app, Viewer *viewer) {
    if (!session_tick(viewer->session)) {
        viewer->paused = true;
        app->idle = 0; // the controls slide back in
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

static void advance(App *app, Viewer *viewer) {
    if (viewer->seeking != NO_TICK) {
        if (session_seek(viewer->session, viewer->seeking, SEEK_TICKS_PER_FRAME))
            viewer->seeking = NO_TICK;
        scene_reset(app->scene, session_world(viewer->session));
        inspector_reset(viewer->inspector);
    } else if (!viewer->paused && !viewer->dragging) {
        const int ticks =
            clock_advance(&viewer->clock, app->seconds, VIEWER_SPEEDS[viewer->speed].factor);
        for (int i = 0; i < ticks; i++)
            play_tick(app, viewer);
    }
}

static void draw_world(App *app, Viewer *viewer) {
    const HudInfo hud = {.campaign = &app->data.pack->campaign,
                         .note = app_text(app, viewer_summary(viewer)->label.assisted
                                                   ? "viewer.note_assisted"
                                                   : "viewer.note")};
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
    if (ui_back(ui)) {
        app_use_pack(app, viewer->earlier_pack);
        app_pop(app);
    }
}

static void viewer_frame(App *app, Screen *screen, float seconds) {
    Viewer *viewer = (Viewer *)screen;
    take_actions(app, viewer);
    advance(app, viewer);
    music_follow(app->audio, session_world(viewer->session));
    draw_world(app, viewer);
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

bool viewer_open(App *app, const char *path, bool hitboxes) {
    Diagnostics diagnostics = {0};
    Session *session = session_open_replay(path, &diagnostics);
    app_report(app, &diagnostics);
    if (!session)
        return false;
    Viewer *viewer = NEW(Viewer);
    viewer->session = session;
    viewer->earlier_pack = app->data.pack->shipped ? NULL : string_copy(app->data.pack->root);
    viewer->lacks_pack = !replay_pack_use(app, session_playback(session)->replay);
    viewer->inspector = inspector_create();
    viewer->speed = NORMAL_SPEED;
    viewer->seeking = 0; // which also gives the scene this world on the first frame
    if (hitboxes)
        inspector_toggle(viewer->inspector);
    app_push(app, &viewer->screen, &VIEWER);
    viewer->screen.page.pointer_only = true;
    return true;
}
