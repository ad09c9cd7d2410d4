// Finds path points that lie off the map, or in a wall where an enemy has to go. A moving wall may
// slide into a fixed one, as a door does.
#include "level/check/passes.h"
#include "level/paths.h"

static const float GRAZE = 0.25f;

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

void check_routes(Checker *checker) {
    const Level *level = checker->level;
    bool *objects_absent = NEW_ARRAY(bool, level->walls.count + level->objects.count);
    bool *patrolled = NEW_ARRAY(bool, level->names.count);
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        objects_absent[level->walls.count + i] = true;
        if (object->class == OBJECT_ENEMY && object->path != NO_NAME)
            patrolled[object->path] = true;
    }
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        if (object->class != OBJECT_PATH || object->name == NO_NAME)
            continue;
        const WallFilter walls = {checker->walls, patrolled[object->name] ? BLOCKS_FOREVER : 0,
                                  objects_absent};
        check_points(checker, object, &walls);
    }
    free(patrolled);
    free(objects_absent);
}
