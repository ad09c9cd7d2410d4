#include "app/screens/viewer.h"

#include "replay/playback.h"
#include "view/inspector/inspector.h"

static const struct {
    float factor;
    const char *label;
} SPEEDS[] = {{0.25f, "×¼"}, {0.5f, "×½"}, {1, "×1"}, {2, "×2"}, {4, "×4"}, {8, "×8"}};

enum {
    NORMAL_SPEED = 2,
    SKIP_TICKS = 5 * TICKS_PER_SECOND,
    SEEK_TICKS_PER_FRAME = 240, // so that a long seek never freezes the window
};

#define CONTROLS_STAY_SECONDS 2.5f
#define CONTROLS_FADE_SECONDS 0.2f

typedef struct {
    Screen screen;
    Replay *replay;
    Playback *playback;
    Inspector *inspector;
    int speed; // an index into SPEEDS
    bool paused, clicked, dragging;
    int seeking; // the tick that it is on its way to, or NO_TICK
    TickClock clock;
    float controls; // how far they are shown, from 0 to 1
    Listener listener;
} Viewer;

static int length_of(const Viewer *viewer) {
    return viewer->replay->summary.length;
}

static int shown_tick(const Viewer *viewer) {
    return viewer->seeking == NO_TICK ? viewer->playback->tick : viewer->seeking;
}

static void seek(Viewer *viewer, int tick) {
    const int target = clamp_int(tick, 0, length_of(viewer));
    if (target != shown_tick(viewer))
        viewer->seeking = target;
}

static void toggle_pause(Viewer *viewer) {
    viewer->paused = !viewer->paused;
    if (!viewer->paused && shown_tick(viewer) == length_of(viewer))
        seek(viewer, 0);
}

static void play_tick(App *app, Viewer *viewer) {
    if (!playback_step(viewer->playback)) {
        viewer->paused = true;
        return;
    }
    const World *world = viewer->playback->world;
    scene_tick(app->scene, world);
    inspector_tick(viewer->inspector, world);
    if (SPEEDS[viewer->speed].factor <= 2)
        sounds_play_events(app->audio, world, viewer->listener);
}

static void advance(App *app, Viewer *viewer, float seconds) {
    if (viewer->seeking != NO_TICK) {
        if (playback_seek(viewer->playback, viewer->seeking, SEEK_TICKS_PER_FRAME))
            viewer->seeking = NO_TICK;
        scene_reset(app->scene, viewer->playback->world);
        inspector_reset(viewer->inspector);
    } else if (!viewer->paused && !viewer->dragging) {
        const int ticks = clock_advance(&viewer->clock, seconds, SPEEDS[viewer->speed].factor);
        for (int i = 0; i < ticks; i++)
            play_tick(app, viewer);
    }
}

static void draw_world(App *app, Viewer *viewer) {
    const Playback *playback = viewer->playback;
    const HudInfo hud = {.note = app_text(app, viewer->replay->summary.label.assisted
                                                   ? "viewer.note_assisted"
                                                   : "viewer.note")};
    const bool still = viewer->paused || viewer->dragging;
    const Frame frame =
        scene_draw(app->scene, playback->world,
                   (SceneView){.between_ticks = still ? 1 : clock_between(&viewer->clock),
                               .hud = &hud,
                               .inspector = viewer->inspector});
    const Vec2 half = vec2_scale(canvas_pixels(app->canvas), 0.5f);
    viewer->listener = (Listener){lens_from_pixel(frame.lens, half), half.x / frame.lens.scale};
    inspector_draw_panels(viewer->inspector, &frame,
                          (InspectorView){.has_pointer = !ui_has_pointer(app->ui),
                                          .pointer = app->input.pointer,
                                          .no_time_keys = true});
    ui_use_lens(app->ui);
}

static float controls_top(const App *app, const Viewer *viewer) {
    return ui_screen(app->ui).max.y + 4 - 116 * ui_ease(viewer->controls);
}

