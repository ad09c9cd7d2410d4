// The elements that only display something: text, sprites, panels, headings and key prompts.
#include "view/panels.h"
#include "view/ui/state.h"

#define KEYCAP_HEIGHT 26.0f
#define PROMPT_Y 676.0f
#define PROMPT_GAP 28.0f

Color ui_fade(const Ui *ui, Color color) {
    return color_alpha(color, ui->opacity);
}

float ui_text(Ui *ui, const char *text, Vec2 at, TextStyle style) {
    style.color = ui_fade(ui, style.color);
    return draw_text(ui->canvas, text, at, style);
}

float ui_paragraph(Ui *ui, const char *text, Vec2 at, TextStyle style) {
    style.color = ui_fade(ui, style.color);
    return draw_paragraph(ui->canvas, text, at, style);
}

void ui_sprite(Ui *ui, const char *name, Vec2 center, float size, Color tint) {
    ui_sprite_by_id(ui, canvas_sprite(ui->canvas, name), center, size, tint);
}

void ui_sprite_by_id(Ui *ui, SpriteId sprite, Vec2 center, float size, Color tint) {
    tint = ui_fade(ui, tint);
    if (sprite == NO_SPRITE || tint.a == 0)
        return;
    const Vec2 natural = sprite_size(ui->canvas, sprite);
    const float scale = size / max_float(max_float(natural.x, natural.y), 1);
    draw_sprite(ui->canvas, sprite,
                (Pose){.center = center, .scale = {scale, scale}, .tint = tint});
}

float ui_corner_cut(Aabb area) {
    return clamp_float(0.2f * min_float(area.max.x - area.min.x, area.max.y - area.min.y), 4, 18);
}

void ui_panel(Ui *ui, Aabb area) {
    const float cut = ui_corner_cut(area);
    ui_points_at(ui, area);
    draw_cut_panel(ui->canvas, area, cut, ui_fade(ui, UI_PANEL), ui_fade(ui, UI_EDGE));
    draw_cut_panel_trim(ui->canvas, area, cut, ui_fade(ui, color_mix(UI_EDGE, UI_ACCENT, 0.55f)));
}

void ui_slant(Ui *ui, Aabb area, Color color) {
    draw_slant(ui->canvas, area, ui_fade(ui, color));
}

void ui_heading(Ui *ui, const char *title, const char *caption) {
    const float left = UI_MARGIN + 46, right = UI_WIDTH - UI_MARGIN, y = 78;
    ui_slant(ui, ui_box(UI_MARGIN + 5, y - 18, 12, 36), UI_ACCENT);
    ui_slant(ui, ui_box(UI_MARGIN + 23, y - 18, 5, 36), color_alpha(UI_ACCENT, 0.5f));
    const float width = ui_text(
        ui, title, vec2(left, y),
        (TextStyle){.size = 42, .color = UI_TEXT, .bold = true, .shadow = true, .max_width = 720});
    if (caption)
        ui_text(ui, caption, vec2(right, y + 6),
                (TextStyle){.size = 20,
                            .color = UI_MUTED,
                            .align = ALIGN_RIGHT,
                            .max_width = right - left - width - 32});
    draw_gradient(ui->canvas, ui_box(UI_MARGIN, 116, (right - UI_MARGIN) * ui_arrival(ui, 1), 2),
                  ui_fade(ui, color_alpha(UI_ACCENT, 0.8f)),
                  ui_fade(ui, color_alpha(UI_EDGE, 0.3f)), false);
}

float ui_keycap(Ui *ui, const char *label, Vec2 left_middle) {
    return ui_keycap_within(ui, label, left_middle, INFINITY);
}

float ui_keycap_within(Ui *ui, const char *label, Vec2 left_middle, float right) {
    TextStyle style = {.size = 15, .color = UI_TEXT, .align = ALIGN_CENTER, .bold = true};
    const float wanted = measure_text(ui->canvas, label, style) + 16;
    const float width = max_float(min_float(wanted, right - left_middle.x), KEYCAP_HEIGHT);
    style.max_width = width < wanted ? width - 10 : 0;
    const Aabb cap = ui_box(left_middle.x, left_middle.y - KEYCAP_HEIGHT / 2, width, KEYCAP_HEIGHT);
    draw_panel(ui->canvas, cap, 6, ui_fade(ui, UI_RAISED), ui_fade(ui, UI_FAINT));
    ui_text(ui, label, ui_center(cap), style);
    return width;
}

void ui_prompts(Ui *ui, const UiPrompt *prompts, int count) {
    float x = UI_MARGIN;
    for (int i = 0; i < count; i++) {
        const UiPrompt *prompt = &prompts[i];
        const char *key = prompt->key ? prompt->key : ui->input.labels[prompt->action];
        if (key[0] == '\0')
            continue;
        TextStyle style = {.size = 18, .color = UI_MUTED, .shadow = true};
        const float text_x = x + ui_keycap(ui, key, vec2(x, PROMPT_Y)) + 10;
        const float end = text_x + measure_text(ui->canvas, prompt->text, style);
        if (prompt->action != UI_NONE && ui_points_at(ui, ui_box(x, PROMPT_Y - 20, end - x, 40))) {
            style.color = UI_TEXT;
            if (ui->input.pointer_pressed)
                ui->clicked = prompt->action;
        }
        ui_text(ui, prompt->text, vec2(text_x, PROMPT_Y), style);
        x = end + PROMPT_GAP;
    }
}

void ui_default_prompts(Ui *ui) {
    const UiPrompt prompts[] = {{UI_ACCEPT, tr(ui->language, "ui.select"), NULL},
                                {UI_BACK, tr(ui->language, "ui.back"), NULL}};
    ui_prompts(ui, prompts, COUNT_OF(prompts));
}
