#include "app/widgets/card_frame.h"

#include "base/math/angle.h"
#include "view/panels.h"

#define GOLDEN_ANGLE 137.508f // it spreads any number of sparks evenly

enum { RAYS = 12 };

static void draw_gem(Canvas *canvas, Vec2 at, float radius, Color color) {
    const Vec2 corners[] = {{at.x, at.y - radius},
                            {at.x + 0.75f * radius, at.y},
                            {at.x, at.y + radius},
                            {at.x - 0.75f * radius, at.y}};
    draw_convex(canvas, corners, COUNT_OF(corners), color);
}

static void draw_band(App *app, const CardFrame *frame, Aabb area, const char *note) {
    Ui *ui = app->ui;
    const bool plain = frame->grade == RARITY_COMMON;
    const float bottom = area.min.y + CARD_BAND, y = area.min.y + CARD_BAND / 2;
    const Vec2 band[] = {{area.min.x + CARD_CUT, area.min.y},
                         {area.max.x, area.min.y},
                         {area.max.x, bottom},
                         {area.min.x, bottom},
                         {area.min.x, area.min.y + CARD_CUT}};
    draw_convex(app->canvas, band, COUNT_OF(band),
                ui_fade(ui, color_alpha(frame->color, plain ? 0.12f : 1)));
    const Color ink = plain ? frame->color : UI_INK;
    float x = area.min.x + 20;
    for (int gem = 0; gem <= frame->grade && frame->grade < RARITY_COUNT; gem++) {
        draw_gem(app->canvas, vec2(x + 3, y), 7, ui_fade(ui, ink));
        x += 12;
    }
    TextStyle style = {.size = 16, .color = ink, .align = ALIGN_RIGHT, .bold = true};
    const float taken = ui_text(ui, note, vec2(area.max.x - 12, y), style);
    style.align = ALIGN_LEFT;
    style.max_width = area.max.x - x - taken - 20;
    ui_text(ui, frame->word, vec2(x + 2, y), style);
}

// It is white, since the colours tell the rarities.
void card_frame_focus(App *app, Aabb card, float margin, float glow) {
    if (glow <= 0.02f)
        return;
    const Aabb area = aabb_grown(card, margin);
    const float cut = CARD_CUT + 0.6f * margin;
    const Color color = ui_fade(app->ui, color_alpha(UI_TEXT, glow));
    const Vec2 corners[] = {{area.min.x + cut, area.min.y}, {area.max.x, area.min.y},
                            {area.max.x, area.max.y - cut}, {area.max.x - cut, area.max.y},
                            {area.min.x, area.max.y},       {area.min.x, area.min.y + cut}};
    for (int i = 0; i < COUNT_OF(corners); i++)
        draw_line(app->canvas, corners[i], corners[(i + 1) % COUNT_OF(corners)], 3, color);
}

// A rare card has a coloured edge, and a rarer one a second edge with a gem on each side.
void card_frame_draw(App *app, const CardFrame *frame, Aabb area, const char *note) {
    const Color clear = {0}, color = ui_fade(app->ui, frame->color);
    if (frame->grade > RARITY_COMMON)
        draw_cut_panel(app->canvas, area, CARD_CUT, clear, color_alpha(color, 0.7f));
    if (frame->grade > RARITY_RARE) {
        draw_cut_panel(app->canvas, aabb_grown(area, -4), CARD_CUT - 2, clear,
                       color_alpha(color, 0.4f));
        draw_gem(app->canvas, vec2(area.min.x + 1, ui_center(area).y), 9, color);
        draw_gem(app->canvas, vec2(area.max.x - 1, ui_center(area).y), 9, color);
    }
    draw_band(app, frame, area, note);
    card_frame_focus(app, area, 6, frame->glow);
}

// The rays come to rest, since a menu stops drawing when it is left alone.
void card_frame_halo(App *app, const CardFrame *frame, Vec2 center, float icon_size) {
    const Color color = ui_fade(app->ui, frame->color);
    const float strength = 0.1f + 0.1f * (float)frame->grade + 0.2f * frame->glow;
    draw_glow(app->canvas, center, icon_size * 0.85f, color_alpha(color, strength));
    const float turn = 60 * ui_ease(ui_age(app->ui) / 1.4f) + 15 * frame->glow;
    for (int ray = 0; ray < RAYS && frame->grade > RARITY_RARE; ray++) {
        const Vec2 way = angle_vector(turn + 360.0f * (float)ray / RAYS);
        const Vec2 side = vec2_scale(vec2(-way.y, way.x), icon_size * 0.13f);
        const Vec2 reach = {way.x * (icon_size > 55 ? 1.05f : 0.65f), way.y * 0.58f};
        const Vec2 points[] = {vec2_add_scaled(center, reach, icon_size), vec2_add(center, side),
                               vec2_sub(center, side)};
        draw_convex(app->canvas, points, COUNT_OF(points), color_alpha(color, 0.45f));
    }
}

static void draw_shine(App *app, Aabb area, float t) {
    const float width = 70, x = lerp_float(area.min.x - width, area.max.x + width, t);
    const Color bright =
        ui_fade(app->ui, color_alpha(WHITE, 0.1f + 0.25f * app->profile->settings.look.flashes));
    const Color clear = color_alpha(bright, 0);
    canvas_clip(app->canvas, &area);
    draw_gradient(app->canvas, (Aabb){{x - width, area.min.y}, {x, area.max.y}}, clear, bright,
                  false);
    draw_gradient(app->canvas, (Aabb){{x, area.min.y}, {x + width / 4, area.max.y}}, bright, clear,
                  false);
    canvas_clip(app->canvas, NULL);
}

void card_frame_flourish(App *app, Aabb area, Color color, int sparks, float t) {
    if (t <= 0 || t >= 1)
        return;
    const float out = ui_ease(t);
    const Color fading = ui_fade(app->ui, color_alpha(color, 1 - t));
    draw_shine(app, area, out);
    for (int ring = 1; ring <= 2; ring++)
        draw_cut_panel(app->canvas, aabb_grown(area, 14 * out * (float)ring), CARD_CUT, (Color){0},
                       fading);
    const Vec2 center = ui_center(area), half = vec2_sub(area.max, center);
    for (int spark = 0; spark < sparks; spark++) {
        const Vec2 way = angle_vector(GOLDEN_ANGLE * (float)spark);
        const float edge = 1 / max_float(fabsf(way.x) / half.x, fabsf(way.y) / half.y);
        const float far = 24 + 14 * (float)(spark % 5);
        draw_gem(app->canvas, vec2_add_scaled(center, way, edge + far * out),
                 (float)(5 + spark % 3 * 2) * (1 - t / 2), fading);
    }
}
