// Buttons, cards and the rows that edit a value.
#include "view/panels.h"
#include "view/ui/state.h"

#define PADDING 18.0f
#define CONTROL_SHARE 0.44f // of a row's width, on its right

static float height_of(Aabb area) {
    return area.max.y - area.min.y;
}

static float width_of(Aabb area) {
    return area.max.x - area.min.x;
}

static float padding_of(Aabb area) {
    return min_float(PADDING, height_of(area) * 0.4f);
}

float ui_text_size(Aabb area) {
    return clamp_float(height_of(area) * 0.48f, 14, 24);
}

static void draw_row_plate(Ui *ui, Aabb area, float glow, Color color) {
    const Color fill =
        color_mix(color_mix(UI_PANEL, UI_RAISED, 0.7f), color_mix(UI_RAISED, color, 0.2f), glow);
    const Color edge = color_mix(color_alpha(UI_EDGE, 0.55f), color, glow);
    draw_cut_panel(ui->canvas, area, ui_corner_cut(area), ui_fade(ui, fill), ui_fade(ui, edge));
}

void ui_draw_row(Ui *ui, Aabb area, UiItem item, const char *label, float label_width) {
    draw_row_plate(ui, area, item.glow, UI_ACCENT);
    if (label)
        ui_text(
            ui, label, vec2(area.min.x + padding_of(area), ui_center(area).y),
            (TextStyle){.size = ui_text_size(area),
                        .color = color_mix(color_mix(UI_MUTED, UI_TEXT, 0.6f), WHITE, item.glow),
                        .max_width = label_width - padding_of(area)});
}

UiItem ui_card(Ui *ui, Aabb area, Color color, bool enabled) {
    const UiItem item = ui_item(ui, area, enabled);
    if (item.activated)
        sounds_play_ui(ui->audio, UI_SOUND_ACCEPT);
    if (!item.visible)
        return item;
    const float cut = ui_corner_cut(area);
    const Color clear = color_alpha(color, 0), fill = color_mix(UI_PANEL, color, 0.07f * item.glow);
    for (int ring = 1; ring <= 4 && item.glow > 0.02f; ring++)
        draw_cut_panel(ui->canvas, aabb_grown(area, (float)ring), cut + 0.6f * (float)ring, clear,
                       ui_fade(ui, color_alpha(color, 0.5f * item.glow / (float)(ring * ring))));
    draw_cut_panel(
        ui->canvas, area, cut, ui_fade(ui, enabled ? fill : color_mix(UI_INK, fill, 0.5f)),
        ui_fade(ui, color_mix(color_alpha(UI_EDGE, enabled ? 1 : 0.4f), color, item.glow)));
    if (enabled) {
        const Color sheen = ui_fade(ui, color_alpha(color, 0.07f + 0.16f * item.glow));
        draw_shaded(ui->canvas, aabb_grown(area, -1), (const Color[]){clear, sheen, clear, clear});
        draw_cut_panel_trim(ui->canvas, area, cut,
                            ui_fade(ui, color_alpha(color, 0.5f + 0.5f * item.glow)));
    }
    return item;
}

static Color draw_button_base(Ui *ui, Aabb area, UiButton button, UiItem item) {
    const Color resting = button.disabled ? UI_FAINT : (button.selected ? UI_GOLD : UI_TEXT);
    if (button.bare) {
        const float width = width_of(area) * item.glow;
        const Color color = color_alpha(UI_ACCENT, item.glow);
        ui_slant(ui, ui_box(area.min.x, area.min.y, width, height_of(area)), color);
        ui_slant(ui, ui_box(area.min.x + width + 6, area.min.y, 9, height_of(area)),
                 color_alpha(color, 0.55f));
        ui_slant(ui, ui_box(area.min.x + width + 21, area.min.y, 4, height_of(area)),
                 color_alpha(color, 0.3f));
        return color_mix(resting, UI_INK, item.glow);
    }
    if (button.centered && !button.selected && height_of(area) >= UI_ROW - 0.5f) {
        const Color fill = color_mix(UI_RAISED, UI_ACCENT, item.glow);
        draw_cut_panel(ui->canvas, area, ui_corner_cut(area), ui_fade(ui, fill),
                       ui_fade(ui, color_mix(UI_EDGE, UI_ACCENT, item.glow)));
        return color_mix(resting, UI_INK, item.glow);
    }
    draw_row_plate(ui, area, button.selected ? max_float(item.glow, 0.8f) : item.glow,
                   button.selected ? UI_GOLD : UI_ACCENT);
    return resting;
}

