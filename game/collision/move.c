// Bodies moving among walls. The goal of a move is pushed out of the first wall on the way there,
// the body goes as far as that wall, and sets off for the new goal. It only ever travels along
// swept paths, so it cannot cross a wall or leave by the far side.
#include "collision/axis.h"
#include "collision/wall_search.h"

#define BURIED_DEPTH 1.0f // only what was put inside a wall is this deep in it

static bool is_flat(Vec2 normal) {
    return normal.x == 0 || normal.y == 0;
}

static bool runs_into(const Shape *body, Vec2 motion, const Shape *wall, Hit *hit) {
    return shape_sweep(body, motion, wall, hit) && vec2_dot(motion, hit->normal) < 0;
}

static bool core_runs_into(const Shape *body, Vec2 motion, const Shape *wall, Hit *hit) {
    Shape core = *body;
    core.half = vec2_sub(body->half, vec2(WALL_SKIN, WALL_SKIN));
    return runs_into(&core, motion, wall, hit);
}

// Running into a face always blocks. A corner or a curve may be just the next piece of the wall
// that the body is sliding along, so it blocks only if it would stop a body one skin smaller.
static bool blocks(const Shape *body, Vec2 motion, const Shape *wall, Hit *hit) {
    if (!shape_sweep(body, motion, wall, hit))
        return false;
    const Vec2 offset = vec2_sub(vec2_add_scaled(body->center, motion, hit->t), wall->center);
    const Vec2 both = vec2_add(body->half, wall->half);
    const Vec2 overlap = vec2_sub(both, vec2_abs(offset));

    // Corner to corner. The core arrives later, which lets a face beside it take the hit instead.
    if (max_float(overlap.x, overlap.y) <= WALL_SKIN)
        return core_runs_into(body, motion, wall, hit);
    // Within a skin of level, a curve counts as a face, or seams would deflect round bodies.
    if (min_float(overlap.x, overlap.y) <= WALL_SKIN)
        hit->normal = box_exit(offset, both).normal;

    Hit unused;
    return vec2_dot(motion, hit->normal) < 0 &&
           (is_flat(hit->normal) || core_runs_into(body, motion, wall, &unused));
}

int walls_sweep(const WallFilter *filter, const Shape *shape, Vec2 motion, Hit *hit) {
    return walls_first(filter, shape, motion, blocks, hit);
}

bool wall_runs_into(const Shape *wall, Vec2 motion, const Shape *shape, Hit *hit) {
    Shape core = *wall;
    core.half = vec2_sub(wall->half, vec2(MOVING_WALL_SKIN, MOVING_WALL_SKIN));
    return runs_into(shape, vec2_negate(motion), &core, hit) &&
           !(hit->inside && shape_separation(shape, &core).depth > BURIED_DEPTH);
}

static Vec2 without_part_into(Vec2 v, Vec2 normal) {
    return vec2_add_scaled(v, normal, -min_float(vec2_dot(v, normal), 0));
}

// Sliding back into an earlier wall, or against the way the body wants to go, is what makes corners
// jitter. It stops instead.
static bool is_wedged(const WallContact *earlier, int count, Vec2 wanted, Vec2 slide) {
    const float rounding = 1e-4f * (fabsf(slide.x) + fabsf(slide.y));
    for (int i = 0; i < count; i++)
        if (vec2_dot(slide, earlier[i].contact.normal) < -rounding)
            return true;
    return vec2_dot(slide, wanted) <= 0;
}

// Sets one coordinate rather than adding to it, so that the body rests exactly on the face.
static Vec2 against_face(Vec2 center, const Shape *body, const Shape *wall, Vec2 normal) {
    if (normal.y == 0)
        center.x = wall->center.x + normal.x * (wall->half.x + body->half.x);
    else
        center.y = wall->center.y + normal.y * (wall->half.y + body->half.y);
    return center;
}

// False for a body that is boxed in where it does not fit.
static bool leave_walls(const WallFilter *filter, Shape *body, Move *move) {
    const int wall = walls_deepest(filter, body).wall;
    if (wall == NO_WALL)
        return true;
    const Vec2 way_out = walls_escape(filter, body);
    if (vec2_is_zero(way_out))
        return false;
    body->center = vec2_add(body->center, way_out);
    const Contact contact = {vec2_normalize(way_out), vec2_length(way_out)};
    move->contacts[move->contact_count++] = (WallContact){wall, contact};
    return true;
}

// Takes the body up to the wall, and returns its goal pushed out of that wall.
static Vec2 meet_wall(Shape *body, Vec2 goal, const Shape *wall, Hit hit, float depth) {
    body->center = vec2_lerp(body->center, goal, hit.t);
    if (!is_flat(hit.normal))
        return vec2_add_scaled(goal, hit.normal, depth);
    body->center = against_face(body->center, body, wall, hit.normal);
    return against_face(goal, body, wall, hit.normal);
}

static void slide(const WallFilter *filter, Shape *body, Vec2 motion, Move *move) {
    const WallContact *earlier = move->contacts + move->contact_count;
    Vec2 goal = vec2_add(body->center, motion);
    for (int turns = 0; move->contact_count < MOVE_MAX_CONTACTS; turns++) {
        const Vec2 rest = vec2_sub(goal, body->center);
        if (is_wedged(earlier, turns - 1, motion, rest))
            return;
        Hit hit;
        const int wall = walls_sweep(filter, body, rest, &hit);
        if (wall == NO_WALL || hit.t == 1) {
            body->center = goal;
            return;
        }
        const float depth = -vec2_dot(rest, hit.normal) * (1 - hit.t);
        goal = meet_wall(body, goal, wall_shape(filter, wall), hit, depth);
        move->contacts[move->contact_count++] = (WallContact){wall, {hit.normal, depth}};
    }
}

// What `slide` comes to when there is no wall. A motion that is lost in rounding moves nothing.
static Move move_freely(Vec2 center, Vec2 motion) {
    const Vec2 goal = vec2_add(center, motion);
    const Vec2 end = is_wedged(NULL, 0, motion, vec2_sub(goal, center)) ? center : goal;
    return (Move){.center = end, .push = vec2_sub(end, goal)};
}

Move walls_move(const WallFilter *filter, const Shape *body, Vec2 motion) {
    if (!walls_near(filter->walls, body, motion))
        return move_freely(body->center, motion);
    Move move = {0};
    Shape moved = *body;
    if (leave_walls(filter, &moved, &move)) {
        const Vec2 start = moved.center;
        slide(filter, &moved, motion, &move);
        // In a tight wedge, the skins and roundings of several walls could add up tick by tick.
        if (move.contact_count > 0 && walls_overlap(filter, &moved))
            moved.center = start;
    }
    move.center = moved.center;
    move.push = vec2_sub(moved.center, vec2_add(body->center, motion));
    return move;
}

Vec2 move_slide(const Move *move, Vec2 velocity) {
    Vec2 left = velocity;
    for (int i = 0; i < move->contact_count; i++) {
        left = without_part_into(left, move->contacts[i].contact.normal);
        if (is_wedged(move->contacts, i, velocity, left))
            return vec2(0, 0);
    }
    return left;
}