static void draw_resync_notice(App *app, const Viewer *viewer) {
    const bool other_rules = viewer->replay->summary.rules != RULES_VERSION;
    if (!other_rules && viewer->playback->first_difference == NO_TICK)
        return;
    const Phrase text =
        TR_WITH(app->language, other_rules ? "viewer.other_rules" : "viewer.differs",
                phrase_number(viewer->playback->resyncs).text);
    const TextStyle style = {.size = 17, .color = UI_GOLD, .align = ALIGN_CENTER, .max_width = 736};
    const float width = measure_text(app->canvas, text.text, style) + 32;
    const Aabb area = ui_box((UI_WIDTH - width) / 2, controls_top(app, viewer) - 44, width, 30);
    draw_panel(app->canvas, area, 6, color_alpha(UI_INK, 0.85f), color_alpha(UI_GOLD, 0.5f));
    ui_text(app->ui, text.text, ui_center(area), style);
}

static void play_button(App *app, Viewer *viewer, Aabb area) {
    if (ui_card(app->ui, area, UI_ACCENT, true).activated)
        toggle_pause(viewer);
    const Vec2 at = ui_center(area);
    if (viewer->paused) {
        const Vec2 points[] = {{at.x - 6, at.y - 9}, {at.x + 9, at.y}, {at.x - 6, at.y + 9}};
        draw_convex(app->canvas, points, COUNT_OF(points), UI_TEXT);
    } else {
        draw_rect(app->canvas, ui_box(at.x - 7, at.y - 8, 5, 16), UI_TEXT);
        draw_rect(app->canvas, ui_box(at.x + 2, at.y - 8, 5, 16), UI_TEXT);
    }
}

static void seek_bar(App *app, Viewer *viewer, Aabb area) {
    const float width = area.max.x - area.min.x, y = ui_center(area).y;
    const float length = (float)max_int(length_of(viewer), 1);
    const Vec2 pointer = ui_pointer(app->ui);
    const bool hovered = aabb_overlap(aabb_grown(area, 6), (Aabb){pointer, pointer});
    const int pointed = round_int(clamp_float((pointer.x - area.min.x) / width, 0, 1) * length);
    if (viewer->clicked && hovered)
        viewer->dragging = true;
    if (viewer->dragging)
        seek(viewer, pointed);
    viewer->dragging &= (app->input.mouse_buttons & SDL_BUTTON_LMASK) != 0;

    const float x = area.min.x + width * (float)shown_tick(viewer) / length;
    draw_rect(app->canvas, ui_box(area.min.x, y - 3, width, 6), UI_EDGE);
    draw_rect(app->canvas, ui_box(area.min.x, y - 3, x - area.min.x, 6), UI_ACCENT);
    draw_disc(app->canvas, vec2(x, y), hovered || viewer->dragging ? 10.0f : 8.0f, UI_TEXT);
    if (hovered)
        ui_text(app->ui, phrase_time(pointed).text, vec2(pointer.x, y - 22),
                (TextStyle){.size = 15, .color = UI_TEXT, .align = ALIGN_CENTER, .shadow = true});
}

static void draw_keys(App *app, bool paused, Vec2 at) {
    const char *const *labels = app->menu_input.labels;
    const Label hitboxes = input_label(&app->input, app->input.last_device, CONTROL_HITBOXES);
    const bool keyboard = app->input.last_device == DEVICE_KEYBOARD;
    const struct {
        const char *key, *text;
    } keys[] = {
        {labels[UI_ACCEPT], paused ? "viewer.play" : "viewer.pause"},
        {"← →", "viewer.seek"},
        {"↑ ↓", "viewer.speed"},
        {keyboard ? ", ." : NULL, "viewer.step"},
        {keyboard ? hitboxes.text : labels[UI_ERASE], "viewer.hitboxes"},
        {labels[UI_BACK], "ui.back"},
    };
    for (int i = 0; i < COUNT_OF(keys); i++) {
        if (!keys[i].key)
            continue;
        at.x += ui_keycap(app->ui, keys[i].key, at) + 8;
        at.x += ui_text(app->ui, app_text(app, keys[i].text), at,
                        (TextStyle){.size = 16, .color = UI_MUTED}) +
                20;
    }
}

