#include "view/death/tags.h"

#include "collision/contact.h"
#include "view/actors/drawable.h"
#include "view/draw_math.h"
#include "view/panels.h"

#define TAG_HALF_HEIGHT 13.0f
#define ARROW_ROOM 26.0f
#define SHIP_CLEARANCE 32.0f // from a ship's centre, in world units
#define APPEAR_TICKS 14.0f   // the hitboxes are named over these last ticks

enum { MAX_TAGS = 3, TURNS = 12 };

// Its coordinates are pixels divided by the tags' scale.
typedef struct {
    Canvas *canvas;
    Lens world; // from the world to these coordinates
    Aabb stage;
    Aabb taken[MAX_TAGS + 1]; // by the ship, and the tags so far
    int taken_count;
} Board;

typedef struct {
    const char *text;
    Color color;
    Shape subject; // in the world
    Vec2 way;      // the side of it on which the tag would rather be
    float gap;     // in world units
} Callout;

static Shape on_board(const Board *board, Shape shape) {
    return (Shape){shape.type, lens_to_pixel(board->world, shape.center),
                   vec2_scale(shape.half, board->world.scale)};
}

// How far a rect of this half size reaches from its centre along `way`.
static float reach_along(Vec2 half, Vec2 way) {
    return 1 / max_float(fabsf(way.x) / half.x, fabsf(way.y) / half.y);
}

// Pulls a tag straight toward the middle, so that it stays in the direction of its subject.
static Vec2 pulled_on_stage(const Board *board, Vec2 center, Vec2 half) {
    const Aabb area = aabb_grown(board->stage, -ARROW_ROOM);
    const Vec2 middle = vec2_lerp(area.min, area.max, 0.5f);
    const Vec2 room = vec2_sub(vec2_sub(area.max, middle), half), out = vec2_sub(center, middle);
    return vec2_is_zero(out) ? center
                             : vec2_add_scaled(middle, out, min_float(reach_along(room, out), 1));
}

static Aabb place_beside(const Board *board, const Callout *tag, Vec2 half, Vec2 way) {
    const Shape subject = on_board(board, tag->subject);
    const float edge = subject.type == SHAPE_RECT ? reach_along(subject.half, way) : subject.half.x;
    const Vec2 center = vec2_add_scaled(
        subject.center, way, edge + tag->gap * board->world.scale + reach_along(half, way));
    const Shape box = shape_rect(pulled_on_stage(board, center, half), half);
    return shape_bounds(&box);
}

static bool is_free(const Board *board, Aabb box) {
    for (int i = 0; i < board->taken_count; i++)
        if (aabb_overlap(board->taken[i], aabb_grown(box, 4)))
            return false;
    return true;
}

// Turns ever further to either side of the tag's own way, until it covers nothing that matters.
static Aabb place(Board *board, const Callout *tag, Vec2 half) {
    Aabb box = place_beside(board, tag, half, tag->way);
    for (int turn = 1; turn < TURNS && !is_free(board, box); turn++) {
        const int steps = turn % 2 ? (turn + 1) / 2 : -turn / 2;
        box = place_beside(board, tag, half, vec2_rotate(tag->way, 360.0f / TURNS * (float)steps));
    }
    return board->taken[board->taken_count++] = box;
}

static void draw_tag(Board *board, Callout tag) {
    if (!tag.text || tag.color.a == 0)
        return;
    Canvas *canvas = board->canvas;
    const TextStyle style = {.size = 18,
                             .color = color_alpha(INK, (float)tag.color.a / 255),
                             .align = ALIGN_CENTER,
                             .bold = true};
    const Vec2 half = vec2(measure_text(canvas, tag.text, style) / 2 + 11, TAG_HALF_HEIGHT);
    const Aabb box = place(board, &tag, half);
    const Vec2 center = vec2_lerp(box.min, box.max, 0.5f);
    const Shape subject = on_board(board, tag.subject);
    const Vec2 target = shape_nearest(&subject, center), way = vec2_direction(center, target);
    const Vec2 start =
        vec2_is_zero(way) ? center : vec2_add_scaled(center, way, reach_along(half, way));
    if (aabb_overlap(board->stage, aabb_of_point(target)))
        draw_line(canvas, start, target, 1.6f, tag.color);
    else
        draw_sprite(canvas, canvas_sprite(canvas, "ui/marker"),
                    (Pose){vec2_add_scaled(start, way, ARROW_ROOM * 0.6f), angle_of(way),
                           .tint = tag.color});
    draw_slant(canvas, box, tag.color);
    draw_text(canvas, tag.text, center, style);
}

static Vec2 way_or_up(Vec2 from, Vec2 to) {
    return vec2_distance(from, to) < 1 ? vec2(0, -1) : vec2_direction(from, to);
}

// A beam is tagged a little way back from the ship.
static Shape threat_subject(const DeathMoment *moment) {
    const Threat *threat = &moment->threat;
    const Vec2 along = vec2_normalize(threat->reach);
    const float to_ship = vec2_dot(vec2_sub(moment->victim.center, threat->shape.center), along);
    return shape_at(threat->shape, vec2_add_scaled(threat->shape.center, along,
                                                   max_float(to_ship - 1.5f * TILE, 0)));
}

void death_tags_draw(const Spotlight *spotlight, const Frame *frame, Aabb stage, float scale,
                     TagTexts texts) {
    const Shape *victim = &spotlight->now.victim;
    Board board = {.canvas = frame->canvas,
                   .world = {frame->lens.origin, frame->lens.scale / scale},
                   .stage = {vec2_scale(stage.min, 1 / scale), vec2_scale(stage.max, 1 / scale)}};
    const Shape ship = on_board(&board, shape_circle(victim->center, 1.3f * SHIP_HALF));
    board.taken[board.taken_count++] = shape_bounds(&ship);
    canvas_set_lens(frame->canvas, (Lens){.scale = scale});

    const Color danger = color_mix(frame->palette.danger, WHITE, 0.3f);
    if (spotlight->has_killer)
        draw_tag(&board, (Callout){texts.killer, danger, spotlight->killer,
                                   way_or_up(victim->center, spotlight->killer.center), 12});

    // These take their sides from the contact, so that they hold still.
    const DeathMoment *contact = &spotlight->trace->moments[spotlight->trace->length];
    const Vec2 away = spotlight->has_threat
                          ? way_or_up(contact->threat.shape.center, contact->victim.center)
                          : vec2(0, -1);
    const float opacity = min_float(2 * spotlight_nearness(spotlight, APPEAR_TICKS), 1);
    const bool beam = !vec2_is_zero(contact->threat.reach);
    draw_tag(&board,
             (Callout){texts.victim,
                       color_alpha(spotlight_victim_color(spotlight, &frame->palette), opacity),
                       *victim, vec2_rotate(away, beam ? 60 : 0),
                       max_float(SHIP_CLEARANCE - victim->half.x, 12)});
    if (spotlight->has_threat)
        draw_tag(&board, (Callout){texts.threat, color_alpha(danger, opacity),
                                   threat_subject(&spotlight->now), vec2_rotate(away, -120), 18});
}
