#include "view/actors/tow_line.h"

#include "sim/ships/hook_aim.h"
#include "sim/ships/swing.h"
#include "view/actors/common.h"

#define PAY_OUT_TICKS 3.0f // in which the claw is seen to fly
#define TWANG_TICKS 12.0f
#define TWANG_WIDTH 9.0f
#define SWEEP_DEGREES 150.0f
#define WARNING_TICKS 30.0f // before the line lets go by itself

enum { CABLE_PIECES = 14, SWEEP_PIECES = 12 };

typedef struct {
    Vec2 ship, claw;
    float age;
    Color color;
} Cable;

static bool find_cable(const Frame *frame, int index, Cable *cable) {
    const Player *player = &frame->world->players[index];
    const Vec2 ship = body_position(&player->body, frame->between_ticks);
    const float age = (float)player->line.age + frame->between_ticks;
    const Vec2 end = hook_line_end(frame->world, index, frame->between_ticks);
    *cable = (Cable){ship, vec2_lerp(ship, end, min_float(age / PAY_OUT_TICKS, 1)), age,
                     frame->palette.players[index]};
    return player->line.state != LINE_STOWED;
}

// It whips from side to side as it is thrown, and then snaps taut.
static Vec2 cable_point(const Cable *cable, int piece) {
    const float t = (float)piece / CABLE_PIECES;
    const float slack = max_float(1 - cable->age / TWANG_TICKS, 0);
    const float wave = angle_vector(180 * t).y * angle_vector(720 * t - 70 * cable->age).y;
    return vec2_add_scaled(vec2_lerp(cable->ship, cable->claw, t),
                           vec2_perp(vec2_direction(cable->ship, cable->claw)),
                           TWANG_WIDTH * slack * slack * wave);
}

static void draw_cable(Canvas *canvas, const Cable *cable) {
    for (int i = 0; i < CABLE_PIECES; i++)
        draw_line(canvas, cable_point(cable, i), cable_point(cable, i + 1), 5, INK);
    for (int i = 0; i < CABLE_PIECES; i++)
        draw_line(canvas, cable_point(cable, i), cable_point(cable, i + 1), 2.6f,
                  color_mix(cable->color, WHITE, i % 2 ? 0.75f : 0.1f));
}

// A band as wide as the load, which fades behind it.
static void draw_sweep(const Frame *frame, int index, const Cable *cable, BodyRef load) {
    const Vec2 offset = vec2_sub(cable->claw, cable->ship);
    const float radius = vec2_length(offset);
    if (radius > swing_radius(frame->world, index, load) + TILE / 2)
        return;
    const bool clockwise = frame->world->players[index].line.clockwise;
    const float width = 1.7f * body_view(frame->world, load)->shape.half.x;
    const float step = SWEEP_DEGREES / SWEEP_PIECES;
    for (int i = 0; i < SWEEP_PIECES; i++) {
        const float fade = 1 - (float)i / SWEEP_PIECES;
        const float from = angle_of(offset) + (clockwise ? -(float)(i + 1) : (float)i) * step;
        draw_arc(frame->canvas, cable->ship, radius, width * (0.3f + 0.7f * fade), from, step,
                 color_alpha(cable->color, 0.4f * fade * fade));
        draw_arc(frame->canvas, cable->ship, radius + width / 2, 1.5f, from, step,
                 color_alpha(color_mix(cable->color, WHITE, 0.6f), 0.9f * fade));
    }
}

static bool is_swinging(const Frame *frame, int index, BodyRef *load) {
    return frame->world->players[index].line.state == LINE_SWINGING &&
           hook_load(frame->world, index, load);
}

void tow_lines_draw_cables(const Frame *frame) {
    for (int i = 0; i < frame->world->setup.player_count; i++) {
        Cable cable;
        BodyRef load;
        if (!find_cable(frame, i, &cable))
            continue;
        if (is_swinging(frame, i, &load))
            draw_sweep(frame, i, &cable, load);
        draw_cable(frame->canvas, &cable);
    }
}

// The ring marks the load as the player's own, and runs down with the time that the line can hold.
static void draw_grip(const Frame *frame, int index, const Cable *cable, float radius) {
    const float whole = ship_stat(frame->world, index, STAT_SWING_TIME);
    const float left = max_float(whole - cable->age, 0);
    draw_arc(frame->canvas, cable->claw, radius, 4.5f, 0, 360, color_alpha(INK, 0.7f));
    draw_arc(frame->canvas, cable->claw, radius, 2.5f, -90, 360 * left / whole,
             left < WARNING_TICKS ? frame->palette.accent : cable->color);
}

void tow_lines_draw_claws(const Frame *frame) {
    for (int i = 0; i < frame->world->setup.player_count; i++) {
        Cable cable;
        BodyRef load;
        if (!find_cable(frame, i, &cable))
            continue;
        const Vec2 way = vec2_direction(cable.ship, cable.claw);
        const float radius =
            hook_load(frame->world, i, &load) ? body_view(frame->world, load)->shape.half.x : 0;
        if (is_swinging(frame, i, &load))
            draw_grip(frame, i, &cable, radius + 4);
        draw_sprite(frame->canvas, canvas_sprite(frame->canvas, "ships/hook_claw"),
                    (Pose){.center = vec2_add_scaled(cable.claw, way, -radius),
                           .degrees = angle_of(way),
                           .scale = {1.15f, 1.15f}});
    }
}
