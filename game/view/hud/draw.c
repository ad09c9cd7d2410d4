#include "view/hud/draw.h"

#include "view/draw_math.h"
#include "view/panels.h"

#define CORNER_CUT 10.0f
#define FADE_DISTANCE 20.0f // a panel fades when a ship or a boss comes this near
#define MIN_OPACITY 0.3f
#define BACKING 0.84f
#define THIN_BACKING 0.38f
#define THREAT_DISTANCE TILE // a message clears as an enemy or a bullet comes this near
#define BOSS_SHARE 0.7f      // of its radius, so that its rim alone does not fade its own bar

Vec2 hud_from_world(const HudContext *context, Vec2 point) {
    return lens_from_pixel(canvas_lens(context->canvas),
                           lens_to_pixel(context->frame->lens, point));
}

static void add_focus(const HudContext *context, Focuses *focuses, const Body *body, float radius) {
    const Aabb box =
        aabb_grown(aabb_of_point(body_position(body, context->frame->between_ticks)), radius);
    focuses->areas[focuses->count++] =
        (Aabb){hud_from_world(context, box.min), hud_from_world(context, box.max)};
}

Focuses hud_find_focuses(const HudContext *context) {
    const World *world = context->world;
    Focuses focuses = {0};
    for (int i = 0; i < world->setup.player_count; i++)
        add_focus(context, &focuses, &world->players[i].body, SHIP_HALF);
    for (int i = 0; i < world->enemies.count && focuses.count < MAX_FOCUSES; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        if (enemy_is_present(enemy) && enemy_def(world, enemy)->boss && !enemy->asleep)
            add_focus(context, &focuses, &enemy->body, enemy->body.shape.half.x * BOSS_SHARE);
    }
    return focuses;
}

Vec2 hud_claim(const HudContext *context, Vec2 wanted, Vec2 half) {
    const Vec2 at = panels_find_room(context->panels, context->size, wanted, half);
    panels_add(context->panels, (Aabb){vec2_sub(at, half), vec2_add(at, half)});
    return at;
}

static float gap_between(Aabb a, Aabb b) {
    return max_float(max_float(max_float(a.min.x - b.max.x, b.min.x - a.max.x),
                               max_float(a.min.y - b.max.y, b.min.y - a.max.y)),
                     0);
}

float hud_clearance(const HudContext *context, Aabb area) {
    float gap = FADE_DISTANCE;
    for (int i = 0; context->focuses && i < context->focuses->count; i++)
        gap = min_float(gap, gap_between(area, context->focuses->areas[i]));
    return gap / FADE_DISTANCE;
}

HudContext hud_cover(const HudContext *context, Aabb area) {
    panels_add(context->panels, area);
    HudContext covered = *context;
    covered.opacity *= lerp_float(MIN_OPACITY, 1, hud_clearance(context, area));
    return covered;
}

float hud_threat_clearance(const HudContext *context, Aabb area) {
    if (!context->focuses)
        return 1;
    const Lens screen = canvas_lens(context->canvas), lens = context->frame->lens;
    const Aabb under = {lens_from_pixel(lens, lens_to_pixel(screen, area.min)),
                        lens_from_pixel(lens, lens_to_pixel(screen, area.max))};
    const World *world = context->world;
    const Bullets *bullets = &world->enemy_bullets;
    float gap = THREAT_DISTANCE;
    for (int i = 0; i < world->enemies.count && gap > 0; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        if (enemy->alive && !enemy->asleep && !enemy_is_hulk(enemy))
            gap = min_float(gap, gap_between(under, aabb_of_point(enemy->body.shape.center)));
    }
    for (int i = 0; i < bullets->count && gap > 0; i++)
        gap = min_float(gap, gap_between(under, aabb_of_point(vec2(bullets->x[i], bullets->y[i]))));
    return gap / THREAT_DISTANCE;
}

