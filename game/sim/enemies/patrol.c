#include "sim/enemies/patrol.h"

#include "level/paths.h"
#include "sim/contact/steering.h"
#include "sim/enemies/paths.h"
#include "sim/state/timers.h"

#define RIDING_SPEED (2 * TILE / TICKS_PER_SECOND) // of a kind that has no speed of its own
#define LEAST_ACCELERATION 0.2f
#define SPEED_GAINED_PER_TICK 0.125f // as a share, so that a fast patrol can take its corners
#define ARRIVED 3.0f
#define CROWDED_ARRIVAL 4.0f // in its own radii: near enough, when others stand on the point
#define LOOK_AHEAD (1.5f * TILE)
#define CORNER_ROOM 4.0f // by which it may overshoot a right angle
#define CRAWL 0.25f      // units a tick

enum {
    HUNT_TICKS = 4 * TICKS_PER_SECOND,
    GIVE_UP_TICKS = TICKS_PER_SECOND,
    HINDERED_TICKS = 15,
    PLAN_EVERY_TICKS = 8,
    SEARCH_EVERY_TICKS = 3 * PLAN_EVERY_TICKS,
};

// The stretch of the path that an enemy is on.
typedef struct {
    const LevelPath *path;
    Vec2 from, to;
    Vec2 after;  // the point beyond `to`, or `from` at an end
    bool at_end; // `to` is where it rests
} Leg;

static const LevelPath *path_of(const World *world, const Enemy *enemy) {
    return object_path(world->level, world_object(world, enemy->object));
}

static bool find_leg(const World *world, const Enemy *enemy, Leg *leg) {
    const LevelPath *path = path_of(world, enemy);
    if (!enemy->patrol.follows || !path)
        return false;
    const PathPoint *points = path_points(world->level, path);
    const int last = path->point_count - 1, step = enemy->patrol.backward ? -1 : 1;
    const int next = clamp_int(enemy->patrol.next, step > 0, last - (step < 0));
    const bool at_end = next == 0 || next == last;
    const int after = !at_end ? next + step : !path->loop ? next - step : next == 0 ? last - 1 : 1;
    *leg = (Leg){path, points[next - step].at, points[next].at, points[after].at, at_end};
    return true;
}

bool patrol_next_point(const World *world, const Enemy *enemy, Vec2 *point) {
    Leg leg;
    if (!find_leg(world, enemy, &leg))
        return false;
    *point = leg.to;
    return true;
}

static void join_nearest(const World *world, const LevelPath *path, Enemy *enemy) {
    const float place = path_nearest(world->level, path, enemy->body.shape.center);
    const bool backward = enemy->patrol.backward;
    enemy->patrol = (Patrol){.follows = true,
                             .next = path_point_after(world->level, path, place) - backward,
                             .backward = backward};
    enemy->course = (Course){0};
}

void patrol_begin(const World *world, Enemy *enemy) {
    const LevelPath *path = path_of(world, enemy);
    if (path)
        join_nearest(world, path, enemy);
}

bool patrol_rides(const World *world, const Enemy *enemy) {
    return enemy_phase(world, enemy)->speed == 0;
}

static bool hunts(const World *world, const Enemy *enemy) {
    const MoveType move = enemy_phase(world, enemy)->stance.move.type;
    return !patrol_rides(world, enemy) &&
           (move == MOVE_CHASE || move == MOVE_SWARM || move == MOVE_LINE_UP);
}

static float speed_of(const World *world, const Enemy *enemy) {
    const float told = world_object(world, enemy->object)->speed;
    return told > 0                     ? told
           : patrol_rides(world, enemy) ? RIDING_SPEED
                                        : scaled_speed(world, enemy_phase(world, enemy)->speed);
}

static void note_progress(const World *world, Enemy *enemy) {
    const float made = vec2_distance(enemy->body.previous, enemy->body.shape.center);
    const float least = min_float(CRAWL, speed_of(world, enemy) / 2);
    if (enemy->bound)
        enemy->patrol.stalled = made < least ? enemy->patrol.stalled + 1 : 0;
}

void patrol_watch(const World *world, Enemy *enemy) {
    const LevelPath *path = path_of(world, enemy);
    const bool roused = enemy->sees || enemy->flash > 0 || enemy->body.shoved > 0;
    if (roused && hunts(world, enemy)) {
        if (enemy->patrol.hunting == 0)
            enemy->course = (Course){0};
        enemy->patrol.hunting = HUNT_TICKS;
        enemy->patrol.rest = 0;
    } else if (count_down(&enemy->patrol.hunting) && path) {
        join_nearest(world, path, enemy);
    } else if (enemy->patrol.hunting == 0) {
        note_progress(world, enemy);
    }
}

