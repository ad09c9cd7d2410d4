// Finds the objects that lie outside the map or inside a wall.
#include "level/check/passes.h"

static const float TOUCH = 0.02f; // world units of overlap that rounding may cause

static Shape shrunk(Shape shape, float factor) {
    shape.half.x = max_float(shape.half.x * factor - TOUCH, TOUCH);
    shape.half.y = max_float(shape.half.y * factor - TOUCH, TOUCH);
    return shape;
}

static bool is_body(const Defs *defs, const LevelObject *object) {
    const ObstacleDef *def = object_obstacle(defs, object);
    return object->class == OBJECT_START || object->class == OBJECT_ENEMY || (def && def->mass > 0);
}

// The walls that the object must keep clear of. A fixed object is itself in the wall list, so it is
// tested only against the level's own walls.
static WallFilter filter_for(const Checker *checker, const LevelObject *object,
                             const bool *objects_absent) {
    WallFilter filter = {checker->walls, BLOCKS_FOREVER, NULL};
    if (object->class == OBJECT_START)
        filter.layers = BLOCKS_WALKERS | BLOCKS_SHOVED;
    else if (object->class == OBJECT_ENEMY && checker->defs->enemies[object->kind].flies)
        filter.layers = BLOCKS_FLYERS;
    else if (is_body(checker->defs, object))
        filter.layers = BLOCKS_SHOVED;
    else if (object->class != OBJECT_PICKUP)
        filter.absent = objects_absent;
    return filter;
}

// A fixed object may overlap walls as long as part of it shows. A pickup is tested by its centre.
static bool is_buried(const WallFilter *filter, const LevelObject *object) {
    const Shape *shape = &object->shape;
    const int side = object->class == OBJECT_PICKUP ? 0 : 2;
    const Vec2 step = vec2_scale(shape->half, shape->type == SHAPE_RECT ? 0.45f : 0.3f);
    for (int i = -side; i <= side; i++) {
        for (int j = -side; j <= side; j++) {
            const Vec2 offset = {(float)i * step.x, (float)j * step.y};
            const Shape probe = shape_circle(vec2_add(shape->center, offset), 0.25f);
            if (!walls_overlap(filter, &probe))
                return false;
        }
    }
    return true;
}

static bool is_outside(const Level *level, const LevelObject *object, bool by_centre) {
    const Vec2 centre = object->shape.center;
    const Aabb box = by_centre ? aabb_of_point(centre) : shape_bounds(&object->shape);
    return box.max.x <= 0 || box.max.y <= 0 || box.min.x >= (float)level->width * TILE ||
           box.min.y >= (float)level->height * TILE;
}

static void report_inside(Checker *checker, const LevelObject *object, const WallFilter *filter,
                          const bool *objects_absent, Severity severity) {
    const WallFilter walls_only = {checker->walls, filter->layers, objects_absent};
    const Shape shape = shrunk(object->shape, 1);
    const char *what = walls_overlap(&walls_only, &shape) ? "a wall" : "a fixed obstacle";
    checker_report(checker, severity, checker_place_of(checker, object),
                   "the %s at x=%g y=%g is %s %s: move it onto free floor%s",
                   checker_kind_name(checker, object), (double)(shape.center.x / TILE),
                   (double)(shape.center.y / TILE),
                   severity == SEVERITY_ERROR ? "inside" : "partly inside", what,
                   shape.center.x == TILE * (float)round_int(shape.center.x / TILE)
                       ? " (x and y give its centre, and a tile's centre ends in .5)"
                       : "");
}

// Returns true after an error.
static bool check_object(Checker *checker, const LevelObject *object, const bool *objects_absent) {
    const Level *level = checker->level;
    const bool body = is_body(checker->defs, object);
    const bool scenery = object->class == OBJECT_WALL || object->class > OBJECT_AREA;
    if (is_outside(level, object, body || object->class == OBJECT_PICKUP)) {
        checker_report(checker, scenery ? SEVERITY_WARNING : SEVERITY_ERROR,
                       checker_place_of(checker, object),
                       "the %s is outside the map, which is %d x %d tiles: x and y count tiles",
                       checker_kind_name(checker, object), level->width, level->height);
        return !scenery;
    }
    if (scenery || object_traits(checker->defs, object)->follows_path) // see routes.c
        return false;
    const WallFilter filter = filter_for(checker, object, objects_absent);
    const Shape whole = shrunk(object->shape, 1), middle = shrunk(object->shape, 0.5f);
    const bool inside = object->class == OBJECT_START ? walls_overlap(&filter, &whole)
                        : body                        ? walls_overlap(&filter, &middle)
                                                      : is_buried(&filter, object);
    if (inside || (body && walls_overlap(&filter, &whole)))
        report_inside(checker, object, &filter, objects_absent,
                      inside ? SEVERITY_ERROR : SEVERITY_WARNING);
    return inside;
}

void check_placement(Checker *checker) {
    const Level *level = checker->level;
    bool *objects_absent = NEW_ARRAY(bool, level->walls.count + level->objects.count);
    for (int i = 0; i < level->objects.count; i++)
        objects_absent[level->walls.count + i] = true;
    for (int i = 0; i < level->objects.count; i++)
        checker->misplaced[i] = check_object(checker, &level->objects.items[i], objects_absent);
    free(objects_absent);
}