static HudContext draw_plate(const HudContext *context, Aabb area, Color accent, float backing) {
    const HudContext panel = hud_cover(context, area);
    const bool solid = context->frame->look->high_contrast;
    draw_cut_panel(panel.canvas, area, CORNER_CUT,
                   color_alpha(HUD_BACK, panel.opacity * (solid ? 1 : backing)),
                   color_alpha(HUD_DIM, panel.opacity * (solid ? 0.9f : 0.26f)));
    draw_cut_panel_trim(panel.canvas, area, CORNER_CUT, color_alpha(accent, panel.opacity));
    return panel;
}

HudContext hud_panel(const HudContext *context, Aabb area, Color accent) {
    return draw_plate(context, area, accent, BACKING);
}

HudContext hud_message_panel(const HudContext *context, Aabb area, Color accent) {
    const float clear = hud_threat_clearance(context, area);
    return draw_plate(context, area, accent, lerp_float(THIN_BACKING, BACKING, clear));
}

float hud_text(const HudContext *context, const char *text, Vec2 at, TextStyle style) {
    style.color = color_alpha(style.color, context->opacity);
    return draw_text(context->canvas, text, at, style);
}

void hud_icon(const HudContext *context, SpriteId sprite, Vec2 center, float scale, Color tint) {
    const Pose pose = {
        .center = center, .scale = {scale, scale}, .tint = color_alpha(tint, context->opacity)};
    draw_sprite(context->canvas, sprite, pose);
}

void hud_symbol(const HudContext *context, const char *name, Vec2 center, float scale, Color tint) {
    hud_icon(context, canvas_sprite(context->canvas, name), center, scale, tint);
}

void hud_arrow(const HudContext *context, Vec2 center, float degrees, float scale, Color tint) {
    draw_sprite(context->canvas, canvas_sprite(context->canvas, "ui/marker"),
                (Pose){.center = center,
                       .degrees = degrees,
                       .scale = {scale, scale},
                       .tint = color_alpha(tint, context->opacity)});
}

void hud_slant(const HudContext *context, Aabb area, Color color) {
    draw_slant(context->canvas, area, color_alpha(color, context->opacity));
}

void hud_bar(const HudContext *context, Aabb area, float share, Color color) {
    hud_slant(context, area, color_alpha(color, 0.17f));
    area.max.x = lerp_float(area.min.x, area.max.x, clamp_float(share, 0, 1));
    hud_slant(context, area, color);
}

static TextStyle keycap_style(float size) {
    return (TextStyle){.size = size * 0.82f,
                       .color = HUD_BACK,
                       .align = ALIGN_CENTER,
                       .bold = true,
                       .max_width = size * 8};
}

float hud_keycap_width(const HudContext *context, const char *label, float size) {
    const TextStyle style = keycap_style(size);
    const float text = min_float(measure_text(context->canvas, label, style), style.max_width);
    return max_float(text + size * 0.7f, size * 1.3f);
}

float hud_keycap(const HudContext *context, const char *label, Vec2 left, float size) {
    const float width = hud_keycap_width(context, label, size), radius = size * 0.22f;
    const Color side = color_alpha(RGB(0x66748fu), context->opacity);
    const Color top = color_alpha(RGB(0xdfe8f8u), context->opacity);
    draw_panel(context->canvas, hud_box(left.x, left.y - size * 0.6f, width, size * 1.3f), radius,
               side, side);
    draw_panel(context->canvas, hud_box(left.x, left.y - size * 0.64f, width, size * 1.18f), radius,
               top, top);
    hud_text(context, label, vec2(left.x + width / 2, left.y - size * 0.05f), keycap_style(size));
    return width;
}

float hud_blink(const HudContext *context, float cycles_per_second) {
    const Frame *frame = context->frame;
    return 0.5f + 0.5f * frame->look->flashes * oscillate(frame->seconds, cycles_per_second);
}

float hud_highlight(int ticks) {
    const float share = (float)ticks / HIGHLIGHT_TICKS;
    return share * share * share;
}

float message_opacity(const HudMessage *message) {
    const int edge = min_int(message->age, message->duration - message->age);
    const float absence = 1 - clamp_float((float)edge / MESSAGE_FADE_TICKS, 0, 1);
    return 1 - absence * absence;
}