static void head_for_next(Enemy *enemy, const Leg *leg) {
    Patrol *patrol = &enemy->patrol;
    patrol->next =
        clamp_int(patrol->next + (patrol->backward ? -1 : 1), 0, leg->path->point_count - 1);
    patrol->stalled = 0;
    enemy->course.count = 0;
}

// A loop's last point is its first, so either end of its list leads on from the other.
static void pass_point(Enemy *enemy, const Leg *leg) {
    Patrol *patrol = &enemy->patrol;
    if (leg->at_end) {
        patrol->backward ^= !leg->path->loop;
        patrol->next = patrol->backward ? leg->path->point_count - 1 : 0;
        patrol->rest = leg->path->pause;
    }
    head_for_next(enemy, leg);
}

static void turn_round(Enemy *enemy, const Leg *leg) {
    enemy->patrol.backward = !enemy->patrol.backward;
    head_for_next(enemy, leg);
}

// The sharper the turn at the point, the less room there is to brake beyond it.
static float runout_of(const Leg *leg) {
    const float straightness =
        vec2_dot(vec2_direction(leg->from, leg->to), vec2_direction(leg->to, leg->after));
    return leg->at_end && leg->path->pause > 0 ? 0
                                               : CORNER_ROOM / max_float(1 - straightness, 0.01f);
}

// It heads for a place a little way along the leg, which draws it back to the line when it has been
// pushed off.
static void keep_to_leg(const World *world, Enemy *enemy, const Leg *leg, float speed) {
    const Vec2 position = enemy->body.shape.center, way = vec2_direction(leg->from, leg->to);
    const float along = max_float(0, vec2_dot(vec2_sub(position, leg->from), way));
    const float ahead = along + max_float(LOOK_AHEAD, 2 * PLAN_EVERY_TICKS * speed);
    const float beyond = vec2_distance(leg->from, leg->to) - ahead;
    const Waypoint on_line = {vec2_add_scaled(leg->from, way, ahead), beyond, PASSING_NEAR};
    Course *course = &enemy->course;
    *course = (Course){.planned = true};
    if (beyond > 0 && paths_has_room(world, enemy, vec2_sub(on_line.at, position)))
        course->points[course->count++] = on_line;
    course->points[course->count++] = (Waypoint){leg->to, runout_of(leg), PASSING_NEAR};
}

// It searches only when something stands between it and its point. With no way there, it goes as
// far along the leg as it can.
static void plan(World *world, Enemy *enemy, const Leg *leg, float speed) {
    const int turn = world->progress.tick + enemy_handle(world, enemy).slot;
    const bool has_course = enemy->course.count > 0;
    if (has_course && turn % PLAN_EVERY_TICKS != 0)
        return;
    if (!paths_has_room(world, enemy, vec2_sub(leg->to, enemy->body.shape.center)) &&
        ((has_course && turn % SEARCH_EVERY_TICKS != 0) || paths_plan_to(world, enemy, leg->to)))
        return;
    keep_to_leg(world, enemy, leg, speed);
}

static bool has_arrived(const Enemy *enemy, Vec2 point) {
    const Body *body = &enemy->body;
    const bool hindered = enemy->held > 0 || enemy->patrol.stalled > HINDERED_TICKS;
    const float near = hindered ? CROWDED_ARRIVAL * body->shape.half.x
                                : max_float(ARRIVED, vec2_length(body->velocity));
    return vec2_distance(body->shape.center, point) <= near;
}

void patrol_steer(World *world, Enemy *enemy) {
    Leg leg;
    if (!find_leg(world, enemy, &leg))
        return;
    count_down(&enemy->patrol.rest);
    if (enemy->patrol.rest == 0 && has_arrived(enemy, leg.to))
        pass_point(enemy, &leg);
    else if (enemy->patrol.stalled >= GIVE_UP_TICKS)
        turn_round(enemy, &leg);
    const float speed = speed_of(world, enemy);
    const Engine engine = {speed, max_float(LEAST_ACCELERATION, speed * SPEED_GAINED_PER_TICK)};
    Vec2 *velocity = &enemy->body.velocity;
    enemy->walk = vec2(0, 0);
    enemy->bound = enemy->patrol.rest == 0;
    if (enemy->bound && find_leg(world, enemy, &leg)) {
        plan(world, enemy, &leg, speed);
        enemy->walk = course_follow(&enemy->course, enemy->body.shape.center, velocity, engine);
    }
    body_steer(&enemy->body, enemy->walk, engine.acceleration);
}
