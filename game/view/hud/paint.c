// The HUD's shapes: plates with cut corners, slanted bars, key caps.
#include "view/hud/parts.h"

#include "view/actors/figure.h"
#include "view/plates.h"

#define CORNER_CUT 10.0f
#define GIVE_WAY 26.0f // a plate fades as a ship comes this near
#define FAINTEST 0.3f
enum { FADE_TICKS = 12 };

Vec2 hud_from_world(const Overlay *overlay, Vec2 point) {
    return lens_from_pixel(canvas_lens(overlay->canvas),
                           lens_to_pixel(overlay->frame->lens, point));
}

static float opacity_over_ships(const Overlay *overlay, Aabb area) {
    float gap = GIVE_WAY;
    for (int i = 0; i < overlay->world->setup.player_count; i++) {
        const Body *body = &overlay->world->players[i].body;
        const Vec2 at = hud_from_world(overlay, body_position(body, overlay->frame->between_ticks));
        gap = min_float(gap, max_float(max_float(area.min.x - at.x, at.x - area.max.x),
                                       max_float(area.min.y - at.y, at.y - area.max.y)));
    }
    return lerp_float(FAINTEST, 1, max_float(gap, 0) / GIVE_WAY);
}

Overlay hud_plate(const Overlay *overlay, Aabb area, Color accent) {
    Overlay on = *overlay;
    on.opacity *= opacity_over_ships(overlay, area);
    const bool solid = overlay->frame->look->high_contrast;
    draw_plate(on.canvas, area, CORNER_CUT, color_alpha(HUD_BACK, on.opacity * (solid ? 1 : 0.84f)),
               color_alpha(HUD_DIM, on.opacity * (solid ? 0.9f : 0.26f)));
    draw_plate_trim(on.canvas, area, CORNER_CUT, color_alpha(accent, on.opacity));
    return on;
}

float hud_text(const Overlay *overlay, const char *text, Vec2 at, TextStyle style) {
    style.color = color_alpha(style.color, overlay->opacity);
    return draw_text(overlay->canvas, text, at, style);
}

void hud_icon(const Overlay *overlay, SpriteId sprite, Vec2 center, float scale, Color tint) {
    const Pose pose = {
        .center = center, .scale = {scale, scale}, .tint = color_alpha(tint, overlay->opacity)};
    draw_sprite(overlay->canvas, sprite, pose);
}

void hud_symbol(const Overlay *overlay, const char *name, Vec2 center, float scale, Color tint) {
    hud_icon(overlay, canvas_sprite(overlay->canvas, name), center, scale, tint);
}

void hud_slant(const Overlay *overlay, Aabb area, Color color) {
    draw_slant(overlay->canvas, area, color_alpha(color, overlay->opacity));
}

void hud_bar(const Overlay *overlay, Aabb area, float share, Color color) {
    hud_slant(overlay, area, color_alpha(color, 0.17f));
    area.max.x = lerp_float(area.min.x, area.max.x, clamp_float(share, 0, 1));
    hud_slant(overlay, area, color);
}

static TextStyle keycap_style(float size) {
    return (TextStyle){.size = size * 0.82f,
                       .color = HUD_BACK,
                       .align = ALIGN_CENTER,
                       .bold = true,
                       .max_width = size * 8};
}

float hud_keycap_width(const Overlay *overlay, const char *label, float size) {
    const TextStyle style = keycap_style(size);
    const float text = min_float(measure_text(overlay->canvas, label, style), style.max_width);
    return max_float(text + size * 0.7f, size * 1.3f);
}

float hud_keycap(const Overlay *overlay, const char *label, Vec2 left, float size) {
    const float width = hud_keycap_width(overlay, label, size), radius = size * 0.22f;
    const Color side = color_alpha(RGB(0x66748fu), overlay->opacity);
    const Color top = color_alpha(RGB(0xdfe8f8u), overlay->opacity);
    draw_panel(overlay->canvas, hud_box(left.x, left.y - size * 0.6f, width, size * 1.3f), radius,
               side, side);
    draw_panel(overlay->canvas, hud_box(left.x, left.y - size * 0.64f, width, size * 1.18f), radius,
               top, top);
    hud_text(overlay, label, vec2(left.x + width / 2, left.y - size * 0.05f), keycap_style(size));
    return width;
}

float hud_beat(const Overlay *overlay, float cycles_per_second) {
    const Frame *frame = overlay->frame;
    return 0.5f + 0.5f * frame->look->flashes * oscillate(frame->seconds, cycles_per_second);
}

float hud_flourish(int ticks) {
    const float share = (float)ticks / FLOURISH_TICKS;
    return share * share * share;
}

float notice_presence(const Notice *notice) {
    const int edge = min_int(notice->age, notice->duration - notice->age);
    const float absence = 1 - clamp_float((float)edge / FADE_TICKS, 0, 1);
    return 1 - absence * absence;
}
