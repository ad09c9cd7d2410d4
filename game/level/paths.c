#include "level/paths.h"

const LevelPath *object_path(const Level *level, const LevelObject *object) {
    return object->route > 0 ? &level->paths.items[object->route - 1] : NULL;
}

Vec2 path_point_at(const Level *level, const LevelPath *path, float distance) {
    const PathPoint *points = path_points(level, path);
    for (int i = path_point_after(level, path, distance); i < path->point_count; i++) {
        const float length = points[i].distance - points[i - 1].distance;
        if (distance < points[i].distance && length > 0)
            return vec2_lerp(points[i - 1].at, points[i].at,
                             max_float(0, distance - points[i - 1].distance) / length);
    }
    return points[path->point_count - 1].at;
}

float path_nearest(const Level *level, const LevelPath *path, Vec2 point) {
    const PathPoint *points = path_points(level, path);
    float best = 0, least = vec2_distance(point, points[0].at);
    for (int i = 1; i < path->point_count; i++) {
        const Vec2 from = points[i - 1].at, way = vec2_normalize(vec2_sub(points[i].at, from));
        const float along = clamp_float(vec2_dot(vec2_sub(point, from), way), 0,
                                        points[i].distance - points[i - 1].distance);
        const float gap = vec2_distance(point, vec2_add_scaled(from, way, along));
        if (gap < least) {
            least = gap;
            best = points[i - 1].distance + along;
        }
    }
    return best;
}

Vec2 path_follow(const Level *level, const LevelPath *path, Vec2 start, float speed, double ticks) {
    return path_follow_from(level, path, start, path_nearest(level, path, start), speed, ticks);
}

// A pause counts as the distance that it would have covered, so a round is one sum. Doubles keep
// the steps even after hours.
Vec2 path_follow_from(const Level *level, const LevelPath *path, Vec2 start, float entry,
                      float speed, double ticks) {
    const Vec2 joins = path_point_at(level, path, entry);
    const double lead_in = vec2_distance(start, joins), covered = speed * ticks;
    if (covered < lead_in)
        return vec2_lerp(start, joins, (float)(covered / lead_in));
    const double leg = path->length + (double)speed * path->pause;
    const double along = fmod(entry + covered - lead_in, path->loop ? leg : 2 * leg);
    return path_point_at(level, path, (float)(along < leg ? along : path->length - (along - leg)));
}

Timetable path_timetable(const Level *level, const LevelPath *path, Vec2 start, float speed) {
    const float entry = path_nearest(level, path, start);
    const double leg = (double)path->length / speed + path->pause;
    return (Timetable){.lead_in =
                           (double)vec2_distance(start, path_point_at(level, path, entry)) / speed,
                       .round = path->loop ? leg : 2 * leg,
                       .leg = leg,
                       .entry = (double)entry / speed};
}

int path_point_after(const Level *level, const LevelPath *path, float distance) {
    const PathPoint *points = path_points(level, path);
    int low = 1, high = path->point_count - 1;
    while (low < high) {
        const int middle = (low + high) / 2;
        if (points[middle].distance <= distance)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

Vec2 path_next_point(const Level *level, const LevelPath *path, Vec2 start, float speed,
                     double ticks, bool left) {
    const Timetable times = path_timetable(level, path, start, speed);
    if (ticks < times.lead_in)
        return left ? start : path_point_at(level, path, path_nearest(level, path, start));
    const double along = fmod(times.entry + ticks - times.lead_in, times.round);
    const bool returning = along >= times.leg;
    const float gone = (float)(returning ? along - times.leg : along) * speed;
    const int after = path_point_after(level, path, returning ? path->length - gone : gone);
    return path_points(level, path)[after - (returning != left)].at;
}
