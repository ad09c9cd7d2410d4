#include "view/death/marks.h"

#include "view/actors/drawable.h"
#include "view/draw_math.h"

#define BRACKET_GAP 6.0f
#define SEEKER_TICKS 24.0f // a ring closes on a bullet over these last ticks
#define RIPPLE_SECONDS 0.7f

enum { VICTIM_TRAIL_TICKS = 60 };

typedef struct {
    Canvas *canvas;
    float line; // the width of a thin line, in world units
} Pen;

static void stroke(Canvas *canvas, const Threat *area, float width, Color color) {
    const Vec2 from = area->shape.center, to = vec2_add(from, area->reach);
    const float radius = area->shape.half.x;
    if (area->shape.type == SHAPE_RECT) {
        draw_rect_outline(canvas, aabb_grown(shape_bounds(&area->shape), width / 2), width, color);
        return;
    }
    const float degrees = angle_of(area->reach);
    const Vec2 side = vec2_scale(angle_vector(degrees + 90), radius);
    draw_arc(canvas, from, radius, width, degrees + 90, 180, color);
    draw_arc(canvas, to, radius, width, degrees - 90, 180, color);
    if (vec2_is_zero(area->reach))
        return;
    draw_line(canvas, vec2_add(from, side), vec2_add(to, side), width, color);
    draw_line(canvas, vec2_sub(from, side), vec2_sub(to, side), width, color);
}

// The dark rim keeps the outline clear on any art, and in any palette.
static void outline(Pen pen, const Threat *area, Color color) {
    stroke(pen.canvas, area, 6.4f * pen.line, color_alpha(INK, 0.8f * (float)color.a / 255));
    stroke(pen.canvas, area, 3.2f * pen.line, color);
}

static void fill(Pen pen, const Shape *shape, Color color) {
    if (shape->type == SHAPE_RECT)
        draw_rect(pen.canvas, shape_bounds(shape), color);
    else
        draw_disc(pen.canvas, shape->center, shape->half.x, color);
}

static void draw_brackets(Pen pen, const Shape *shape, Color color) {
    const Vec2 half = vec2(shape->half.x + BRACKET_GAP, shape->half.y + BRACKET_GAP);
    const float arm = min_float(0.5f * min_float(half.x, half.y), 14), width = 2.4f * pen.line;
    for (int i = 0; i < 4; i++) {
        const Vec2 sign = vec2(i % 2 ? 1 : -1, i / 2 ? 1 : -1);
        const Vec2 corner = vec2_add(shape->center, vec2(sign.x * half.x, sign.y * half.y));
        draw_line(pen.canvas, corner, vec2(corner.x - sign.x * arm, corner.y), width, color);
        draw_line(pen.canvas, corner, vec2(corner.x, corner.y - sign.y * arm), width, color);
    }
}

static void draw_victim_trail(Pen pen, const Spotlight *spotlight, Color color) {
    const int last = floor_int(spotlight->time);
    for (int moment = max_int(last - VICTIM_TRAIL_TICKS, 0); moment <= last; moment++) {
        const Vec2 at = spotlight->trace->moments[moment].victim.center;
        const float fade = 1 - (spotlight->time - (float)moment) / (VICTIM_TRAIL_TICKS + 1);
        if (moment % 2 == 0 && vec2_distance(at, spotlight->now.victim.center) > SHIP_HALF)
            draw_disc(pen.canvas, at, 2 * pen.line, color_alpha(color, 0.8f * fade));
    }
}

static void draw_bullet_path(Pen pen, const Spotlight *spotlight, Color color) {
    const Shape *bullet = &spotlight->now.threat.shape;
    for (int moment = spotlight->trace->threat_from; (float)moment < spotlight->time; moment++) {
        const Vec2 from = spotlight->trace->moments[moment].threat.shape.center;
        const float next = min_float((float)moment + 1, spotlight->time);
        draw_line(pen.canvas, from, trace_at(spotlight->trace, next).threat.shape.center,
                  2 * pen.line, color_alpha(color, 0.75f));
    }
    // A bullet is small, so a ring tells it from the others until the camera is close.
    const float far = 1 - spotlight_nearness(spotlight, SEEKER_TICKS);
    draw_arc(pen.canvas, bullet->center, bullet->half.x + 9 * far, 1.6f * pen.line, 0, 360,
             color_alpha(WHITE, far));
}

static void draw_threat(Pen pen, const Spotlight *spotlight, Color danger) {
    const Threat *threat = &spotlight->now.threat;
    const Harm harm = spotlight->defeat->blow.harm;
    // A blast or a beam does not hurt until the end, so its outline is faint before that.
    const bool pending = harm == HARM_SHELL || harm == HARM_EXPLOSION || harm == HARM_BEAM;
    const float strength = pending ? lerp_float(0.25f, 1, spotlight_nearness(spotlight, 12)) : 1;
    if (harm == HARM_BULLET)
        draw_bullet_path(pen, spotlight, danger);
    else if (harm != HARM_BEAM)
        fill(pen, &threat->shape, color_alpha(danger, 0.22f * spotlight_nearness(spotlight, 12)));
    outline(pen, threat, color_alpha(color_mix(danger, WHITE, 0.3f), strength));
}

static void draw_contact(Pen pen, const DeathMoment *contact, float held, float flashes) {
    const Vec2 point = threat_nearest(&contact->threat, contact->victim.center);
    const float rest = max_float(1 - held / RIPPLE_SECONDS, 0);
    draw_arc(pen.canvas, point, 4 + 40 * (1 - rest * rest), 4 * pen.line, 0, 360,
             color_alpha(WHITE, rest * flashes));
}

void death_marks_draw(const Spotlight *spotlight, const Frame *frame, float line, float held) {
    const Pen pen = {frame->canvas, line / frame->lens.scale};
    const Color color = spotlight_victim_color(spotlight, &frame->palette);
    const Threat victim = {.shape = spotlight->now.victim};
    draw_victim_trail(pen, spotlight, color);
    fill(pen, &victim.shape, color_alpha(INK, 0.45f));
    fill(pen, &victim.shape, color_alpha(color, 0.3f));
    if (spotlight->has_killer)
        draw_brackets(pen, &spotlight->killer, frame->palette.danger);
    if (spotlight->has_threat)
        draw_threat(pen, spotlight, frame->palette.danger);
    outline(pen, &victim, color_mix(color, WHITE, 0.3f));
    if (spotlight->has_threat && held > 0)
        draw_contact(pen, &spotlight->now, held, frame->look->flashes);
}