// They slide away while the replay plays untouched.
static void controls(App *app, Viewer *viewer, float seconds) {
    const bool wanted = viewer->paused || viewer->dragging || app->idle < CONTROLS_STAY_SECONDS ||
                        ui_age(app->ui) < CONTROLS_STAY_SECONDS;
    viewer->controls =
        clamp_float(viewer->controls + (wanted ? seconds : -seconds) / CONTROLS_FADE_SECONDS, 0, 1);
    app->hide_cursor = viewer->controls == 0 && !inspector_is_shown(viewer->inspector);

    const float top = controls_top(app, viewer);
    const Aabb panel = ui_box(256, top, UI_WIDTH - 512, 98);
    ui_panel(app->ui, panel);
    const float left = panel.min.x + 16, right = panel.max.x - 16, y = top + 32;
    play_button(app, viewer, ui_box(left, y - 19, 46, 38));
    const TextStyle clock = {.size = 18, .color = UI_TEXT, .align = ALIGN_CENTER, .max_width = 56};
    ui_text(app->ui, phrase_time(shown_tick(viewer)).text, vec2(left + 82, y), clock);
    seek_bar(app, viewer, (Aabb){{left + 122, y - 12}, {right - 142, y + 12}});
    ui_text(app->ui, phrase_time(length_of(viewer)).text, vec2(right - 102, y), clock);
    const UiButton speed = {.label = SPEEDS[viewer->speed].label, .centered = true};
    if (ui_button_with(app->ui, ui_box(right - 66, y - 19, 66, 38), speed).activated)
        viewer->speed = (viewer->speed + 1) % COUNT_OF(SPEEDS);
    draw_keys(app, viewer->paused, vec2(left, top + 75));
}

static void take_actions(App *app, Viewer *viewer) {
    Ui *ui = app->ui;
    if (ui_take(ui, UI_ACCEPT))
        toggle_pause(viewer);
    if (ui_take(ui, UI_LEFT))
        seek(viewer, shown_tick(viewer) - SKIP_TICKS);
    if (ui_take(ui, UI_RIGHT))
        seek(viewer, shown_tick(viewer) + SKIP_TICKS);
    if (ui_take(ui, UI_HOME))
        seek(viewer, 0);
    if (ui_take(ui, UI_END))
        seek(viewer, length_of(viewer));
    if (ui_take(ui, UI_UP))
        viewer->speed = min_int(viewer->speed + 1, COUNT_OF(SPEEDS) - 1);
    if (ui_take(ui, UI_DOWN))
        viewer->speed = max_int(viewer->speed - 1, 0);
    if (ui_take(ui, UI_ERASE))
        inspector_toggle(viewer->inspector);
    if (ui_back(ui))
        app_pop(app);
}

static void viewer_frame(App *app, Screen *screen, float seconds) {
    Viewer *viewer = (Viewer *)screen;
    take_actions(app, viewer);
    advance(app, viewer, seconds);
    audio_play_music(app->audio, sounds_music_for(viewer->playback->world));
    draw_world(app, viewer);
    draw_resync_notice(app, viewer);
    controls(app, viewer, seconds);
    viewer->clicked = false;
    if (viewer->paused && viewer->seeking == NO_TICK)
        app->pace = PACE_MENU;
}

static bool viewer_event(App *app, Screen *screen, const SDL_Event *event, InputNews news) {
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
        seek(viewer, shown_tick(viewer) - 1);
    else if (viewer->seeking == NO_TICK)
        play_tick(app, viewer);
    return true;
}

static void viewer_resume(App *app, Screen *screen) {
    scene_reset(app->scene, ((Viewer *)screen)->playback->world);
}

static void viewer_close(App *app, Screen *screen) {
    (void)app;
    Viewer *viewer = (Viewer *)screen;
    inspector_free(viewer->inspector);
    playback_free(viewer->playback);
    replay_free(viewer->replay);
}

static const ScreenType VIEWER = {
    .name = "viewer",
    .stage = true,
    .event = viewer_event,
    .frame = viewer_frame,
    .resume = viewer_resume,
    .close = viewer_close,
};

bool viewer_open(App *app, const char *path, bool hitboxes) {
    Diagnostics diagnostics = {0};
    Replay *replay = replay_load(path, &diagnostics);
    Playback *playback = replay ? playback_create(replay, path, &diagnostics) : NULL;
    app_report(app, &diagnostics);
    if (!playback) {
        replay_free(replay);
        return false;
    }
    Viewer *viewer = NEW(Viewer);
    viewer->replay = replay;
    viewer->playback = playback;
    viewer->inspector = inspector_create();
    viewer->speed = NORMAL_SPEED;
    viewer->seeking = 0; // which also gives the scene this world on the first frame
    if (hitboxes)
        inspector_toggle(viewer->inspector);
    app_push(app, &viewer->screen, &VIEWER);
    viewer->screen.page.pointer_only = true;
    return true;
}
