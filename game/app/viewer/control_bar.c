#include "app/viewer/control_bar.h"

#include "app/viewer/run_panel.h"
#include "app/widgets/labels.h"
#include "view/panels.h"

#define CONTROLS_STAY_SECONDS 2.5f
#define CONTROLS_FADE_SECONDS 0.2f

static float controls_top(const App *app, const Viewer *viewer) {
    return ui_screen(app->ui).max.y + 4 - 116 * ui_ease(viewer->controls);
}

static void draw_notice(App *app, const char *text, float top, Color color) {
    const TextStyle style = {.size = 17, .color = color, .align = ALIGN_CENTER, .max_width = 736};
    const float width = measure_text(app->canvas, text, style) + 32;
    const Aabb area = ui_box((UI_WIDTH - width) / 2, top, width, 30);
    draw_cut_panel(app->canvas, area, 6, color_alpha(UI_INK, 0.85f), color_alpha(color, 0.5f));
    ui_text(app->ui, text, ui_center(area), style);
}

static void draw_notices(App *app, const Viewer *viewer) {
    const Playback *playback = session_playback(viewer->session);
    const bool other_rules = viewer_summary(viewer)->rules != RULES_VERSION;
    float top = controls_top(app, viewer) - 44;
    if (other_rules || playback->first_difference != NO_TICK) {
        draw_notice(app,
                    TR_WITH(app->language, other_rules ? "viewer.other_rules" : "viewer.differs",
                            phrase_number(playback->resyncs).text)
                        .text,
                    top, UI_GOLD);
        top -= 36;
    }
    if (viewer->lacks_pack)
        draw_notice(app,
                    TR_WITH(app->language, "viewer.stand_ins", playback->replay->pack.title).text,
                    top, UI_MUTED);
}

static void play_button(App *app, Viewer *viewer, Aabb area) {
    if (ui_card(app->ui, area, UI_ACCENT, true).activated)
        viewer_toggle_pause(viewer);
    const Vec2 at = ui_center(area);
    if (viewer->paused) {
        const Vec2 points[] = {{at.x - 6, at.y - 9}, {at.x + 9, at.y}, {at.x - 6, at.y + 9}};
        draw_convex(app->canvas, points, COUNT_OF(points), UI_TEXT);
    } else {
        draw_rect(app->canvas, ui_box(at.x - 7, at.y - 8, 5, 16), UI_TEXT);
        draw_rect(app->canvas, ui_box(at.x + 2, at.y - 8, 5, 16), UI_TEXT);
    }
}

static void race_button(App *app, Viewer *viewer, Aabb area) {
    viewer->wants_race |= ui_card(app->ui, area, UI_ACCENT, true).activated;
    Vec2 at = vec2(area.min.x + 10, ui_center(area).y);
    at.x += ui_keycap(app->ui, label_shortcut(app, "R", SDL_CONTROLLER_BUTTON_Y).text, at) + 7;
    ui_text(app->ui, app_text(app, "replays.race"), at,
            (TextStyle){
                .size = 18, .color = UI_TEXT, .bold = true, .max_width = area.max.x - at.x - 6});
}

// A notch where each level starts, and a red stretch for each try that failed.
static void draw_levels(App *app, const Viewer *viewer, Aabb area) {
    const float scale = (area.max.x - area.min.x) / (float)max_int(viewer_length(viewer), 1);
    const float y = ui_center(area).y;
    for (int i = 0; viewer->replay->is_run && i < viewer->levels.count; i++) {
        const ReplaySummary *summary = viewer_level_summary(viewer, i);
        const float x = area.min.x + scale * (float)viewer->levels.items[i].start;
        if (summary->outcome == OUTCOME_LOST)
            draw_rect(app->canvas, ui_box(x, y + 5, scale * (float)summary->length, 2), UI_BAD);
        if (i > 0)
            draw_rect(app->canvas, ui_box(x - 0.75f, y - 7, 1.5f, 14), UI_MUTED);
    }
}

static Phrase pointed_text(const App *app, const Viewer *viewer, int tick) {
    if (!viewer->replay->is_run)
        return phrase_time(tick);
    return TR_WITH(app->language, "viewer.pointed",
                   run_panel_level_name(app, viewer, viewer_level_at(viewer, tick)).text,
                   phrase_time(tick).text);
}

