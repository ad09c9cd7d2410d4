#include "view/actors/traps.h"

#include "base/math/angle.h"
#include "sim/ships/traps.h"
#include "view/actors/common.h"

#define FROST_COLOR RGB(0xbfe8ffu)
#define GROW_TICKS 6.0f
#define FADE_TICKS 24.0f

enum { MINE_FINS = 3, FLAKE_ARMS = 6 };

static float presence(const Trap *trap) {
    return min_float(min_float((float)(trap->age + 1) / GROW_TICKS, (float)trap->life / FADE_TICKS),
                     1);
}

// It has its ship's colour and three fins, so that it is not taken for an enemy's.
static void draw_mine(const Frame *frame, const Trap *trap, float seconds) {
    const Color color = frame->palette.players[trap->player];
    const float size = presence(trap), ripple = fmodf(seconds * 1.2f, 1);
    for (int i = 0; i < MINE_FINS; i++) {
        const Vec2 tip = vec2_add_scaled(
            trap->position, angle_vector(60 * seconds + 360 * (float)i / MINE_FINS), 11 * size);
        draw_line(frame->canvas, trap->position, tip, 6 * size, INK);
        draw_line(frame->canvas, trap->position, tip, 3 * size, color);
    }
    draw_disc(frame->canvas, trap->position, 7 * size, INK);
    draw_arc(frame->canvas, trap->position, 5 * size, 1.6f, 0, 360, color);
    if (trap->age < MINE_ARMING_TICKS)
        return;
    draw_disc(frame->canvas, trap->position, 2.4f * size, WHITE);
    draw_arc(frame->canvas, trap->position, lerp_float(8, MINE_SENSOR_RADIUS, ripple), 1.2f, 0, 360,
             color_alpha(color, 0.6f * size * (1 - ripple)));
}

static void draw_flames(const Frame *frame, const Trap *trap, float seconds) {
    const float size = presence(trap);
    const Shape fire = shape_circle(trap->position, 0.8f * trap->radius * size);
    draw_glow(frame->canvas, trap->position, 1.5f * trap->radius,
              color_alpha(FIRE_COLOR, 0.4f * size));
    if (size > 0.3f)
        actor_draw_fire(frame, &fire, seconds);
}

static void draw_frost(const Frame *frame, const Trap *trap) {
    const float size = presence(trap);
    draw_glow(frame->canvas, trap->position, 1.5f * trap->radius,
              color_alpha(RGB(0x5ab8ffu), 0.4f * size));
    for (int i = 0; i < FLAKE_ARMS; i++) {
        const Vec2 way = angle_vector(trap->position.x + 360 * (float)i / FLAKE_ARMS);
        const Vec2 fork = vec2_add_scaled(trap->position, way, 6 * size);
        const Color color = color_alpha(FROST_COLOR, 0.8f * size);
        draw_line(frame->canvas, trap->position, vec2_add_scaled(trap->position, way, 11 * size),
                  1.2f, color);
        draw_line(frame->canvas, fork, vec2_add_scaled(fork, vec2_rotate(way, 50), 4 * size), 1,
                  color);
    }
}

void traps_draw(const Frame *frame) {
    for (int i = 0; i < frame->world->traps.count; i++) {
        const Trap *trap = &frame->world->traps.items[i];
        const Shape area = shape_circle(trap->position, trap->radius);
        // By its place and not its slot, which changes as older ones go.
        const float seconds = frame->seconds + 0.013f * fabsf(trap->position.x + trap->position.y);
        if (!actor_is_visible(frame, &area))
            continue;
        if (trap->type == TRAP_MINE)
            draw_mine(frame, trap, seconds);
        else if (trap->type == TRAP_FLAMES)
            draw_flames(frame, trap, seconds);
        else
            draw_frost(frame, trap);
    }
}
