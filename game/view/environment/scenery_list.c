// Finds the scenery that is near the view, and works out where each piece lies.
#include "view/environment/scenery_list.h"

#include "view/environment/outline.h"
#include "view/places/places.h"

#define UNSIZED_HALF TILE // of decor without `w` and `h`

static bool is_hidden(const Frame *frame, const LevelObject *object) {
    return object->class == OBJECT_LIGHT
               ? places_hide(frame->places, object->shape.center)
               : secrecy_hides_shape(places_secrecy(frame->places), &object->shape);
}

// A landmark that the level gives no size has its own.
static Shape covered(const LevelObject *object, const DecorKind *kind) {
    if (!decor_is_landmark(kind) || object->shape.half.x != UNSIZED_HALF ||
        object->shape.half.y != UNSIZED_HALF)
        return object->shape;
    const Vec2 half = vec2_scale(kind->landmark, TILE / 2);
    return (Shape){.type = SHAPE_RECT,
                   .center = object->shape.center,
                   .half = decor_is_upright(object) ? vec2(half.y, half.x) : half};
}

// A landmark is on the walls when its centre is, and other decor when all of it is.
static bool lies_on_wall(const Level *level, const Shape *shape, const DecorKind *kind) {
    const Aabb area = decor_is_landmark(kind) ? aabb_of_point(shape->center)
                                              : aabb_grown(shape_bounds(shape), -0.25f);
    const CellRect tiles = cell_rect_of(area, TILE);
    for (int y = max_int(tiles.top, 0); y <= min_int(tiles.bottom, level->height - 1); y++)
        for (int x = max_int(tiles.left, 0); x <= min_int(tiles.right, level->width - 1); x++)
            if (!tile_is_solid(level, x, y))
                return false;
    return true;
}

void scenery_gather(SceneryList *scenery, const Frame *frame, const Decor *decor, Aabb view) {
    const Level *level = frame->world->level;
    // An object outside the view can still keep away a prop that would shine or reach into it.
    const Aabb near = aabb_grown(view, PROP_LIGHT_RADIUS + 2 * PROP_CELL);
    scenery->count = 0;
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        const bool light = object->class == OBJECT_LIGHT;
        if (!light && object->class != OBJECT_DECOR && object->class != OBJECT_EXIT)
            continue;
        const float spread = light ? LIGHT_SPREAD * object->shape.half.x : 0;
        if (!aabb_overlap(near, aabb_grown(shape_bounds(&object->shape), spread)) ||
            is_hidden(frame, object))
            continue;
        const bool named = object->class == OBJECT_DECOR && object->text;
        SceneryItem item = {.object = object,
                            .kind = named ? decor_find(decor, object->text) : NULL};
        item.shape = covered(object, item.kind);
        item.on_wall = named && lies_on_wall(level, &item.shape, item.kind);
        LIST_PUSH(scenery, item);
    }
}