UiItem ui_button_with(Ui *ui, Aabb area, UiButton button) {
    const UiItem item = ui_item(ui, area, !button.disabled);
    if (item.activated)
        sounds_play_ui(ui->audio, UI_SOUND_ACCEPT);
    if (!item.visible)
        return item;
    TextStyle style = {.size = button.bare ? height_of(area) * 0.6f : ui_text_size(area),
                       .color = draw_button_base(ui, area, button, item),
                       .bold = button.bare || button.centered};
    const float y = ui_center(area).y, padding = button.centered ? 6 : padding_of(area);
    float left = area.min.x + padding + (button.bare ? 6 + 8 * item.glow : 0);
    float right = area.max.x - padding;
    if (button.icon) {
        const float size = height_of(area) * 0.72f;
        const bool alone = !button.label || button.label[0] == '\0';
        ui_sprite(ui, button.icon, alone ? ui_center(area) : vec2(left + size / 2, y), size,
                  color_alpha(WHITE, button.disabled ? 0.4f : 1));
        left += size + padding / 2;
    }
    if (button.detail) {
        const TextStyle detail = {.size = ui_text_size(area) * 0.85f,
                                  .color = color_mix(UI_MUTED, style.color, item.glow),
                                  .align = ALIGN_RIGHT,
                                  .max_width = (right - left) / 2};
        right -= ui_text(ui, button.detail, vec2(right, y), detail) + padding;
    }
    style.max_width = max_float(right - left, 1);
    style.align = button.centered ? ALIGN_CENTER : ALIGN_LEFT;
    if (button.label)
        ui_text(ui, button.label, vec2(button.centered ? (left + right) / 2 : left, y), style);
    return item;
}

bool ui_button(Ui *ui, Aabb area, const char *label) {
    return ui_button_with(ui, area, (UiButton){.label = label, .centered = true}).activated;
}

// Draws the row, and returns the part of it that is for the control.
static Aabb begin_row(Ui *ui, Aabb area, UiItem item, const char *label) {
    const float share = !label ? 1 : (width_of(area) < 400 ? 0.56f : CONTROL_SHARE);
    const float label_width = width_of(area) * (1 - share);
    if (item.visible)
        ui_draw_row(ui, area, item, label, label_width);
    return (Aabb){{area.min.x + max_float(label_width, padding_of(area)), area.min.y},
                  {area.max.x - padding_of(area), area.max.y}};
}

static int take_step(Ui *ui, UiItem item) {
    if (!item.focused || ui->page->pointer_only)
        return 0;
    return ui_take(ui, UI_RIGHT) ? 1 : -(int)ui_take(ui, UI_LEFT);
}

static bool sound_if_changed(Ui *ui, bool changed) {
    if (changed)
        sounds_play_ui(ui->audio, UI_SOUND_ADJUST);
    return changed;
}

static void draw_arrow(Ui *ui, Vec2 tip, float way, Color color) {
    const Vec2 corners[] = {
        tip, {tip.x - 9 * way, tip.y + 6 * way}, {tip.x - 9 * way, tip.y - 6 * way}};
    draw_convex(ui->canvas, corners, COUNT_OF(corners), ui_fade(ui, color));
}

bool ui_choice(Ui *ui, Aabb area, const char *label, const char *const *names, int count,
               int *value) {
    const UiItem item = ui_item(ui, area, count > 0);
    const Aabb control = begin_row(ui, area, item, label);
    if (count <= 0)
        return false;
    const Vec2 middle = ui_center(control);
    int step = take_step(ui, item);
    if (item.activated) {
        const bool on_left_arrow = ui->input.pointer_pressed &&
                                   fabsf(ui->pointer.x - control.min.x) < width_of(control) / 3;
        step = on_left_arrow ? -1 : 1;
    }
    const int shown = (clamp_int(*value, 0, count - 1) + step + count) % count;
    if (step != 0)
        *value = shown;
    if (item.visible) {
        const Color color = color_mix(UI_FAINT, UI_ACCENT, item.glow);
        draw_arrow(ui, vec2(control.min.x, middle.y), -1, color);
        draw_arrow(ui, vec2(control.max.x, middle.y), 1, color);
        ui_text(ui, names[shown], middle,
                (TextStyle){.size = ui_text_size(area) * 0.95f,
                            .color = UI_TEXT,
                            .align = ALIGN_CENTER,
                            .bold = true,
                            .max_width = width_of(control) - 28});
    }
    return sound_if_changed(ui, step != 0 && count > 1);
}

