#include "view/actors/gate_timer.h"

#include <stdio.h>

#include "sim/fixtures/door.h"

#define DIAL_RADIUS 8.6f
#define HURRY_COLOR RGB(0xff6a3au)
#define LAMP_PITCH 8.0f

enum { MAX_LAMPS = 64 }; // in each half of a row

typedef struct {
    Vec2 center;
    float ticks, share; // that are left
    Color color, tint;
} Stopwatch;

static void draw_stopwatch(Canvas *canvas, Stopwatch watch) {
    char seconds[16];
    snprintf(seconds, sizeof seconds, "%d", -floor_int(-watch.ticks / TICKS_PER_SECOND));
    draw_sprite(canvas, canvas_sprite(canvas, "obstacles/gate_timer"),
                (Pose){.center = watch.center, .tint = watch.tint});
    if (watch.share > 0)
        draw_arc(canvas, watch.center, DIAL_RADIUS, 2.6f, 270 - 360 * watch.share,
                 360 * watch.share, watch.color);
    draw_text(canvas, seconds, watch.center,
              (TextStyle){.size = watch.ticks > 9 * TICKS_PER_SECOND ? 8.0f : 12.0f,
                          .color = watch.tint,
                          .align = ALIGN_CENTER,
                          .bold = true});
}

// A door has its lock in the middle.
static Vec2 place_on(const ObstacleDef *def, const Shape *gate) {
    const Vec2 aside =
        gate->half.x >= gate->half.y ? vec2(0.75f * TILE, 0) : vec2(0, -0.75f * TILE);
    return obstacle_def_traits(def)->takes_key ? vec2_add(gate->center, aside) : gate->center;
}

// A row of lamps lies along each side of the doorway. They go out from the ends inward.
static void draw_lamps(Canvas *canvas, const Shape *doorway, Stopwatch watch) {
    const bool wide = doorway->half.x >= doorway->half.y;
    const Vec2 along = wide ? vec2(1, 0) : vec2(0, 1);
    const float half = wide ? doorway->half.x : doorway->half.y;
    const float aside = max_float((wide ? doorway->half.y : doorway->half.x) - 2, 0);
    const int lamps = clamp_int(round_int(half / LAMP_PITCH), 1, MAX_LAMPS);
    const float pitch = half / (float)lamps;
    for (int i = -lamps; i < lamps; i++) {
        const float out = (float)(i < 0 ? -1 - i : i);
        const float lit = clamp_float(watch.share * (float)lamps - out, 0.14f, 1);
        for (int side = -1; side <= 1; side += 2) {
            const Vec2 rail =
                vec2_add_scaled(doorway->center, vec2_perp(along), (float)side * aside);
            draw_line(canvas, vec2_add_scaled(rail, along, ((float)i + 0.15f) * pitch),
                      vec2_add_scaled(rail, along, ((float)i + 0.85f) * pitch), 2.6f,
                      color_alpha(watch.color, lit));
        }
    }
}

void gate_timer_draw(const Frame *frame, const Obstacle *gate, DrawPass pass) {
    const float time = (float)world_object(frame->world, gate->object)->time;
    if (time == 0)
        return;
    const bool runs = gate->active && (gate->time_left > 0 || gate->closing);
    const float ticks = runs ? max_float((float)gate->time_left - frame->between_ticks, 0) : time;
    const bool hurry = runs && ticks <= GATE_HURRY_TICKS;
    const Stopwatch watch = {place_on(obstacle_def(frame->world, gate), &gate->body.shape), ticks,
                             min_float(ticks / time, 1),
                             hurry          ? HURRY_COLOR
                             : gate->active ? frame->palette.good
                                            : WARNING_COLOR,
                             WHITE};
    // In an open doorway it lies on the floor, where the shadows are drawn.
    const bool on_floor = gate->active && gate->timer == 0;
    if (pass == PASS_SHADOW && gate->active)
        draw_lamps(frame->canvas, &gate->body.shape, watch);
    if (pass == (on_floor ? PASS_SHADOW : PASS_BODY))
        draw_stopwatch(frame->canvas, watch);
    if (pass == PASS_LIGHT && hurry)
        draw_glow(frame->canvas, watch.center, TILE,
                  color_alpha(HURRY_COLOR, 0.25f + 0.2f * frame->look->flashes *
                                                       oscillate(ticks / TICKS_PER_SECOND, 4)));
}

void gate_timer_draw_object(Canvas *canvas, const ObstacleDef *def, const LevelObject *object,
                            Color tint) {
    draw_stopwatch(canvas, (Stopwatch){place_on(def, &object->shape), (float)object->time, 1,
                                       color_alpha(WARNING_COLOR, (float)tint.a / 255), tint});
}
