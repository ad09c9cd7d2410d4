// The geometry of a level's paths. A place on a path is its distance from the first point.
#pragma once

#include "level/level.h"

// The path that the object is, or that it follows; NULL when it has none.
const LevelPath *object_path(const Level *level, const LevelObject *object);

// A loop's last point is its first again.
static inline const PathPoint *path_points(const Level *level, const LevelPath *path) {
    return &level->path_points.items[path->first_point];
}

// A distance before the start or beyond the end gives that end.
Vec2 path_point_at(const Level *level, const LevelPath *path, float distance);

// The place on the path that is nearest to the point.
float path_nearest(const Level *level, const LevelPath *path, Vec2 point);

// Where a follower is that set out from `start` this many ticks ago, and that nothing holds up. It
// goes straight to the nearest place on the path, and on from there at `speed` units a tick.
Vec2 path_follow(const Level *level, const LevelPath *path, Vec2 start, float speed, double ticks);

// The same for a caller that has kept `entry`, the place on the path that is nearest to `start`.
Vec2 path_follow_from(const Level *level, const LevelPath *path, Vec2 start, float entry,
                      float speed, double ticks);

// The timetable that path_follow keeps to, in ticks.
typedef struct {
    double lead_in; // to get from its start to the path
    double round;   // after that, to come back to the same place
    double leg;     // from leaving one end to leaving the next
    double entry;   // how far into a round the place is where it joins
} Timetable;

Timetable path_timetable(const Level *level, const LevelPath *path, Vec2 start, float speed);

// The index of the first point beyond this place on the path, or of the last.
int path_point_after(const Level *level, const LevelPath *path, float distance);

// The point that the follower of path_follow is bound for then, or else the one that it has left.
Vec2 path_next_point(const Level *level, const LevelPath *path, Vec2 start, float speed,
                     double ticks, bool left);