bool ui_toggle(Ui *ui, Aabb area, const char *label, bool *value) {
    const UiItem item = ui_item(ui, area, true);
    const Aabb control = begin_row(ui, area, item, label);
    const bool flipped = take_step(ui, item) != 0 || item.activated;
    *value = *value != flipped;
    if (item.visible) {
        const float y = ui_center(area).y, radius = min_float(11, height_of(area) * 0.3f);
        const Aabb track = ui_box(control.max.x - 4 * radius, y - radius, 4 * radius, 2 * radius);
        const Aabb knob =
            ui_box(track.min.x + (*value ? 2 * radius : 0), y - radius, 2 * radius, 2 * radius);
        ui_slant(ui, track, *value ? color_mix(UI_INK, UI_ACCENT, 0.4f) : UI_INK);
        ui_slant(ui, aabb_grown(knob, *value ? 0.0f : -2.0f), *value ? UI_ACCENT : UI_FAINT);
        ui_text(ui, tr(ui->language, *value ? "ui.on" : "ui.off"), vec2(track.min.x - 12, y),
                (TextStyle){.size = ui_text_size(area) * 0.9f,
                            .color = *value ? UI_TEXT : UI_MUTED,
                            .align = ALIGN_RIGHT,
                            .bold = true});
    }
    return sound_if_changed(ui, flipped);
}

static void draw_slider(Ui *ui, Aabb track, float share, float glow) {
    enum { CELLS = 20 };
    const float pitch = width_of(track) / CELLS;
    const Color lit = color_mix(color_mix(UI_ACCENT, UI_EDGE, 0.35f), UI_ACCENT, glow);
    for (int i = 0; i < CELLS; i++)
        ui_slant(
            ui,
            ui_box(track.min.x + pitch * (float)i, track.min.y, pitch * 0.72f, height_of(track)),
            ((float)i + 0.5f) / CELLS < share ? lit : color_alpha(UI_INK, 0.8f));
}

bool ui_slider(Ui *ui, Aabb area, const char *label, UiRange range, float *value) {
    const UiItem item = ui_item(ui, area, true);
    const Aabb control = begin_row(ui, area, item, label);
    const float y = ui_center(area).y;
    const Aabb track = {{control.min.x, y - 8}, {control.max.x - 62, y + 8}};
    const int index = ui->page->count - 1, step = take_step(ui, item);
    if (item.activated && ui->input.pointer_pressed && ui->pointer.x > track.min.x - PADDING)
        ui->dragged = index;
    float wanted = *value + (float)step * range.step;
    if (ui->dragged == index)
        wanted = lerp_float(range.min, range.max, (ui->pointer.x - track.min.x) / width_of(track));
    wanted = clamp_float((float)round_int(wanted / range.step) * range.step, range.min, range.max);
    const bool changed =
        (step != 0 || ui->dragged == index) && fabsf(wanted - *value) > range.step / 100;
    if (changed)
        *value = wanted;
    if (item.visible) {
        char percent[16];
        snprintf(percent, sizeof percent, "%d%%", round_int(*value * 100));
        draw_slider(ui, track, (*value - range.min) / (range.max - range.min), item.glow);
        ui_text(ui, percent, vec2(control.max.x, y),
                (TextStyle){.size = ui_text_size(area) * 0.9f,
                            .color = UI_TEXT,
                            .align = ALIGN_RIGHT,
                            .bold = true});
    }
    return sound_if_changed(ui, changed);
}

// Draws the keys that change the tab at both ends. Returns the area that is left for the tabs.
static Aabb draw_tab_keys(Ui *ui, Aabb area) {
    const float y = ui_center(area).y;
    ui_keycap(ui, ui->input.labels[UI_PREVIOUS_TAB], vec2(area.min.x, y));
    ui_keycap(ui, ui->input.labels[UI_NEXT_TAB], vec2(area.max.x - 34, y));
    return (Aabb){{area.min.x + 48, area.min.y}, {area.max.x - 50, area.max.y}};
}

bool ui_tabs(Ui *ui, Aabb area, const char *const *names, int count, int *value) {
    const int before = *value;
    if (!ui->page->pointer_only && !ui_is_typing(ui)) {
        const int step = ui_take(ui, UI_NEXT_TAB) ? 1 : -(int)ui_take(ui, UI_PREVIOUS_TAB);
        *value = (*value + step + count) % count;
        area = draw_tab_keys(ui, area);
    }
    const float width = (width_of(area) + UI_GAP) / (float)count - UI_GAP;
    for (int i = 0; i < count; i++) {
        const Aabb tab = ui_cut_left(&area, width);
        const bool hovered = ui_points_at(ui, tab) && !ui_is_typing(ui);
        if (hovered && ui->input.pointer_pressed)
            *value = i;
        const bool chosen = *value == i;
        ui_slant(ui, tab, chosen ? UI_ACCENT : color_alpha(hovered ? UI_EDGE : UI_RAISED, 0.85f));
        ui_text(ui, names[i], ui_center(tab),
                (TextStyle){.size = ui_text_size(tab),
                            .color = chosen ? UI_INK : (hovered ? UI_TEXT : UI_MUTED),
                            .align = ALIGN_CENTER,
                            .bold = true,
                            .max_width = width - 12});
    }
    return sound_if_changed(ui, *value != before);
}
