// The next few corners of a body's way, and how it steers along them. A course is part of the
// state, so a body needs no search between two plans.
#pragma once

#include "base/math/vec2.h"

enum { COURSE_LENGTH = 3 };

// When a waypoint counts as passed. Keyframes store these numbers, so new values go last.
typedef enum {
    PASSING_NEAR,       // once the body is about there
    PASSING_LEFT_TURN,  // once it is far enough round the corner to head for the next
    PASSING_RIGHT_TURN, // the same
    PASSING_EXACT,      // only on the very spot, as at a gap with no room to spare
    PASSING_COUNT
} Passing;

typedef struct {
    Vec2 at;
    float runout; // the distance that the body has for braking, once it is there
    Passing passing;
} Waypoint;

typedef struct {
    Waypoint points[COURSE_LENGTH];
    int count;
    bool planned; // false until the first search, which may find no way
} Course;

typedef struct {
    float top_speed, acceleration;
} Engine;

// Drops the waypoints that are passed, and returns the velocity to steer toward, which is zero at
// the end. No steering could hit an exact waypoint, so over the last few units before one this also
// takes the drift out of `velocity`.
Vec2 course_follow(Course *course, Vec2 position, Vec2 *velocity, Engine engine);

// True when the course goes on through a gap with no room to spare.
static inline bool course_is_tight(const Course *course) {
    return course->count > 1 && course->points[0].passing == PASSING_EXACT;
}
