#include "view/places/pads.h"

#include "sim/fixtures/checkpoint.h"
#include "sim/fixtures/teleporter.h"
#include "view/actors/common.h"
#include "view/places/places.h"

#define DRAWN_RADIUS 18.0f // the sizes below are for a teleporter of this radius
#define IDLE_COLOR RGB(0x6b7690u)

enum { SWIRL_ARMS = 3, MOST_PIPS = 9 };

// None is near the pink of enemy fire. Channel 0 is that of a teleporter with no link.
Color channel_color(int channel) {
    static const uint32_t COLORS[] = {0xdfe8f8, 0x3fc8ff, 0xffa62e, 0xb48cff, 0xb6f04a, 0xfff07a};
    return RGB(COLORS[channel % COUNT_OF(COLORS)]);
}

SpriteId channel_symbol(const Canvas *canvas, int channel) {
    static const char *const NAMES[] = {"ring", "triangle", "square", "cross",
                                        "bars", "star",     "moon"};
    return art_named(canvas, "obstacles/channel_", NAMES[channel % COUNT_OF(NAMES)]);
}

// Rings that sink toward the middle, and arms that turn, show that it takes what comes.
static void draw_vortex(Canvas *canvas, Vec2 center, float unit, float seconds, Color color) {
    draw_glow(canvas, center, 36 * unit, color_alpha(color, 0.4f + 0.08f * oscillate(seconds, 1)));
    for (int i = 0; i < SWIRL_ARMS; i++) {
        const float share = (float)i / SWIRL_ARMS, age = fmodf(seconds * 0.8f + share, 1);
        draw_arc(canvas, center, (14 - 8 * age) * unit, 1.1f * unit, 0, 360,
                 color_alpha(color, 2 * age * (1 - age)));
        draw_arc(canvas, center, 15.3f * unit, 2 * unit, 360 * (fmodf(seconds * 0.6f, 1) + share),
                 62, color_alpha(WHITE, 0.75f));
    }
}

// Four marks that point outward: things only come out here.
static void draw_exit_marks(Canvas *canvas, Vec2 center, float unit, Color color) {
    for (int i = 0; i < 4; i++) {
        const Vec2 out = angle_vector(90 * (float)i), side = {-out.y, out.x};
        const Vec2 base = vec2_add_scaled(center, out, 10.5f * unit);
        const Vec2 points[] = {vec2_add_scaled(base, side, -4 * unit),
                               vec2_add_scaled(base, out, 6 * unit),
                               vec2_add_scaled(base, side, 4 * unit)};
        draw_convex(canvas, points, COUNT_OF(points), color);
    }
}

void teleporter_draw_details(const Frame *frame, const Obstacle *teleporter, bool light) {
    Canvas *canvas = frame->canvas;
    const Shape *shape = &teleporter->body.shape;
    const float unit = min_float(shape->half.x, shape->half.y) / DRAWN_RADIUS;
    const int channel = places_channel(frame->places, teleporter->object);
    const bool sends = teleporter_destination(frame->world, teleporter) != NULL;
    const bool running = sends && !teleporter->stopped;
    const Color hue = channel_color(channel);
    if (light) {
        if (running)
            draw_vortex(canvas, shape->center, unit, frame->seconds, hue);
        return;
    }
    const Color color = running ? hue : color_mix(IDLE_COLOR, hue, sends ? 0.3f : 0.7f);
    if (running) {
        draw_disc(canvas, shape->center, 13.4f * unit, color_mix(INK, hue, 0.22f));
        draw_arc(canvas, shape->center, 15.3f * unit, 2.2f * unit, 0, 360, color);
    }
    for (int i = 0; sends && !running && i < 8; i++)
        draw_arc(canvas, shape->center, 15.3f * unit, 2 * unit, 45 * (float)i + 11, 23,
                 color_alpha(color, 0.7f));
    if (!sends)
        draw_exit_marks(canvas, shape->center, unit, color);
    draw_sprite(canvas, channel_symbol(canvas, channel),
                (Pose){.center = shape->center,
                       .scale = {unit, unit},
                       .tint = running ? color_mix(color, WHITE, 0.55f) : color});
}

// One segment of the rim for each life. Many lives make one arc, which shrinks.
static void draw_lives(const Frame *frame, const Shape *shape, int lives, int left, Color color) {
    const float size = min_float(shape->half.x, shape->half.y);
    const float radius = 0.84f * size, width = 0.13f * size, step = 360 / (float)lives;
    for (int i = 0; lives <= MOST_PIPS && i < left; i++)
        draw_arc(frame->canvas, shape->center, radius, width, step * (float)i - 81, step - 18,
                 color);
    if (lives > MOST_PIPS)
        draw_arc(frame->canvas, shape->center, radius, width, -90, step * (float)left, color);
}

void checkpoint_draw_details(const Frame *frame, const Obstacle *checkpoint, bool light) {
    const Shape *shape = &checkpoint->body.shape;
    const int lives = world_object(frame->world, checkpoint->object)->lives;
    const int left = checkpoint_lives_left(frame->world, checkpoint);
    const Color color = checkpoint->active ? frame->palette.good : RGB(0xb4c2ddu);
    if (light && left != 0) {
        const float age = fmodf(frame->seconds * 0.6f, 1);
        draw_arc(frame->canvas, shape->center, shape->half.x * (0.9f + 0.7f * age), 1.6f, 0, 360,
                 color_alpha(color, (checkpoint->active ? 0.6f : 0.25f) * (1 - age)));
        if (checkpoint->active)
            draw_glow(frame->canvas, shape->center, 2 * shape->half.x, color_alpha(color, 0.35f));
    } else if (!light && left == 0) {
        draw_disc(frame->canvas, shape->center, 0.95f * shape->half.x, color_alpha(INK, 0.6f));
    } else if (!light && left == NO_LIMIT) {
        draw_lives(frame, shape, MOST_PIPS + 1, MOST_PIPS + 1, color);
    } else if (!light) {
        draw_lives(frame, shape, lives, left, color);
    }
}
