// Finds path points that lie in a wall or off the map, and moving walls that run through fixed
// ones.
#include "level/check/passes.h"
#include "level/paths.h"

static const float GRAZE = 0.25f; // a moving wall may run along a fixed one

enum { SWEEP_BUDGET = 3000000 }; // tiles swept, in all

static void check_points(Checker *checker, const LevelObject *object, const WallFilter *walls) {
    const Level *level = checker->level;
    const LevelPath *path = object_path(level, object);
    for (int i = 0; path && i < path->point_count; i++) {
        const Vec2 at = path_points(level, path)[i].at;
        const Shape dot = shape_circle(at, GRAZE);
        const bool outside = !aabb_overlap(level_bounds(level), aabb_of_point(at));
        if (!outside && !walls_overlap(walls, &dot))
            continue;
        checker_report(checker, SEVERITY_WARNING, checker_place_of(checker, object),
                       "point %d of this path, %g,%g, is %s: move it onto free floor%s", i + 1,
                       (double)(at.x / TILE), (double)(at.y / TILE),
                       outside ? "outside the map" : "in a wall",
                       outside ? "" : " (a tile's centre ends in .5)");
        return;
    }
}

// False after a warning.
static bool check_leg(Checker *checker, const LevelObject *mover, const WallFilter *walls,
                      Vec2 from, Vec2 to, int *budget) {
    Shape body = shape_at(mover->shape, from);
    body.half = vec2(max_float(body.half.x - GRAZE, GRAZE), max_float(body.half.y - GRAZE, GRAZE));
    const Vec2 motion = vec2_sub(to, from);
    const Aabb swept = shape_swept_bounds(&body, motion);
    *budget -= 1 + floor_int((swept.max.x - swept.min.x + TILE) *
                             (swept.max.y - swept.min.y + TILE) / (TILE * TILE));
    Hit hit = {0};
    if (*budget < 0 ||
        (!walls_overlap(walls, &body) && walls_sweep(walls, &body, motion, &hit) < 0))
        return *budget >= 0;
    const Vec2 at = vec2_scale(vec2_add_scaled(from, motion, hit.t), 1 / TILE);
    checker_report(
        checker, SEVERITY_WARNING, checker_place_of(checker, mover),
        "this moving wall runs through a fixed wall when its centre is at %.1f,%.1f: its "
        "centre follows the path, so leave room for half of its size",
        (double)at.x, (double)at.y);
    return false;
}

static void check_mover(Checker *checker, const LevelObject *mover, const WallFilter *walls,
                        int *budget) {
    const Level *level = checker->level;
    const LevelPath *path = object_path(level, mover);
    if (!path || *budget < 0)
        return;
    *budget -= path->point_count;
    const Vec2 start = mover->shape.center;
    bool clear = check_leg(checker, mover, walls, start,
                           path_point_at(level, path, path_nearest(level, path, start)), budget);
    for (int i = 1; clear && i < path->point_count; i++)
        clear = check_leg(checker, mover, walls, path_points(level, path)[i - 1].at,
                          path_points(level, path)[i].at, budget);
}

void check_routes(Checker *checker) {
    const Level *level = checker->level;
    bool *objects_absent = NEW_ARRAY(bool, level->walls.count + level->objects.count);
    for (int i = 0; i < level->objects.count; i++)
        objects_absent[level->walls.count + i] = true;
    const WallFilter walls = {checker->walls, BLOCKS_FOREVER, objects_absent};
    int budget = SWEEP_BUDGET;
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        if (object->class == OBJECT_PATH)
            check_points(checker, object, &walls);
        else if (object_traits(checker->defs, object)->follows_path)
            check_mover(checker, object, &walls, &budget);
    }
    free(objects_absent);
}
