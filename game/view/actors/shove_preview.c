#include "view/actors/shove_preview.h"

#include "base/math/angle.h"
#include "sim/contact/roll.h"
#include "sim/contact/slam.h"
#include "sim/ships/dash_aim.h"
#include "view/actors/common.h"

#define LOOK_AHEAD 1.7f // times the dash's distance, so that there is time to react
#define DASH_PITCH 11.0f
#define DASH_LENGTH 6.0f
#define CRAWL 50.0f // units a second at which the dashes move along the line

enum { SHOWN_LINKS = 3, SHOWN_REBOUNDS = 2 };

// `before` is the length of the line that this piece continues.
static void draw_dashes(const Frame *frame, Vec2 from, Vec2 to, float before, Color color) {
    const float length = vec2_distance(from, to);
    const float start =
        fmodf(frame->seconds * CRAWL + DASH_PITCH - fmodf(before, DASH_PITCH), DASH_PITCH) -
        DASH_PITCH;
    const Vec2 way = vec2_direction(from, to);
    for (int i = 0; start + (float)i * DASH_PITCH < length; i++) {
        const float at = start + (float)i * DASH_PITCH;
        if (at + DASH_LENGTH > 0)
            draw_line(frame->canvas, vec2_add_scaled(from, way, max_float(at, 0)),
                      vec2_add_scaled(from, way, min_float(at + DASH_LENGTH, length)), 1.6f, color);
    }
}

void shove_preview_draw_dashed(const Frame *frame, Vec2 from, Vec2 to, Color color) {
    draw_dashes(frame, from, to, 0, color);
}

// A ball's way is gold only when it ends in a pit or on a body. A ring marks where it would stop.
static Flight draw_roll(const Frame *frame, BodyRef ball, Vec2 velocity, Color plain, Color hot) {
    const Roll roll = roll_forecast(frame->world, ball, velocity, SHOWN_REBOUNDS);
    const float radius = body_view(frame->world, ball)->shape.half.x;
    const Color color = roll.met.sort == MEETS_NOTHING ? plain : hot;
    float length = 0;
    for (const RollStep *step = roll.steps; step < roll.steps + roll.count; step++) {
        draw_dashes(frame, step->from, step->to, length, color);
        length += vec2_distance(step->from, step->to);
        const Vec2 touch = vec2_add_scaled(step->to, step->rebound, -radius);
        const Vec2 half = vec2_scale(vec2_perp(step->rebound), 8);
        if (!vec2_is_zero(half))
            draw_line(frame->canvas, vec2_sub(touch, half), vec2_add(touch, half), 3, color);
    }
    const Vec2 end = roll.steps[roll.count - 1].to;
    if (roll.stops)
        draw_arc(frame->canvas, end, radius - 1, 1.2f, 0, 360, color);
    return (Flight){roll.met, end, roll.velocity, -vec2_dot(roll.velocity, roll.met.hit.normal)};
}

// A bar across the point of impact, which is longer for a harder slam.
static void draw_impact(const Frame *frame, const Shape *shape, const Flight *flight, Color color) {
    const Vec2 normal = flight->met.hit.normal, point = contact_point(shape, normal);
    const Vec2 half = vec2_scale(vec2_perp(normal), 4 + flight->speed);
    draw_arc(frame->canvas, shape->center, shape->half.x - 1, 1.2f, 0, 360, color);
    draw_line(frame->canvas, vec2_sub(point, half), vec2_add(point, half), 3, color);
    draw_glow(frame->canvas, point, 8 + flight->speed, color_alpha(color, 0.6f));
}

void shove_preview_draw_flight(const Frame *frame, BodyRef body, Vec2 velocity, Color color) {
    const World *world = frame->world;
    if (!frame->look->shove_preview)
        return;
    for (int link = 0; link < SHOWN_LINKS && vec2_length(velocity) >= MIN_SHOVE_SPEED; link++) {
        const Body *flier = body_view(world, body);
        const bool rolls = slam_rolls(world, body);
        const float drag = link > 0 && body.list == LIST_ENEMIES ? SCATTER_DRAG : SHOVE_DRAG;
        Color hot = frame->palette.accent;
        hot.a = color.a;
        const Flight flight = rolls ? draw_roll(frame, body, velocity, color, hot)
                                    : flight_forecast(world, body, velocity, drag);
        const Shape end = shape_at(flier->shape, flight.end);
        const bool slams = flight.met.sort != MEETS_NOTHING && flight.speed > MIN_SLAM_SPEED;
        if (!rolls)
            shove_preview_draw_dashed(frame, body_position(flier, frame->between_ticks), flight.end,
                                      slams ? hot : color_alpha(color, 0.55f));
        if (flight.met.sort == MEETS_PIT)
            draw_arc(frame->canvas, flight.end, end.half.x / 2, 2.5f, 0, 360, hot);
        else if (slams && flight.met.sort == MEETS_WALL)
            draw_impact(frame, &end, &flight, hot);
        if (!slams || flight.met.sort != MEETS_BODY)
            return;
        const Body *struck = body_view(world, flight.met.body);
        draw_arc(frame->canvas, body_position(struck, frame->between_ticks),
                 struck->shape.half.x + 3, 1.4f, 0, 360, hot);
        velocity =
            slam_passed_on(world, body, flight.met.body, flight.velocity, flight.met.hit.normal);
        body = flight.met.body;
        color = color_alpha(color, 0.75f);
    }
}

void shove_preview_draw_brackets(const Frame *frame, BodyRef body, Vec2 way, Color color) {
    const Body *shoved = body_view(frame->world, body);
    for (int side = -1; side <= 1; side += 2)
        draw_arc(frame->canvas, body_position(shoved, frame->between_ticks),
                 shoved->shape.half.x + 5, 2, angle_of(way) + 180 + (float)side * 55 - 40, 80,
                 color);
}

void shove_preview_draw_shove(const Frame *frame, int player, BodyRef body, Vec2 way, Color color) {
    const float speed = slam_shove_speed(frame->world, body, 1, player);
    if (speed == 0 || vec2_is_zero(way))
        return;
    shove_preview_draw_brackets(frame, body, way, color);
    shove_preview_draw_flight(frame, body, vec2_scale(way, speed), color);
}

void shove_preview_draw(const Frame *frame, int player) {
    const DashAim aim = dash_aim(frame->world, player, LOOK_AHEAD);
    if (!aim.hits || !actor_is_visible(frame, &body_view(frame->world, aim.body)->shape))
        return;
    // It is at its brightest once the dash would really get there.
    const float strength =
        aim.along <= 1 ? 0.9f : 0.5f * (LOOK_AHEAD - aim.along) / (LOOK_AHEAD - 1) + 0.1f;
    shove_preview_draw_shove(frame, player, aim.body, aim.shove,
                             color_alpha(frame->palette.players[player], strength));
}