static void seek_bar(App *app, Viewer *viewer, Aabb area) {
    const float width = area.max.x - area.min.x, y = ui_center(area).y;
    const float length = (float)max_int(viewer_length(viewer), 1);
    const Vec2 pointer = ui_pointer(app->ui);
    const bool hovered = aabb_overlap(aabb_grown(area, 6), aabb_of_point(pointer));
    const int pointed = round_int(clamp_float((pointer.x - area.min.x) / width, 0, 1) * length);
    if (viewer->clicked && hovered)
        viewer->dragging = true;
    if (viewer->dragging)
        viewer_seek(viewer, pointed);
    viewer->dragging &= (app->input.mouse_buttons & SDL_BUTTON_LMASK) != 0;

    const float x = area.min.x + width * (float)viewer_tick(viewer) / length;
    draw_rect(app->canvas, ui_box(area.min.x, y - 3, width, 6), UI_EDGE);
    draw_rect(app->canvas, ui_box(area.min.x, y - 3, x - area.min.x, 6), UI_ACCENT);
    draw_levels(app, viewer, area);
    draw_disc(app->canvas, vec2(x, y), hovered || viewer->dragging ? 10.0f : 8.0f, UI_TEXT);
    if (hovered)
        ui_text(app->ui, pointed_text(app, viewer, pointed).text, vec2(pointer.x, y - 22),
                (TextStyle){.size = 15, .color = UI_TEXT, .align = ALIGN_CENTER, .shadow = true});
}

static void draw_keys(App *app, const Viewer *viewer, Vec2 at) {
    const char *const *labels = app->menu_input.labels;
    const Label hitboxes = input_label(&app->input, app->input.last_device, CONTROL_HITBOXES);
    const bool keyboard = app->input.last_device == DEVICE_KEYBOARD;
    char steps[2 * sizeof(Label) + 2];
    snprintf(steps, sizeof steps, "%s  %s",
             source_label(source_key(SDL_SCANCODE_COMMA), (PadStyle){0}).text,
             source_label(source_key(SDL_SCANCODE_PERIOD), (PadStyle){0}).text);
    char skips[2 * sizeof(Label) + 2];
    snprintf(skips, sizeof skips, "%s  %s", labels[UI_PREVIOUS_TAB], labels[UI_NEXT_TAB]);
    const struct {
        const char *key, *text;
    } keys[] = {
        {labels[UI_ACCEPT], viewer->paused ? "viewer.play" : "viewer.pause"},
        {"← →", "viewer.seek"},
        {viewer->levels.count > 1 ? skips : NULL, "viewer.levels"},
        {viewer->paused && viewer->levels.count > 1 ? NULL : "↑ ↓", "viewer.speed"},
        {keyboard && (viewer->paused || viewer->levels.count == 1) ? steps : NULL, "viewer.step"},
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

void control_bar_run(App *app, Viewer *viewer, float seconds) {
    const bool wanted = viewer->paused || viewer->dragging || app->idle < CONTROLS_STAY_SECONDS ||
                        ui_age(app->ui) < CONTROLS_STAY_SECONDS;
    viewer->controls =
        clamp_float(viewer->controls + (wanted ? seconds : -seconds) / CONTROLS_FADE_SECONDS, 0, 1);
    app->hide_cursor = viewer->controls == 0 && !inspector_is_shown(viewer->inspector);

    draw_notices(app, viewer);
    const float top = controls_top(app, viewer);
    const Aabb panel = ui_box(256, top, UI_WIDTH - 512, 98);
    ui_panel(app->ui, panel);
    const float left = panel.min.x + 16, right = panel.max.x - 122, y = top + 32;
    play_button(app, viewer, ui_box(left, y - 19, 46, 38));
    const TextStyle clock = {.size = 18, .color = UI_TEXT, .align = ALIGN_CENTER, .max_width = 56};
    ui_text(app->ui, phrase_time(viewer_tick(viewer)).text, vec2(left + 82, y), clock);
    seek_bar(app, viewer, (Aabb){{left + 122, y - 12}, {right - 142, y + 12}});
    ui_text(app->ui, phrase_time(viewer_length(viewer)).text, vec2(right - 102, y), clock);
    const UiButton speed = {.label = VIEWER_SPEEDS[viewer->speed].label, .centered = true};
    if (ui_button_with(app->ui, ui_box(right - 66, y - 19, 66, 38), speed).activated)
        viewer->speed = (viewer->speed + 1) % VIEWER_SPEED_COUNT;
    race_button(app, viewer, ui_box(right + UI_GAP, y - 19, 100, 38));
    draw_keys(app, viewer, vec2(left, top + 75));
}
