#include "sim/navigation/course.h"

#define ON_THE_SPOT 0.002f // floats at the far edge of the largest map are this far apart
#define NEAR 1.0f
#define DOCKING_RANGE 6.0f
#define CREEP_SPEED 0.6f
#define BRAKING_SHARE 0.7f // of the acceleration; the rest is kept for turning

static bool is_passed(const Course *course, Vec2 position) {
    const Waypoint *point = &course->points[0];
    const Vec2 offset = vec2_sub(position, point->at);
    const float close = point->passing == PASSING_NEAR ? NEAR : ON_THE_SPOT;
    if (vec2_length_squared(offset) <= close * close)
        return true;
    if (point->passing != PASSING_LEFT_TURN && point->passing != PASSING_RIGHT_TURN)
        return false;
    const float rightward = vec2_cross(vec2_sub(course->points[1].at, point->at), offset);
    return point->passing == PASSING_LEFT_TURN ? rightward >= 0 : rightward <= 0;
}

static void drop_first(Course *course) {
    course->count--;
    for (int i = 0; i < course->count; i++)
        course->points[i] = course->points[i + 1];
}

static Vec2 part_along(Vec2 velocity, Vec2 way) {
    return vec2_scale(way, max_float(0, vec2_dot(velocity, way)));
}

Vec2 course_follow(Course *course, Vec2 position, Vec2 *velocity, Engine engine) {
    bool docked = false;
    while (course->count > 0 && is_passed(course, position)) {
        docked = course->points[0].passing == PASSING_EXACT;
        drop_first(course);
    }
    if (course->count == 0)
        return vec2(0, 0);

    const Waypoint *point = &course->points[0];
    const Vec2 offset = vec2_sub(point->at, position);
    const float distance = vec2_length(offset);
    const Vec2 way = vec2_scale(offset, 1 / distance);
    const bool docking = point->passing == PASSING_EXACT && distance < DOCKING_RANGE;
    if (docked || docking)
        *velocity = part_along(*velocity, way);
    if (docking && distance <= vec2_length(*velocity) + engine.acceleration &&
        distance <= engine.top_speed)
        return *velocity = offset;

    const float room = point->runout + BRAKING_SHARE * distance;
    const float safe_squared = CREEP_SPEED * CREEP_SPEED + 2 * engine.acceleration * room;
    const bool brakes = safe_squared < engine.top_speed * engine.top_speed;
    return vec2_scale(way, brakes ? sqrtf(safe_squared) : engine.top_speed);
}
