#include "level/format/transform.h"

#include <string.h>

#include "level/format/points.h"

Orientation orientation_then(Orientation first, Orientation second) {
    return (Orientation){first.swap != second.swap,
                         second.flip_x != (second.swap ? first.flip_y : first.flip_x),
                         second.flip_y != (second.swap ? first.flip_x : first.flip_y)};
}

static Vec2 oriented(Orientation orientation, Vec2 v) {
    if (orientation.swap)
        v = vec2(v.y, v.x);
    return vec2(orientation.flip_x ? -v.x : v.x, orientation.flip_y ? -v.y : v.y);
}

Transform transform_shift(Vec2 shift) {
    return (Transform){.shift = shift};
}

Transform transform_about(Orientation orientation, Vec2 center) {
    return (Transform){orientation, vec2_sub(center, oriented(orientation, center))};
}

Transform transform_then(Transform first, Transform second) {
    return (Transform){orientation_then(first.orientation, second.orientation),
                       transform_point(second, first.shift)};
}

// Rounding toward zero makes the second quarter turn take back the drift of the first.
Transform transform_in_place(Orientation orientation, Aabb box) {
    const Vec2 size = vec2_sub(box.max, box.min);
    const float slide = orientation.swap ? truncf((size.x - size.y) / 2) : 0;
    const Vec2 corner = transform_box((Transform){.orientation = orientation}, box).min;
    return (Transform){orientation, vec2_sub(vec2_add(box.min, vec2(slide, -slide)), corner)};
}

Vec2 transform_point(Transform transform, Vec2 point) {
    return vec2_add(oriented(transform.orientation, point), transform.shift);
}

Aabb transform_box(Transform transform, Aabb box) {
    return aabb_union(aabb_of_point(transform_point(transform, box.min)),
                      aabb_of_point(transform_point(transform, box.max)));
}

MapCell transform_cell(Transform transform, MapCell cell) {
    const Vec2 at = transform_point(transform, vec2((float)cell.x + 0.5f, (float)cell.y + 0.5f));
    return (MapCell){floor_int(at.x), floor_int(at.y)};
}

TileRect transform_tiles(Transform transform, TileRect rect) {
    const Aabb box = transform_box(transform, tiles_bounds(rect));
    return (TileRect){round_int(box.min.x), round_int(box.min.y), round_int(box.max.x - box.min.x),
                      round_int(box.max.y - box.min.y)};
}

Aabb tiles_bounds(TileRect rect) {
    return (Aabb){{(float)rect.x, (float)rect.y},
                  {(float)(rect.x + rect.width), (float)(rect.y + rect.height)}};
}

static float rounded(const LevelField *field, float number) {
    const bool exact = number * TILE * 2 == (float)round_int(number * TILE * 2);
    const float near = exact ? number : (float)round_int(number * 1000) / 1000;
    return clamp_float(near, field->min, field->max) + 0.0f; // the sum turns -0 into 0
}

void thing_set_rounded(const Schema *schema, Thing *thing, Property property, float number) {
    thing_set(thing, property, rounded(&schema->properties[property], number));
}

static PointList points_in(const Thing *path) {
    return points_of(path->settings[PROPERTY_POINTS].text);
}

Vec2 thing_position(const Thing *thing) {
    if (thing_has(thing, PROPERTY_POINTS))
        return points_in(thing).items[0];
    return vec2(thing->settings[PROPERTY_X].number, thing->settings[PROPERTY_Y].number);
}

static Vec2 size_of(const Schema *schema, const Thing *thing) {
    if (!kind_takes(thing->kind, PROPERTY_W))
        return vec2(0, 0);
    return vec2(thing_get(schema, thing, PROPERTY_W).number,
                thing_get(schema, thing, PROPERTY_H).number);
}

static Vec2 position_to_center(const Schema *schema, const Thing *thing) {
    return vec2_scale(size_of(schema, thing), thing->kind->class == OBJECT_WALL ? 0.5f : 0);
}

static Aabb path_bounds(const Thing *path) {
    const PointList points = points_in(path);
    Aabb box = aabb_of_point(points.items[0]);
    for (int i = 1; i < points.count; i++)
        box = aabb_union(box, aabb_of_point(points.items[i]));
    return box;
}

Vec2 thing_center(const Schema *schema, const Thing *thing) {
    if (thing_has(thing, PROPERTY_POINTS)) {
        const Aabb box = path_bounds(thing);
        return vec2_lerp(box.min, box.max, 0.5f);
    }
    return vec2_add(thing_position(thing), position_to_center(schema, thing));
}

Aabb thing_bounds(const Schema *schema, const Thing *thing) {
    if (thing_has(thing, PROPERTY_POINTS))
        return path_bounds(thing);
    const Vec2 center = thing_center(schema, thing),
               half = vec2_scale(size_of(schema, thing), 0.5f);
    return (Aabb){vec2_sub(center, half), vec2_add(center, half)};
}

TileRect things_tiles(const Schema *schema, const ThingList *things, const bool *chosen) {
    Aabb box = {0};
    for (int i = 0, count = 0; i < things->count; i++) {
        if (chosen && !chosen[i])
            continue;
        const Aabb own = thing_bounds(schema, &things->items[i]);
        box = count++ ? aabb_union(box, own) : own;
    }
    const int x = floor_int(box.min.x), y = floor_int(box.min.y);
    return (TileRect){x, y, -floor_int(-box.max.x) - x, -floor_int(-box.max.y) - y};
}

// Leaves the property out when the value is its default, so that turning back restores the line.
static void set_unless_usual(const Schema *schema, Thing *thing, Property property, float number) {
    if (thing_get(schema, thing, property).number == number)
        return;
    thing_unset(thing, property);
    if (thing_get(schema, thing, property).number != number)
        thing_set_rounded(schema, thing, property, number);
}

// Decor that is not a plain name is painted as words.
static bool is_lettering(const Thing *thing) {
    const char *type = thing->settings[PROPERTY_DECOR].text;
    return type && type[strspn(type, "abcdefghijklmnopqrstuvwxyz_0123456789")];
}

static float oriented_facing(const Schema *schema, const Thing *thing, Orientation orientation) {
    float facing = thing_get(schema, thing, PROPERTY_FACING).number;
    facing = orientation.swap ? 90 - facing : facing;
    facing = orientation.flip_x ? 180 - facing : facing;
    facing = fmodf((orientation.flip_y ? -facing : facing) + 1080, 360);
    const bool mirrored = orientation.swap != (orientation.flip_x != orientation.flip_y);
    const bool upside_down = facing > 90 && facing < 270;
    return mirrored && upside_down && is_lettering(thing) ? fmodf(facing + 180, 360) : facing;
}

void thing_orient(const Schema *schema, Thing *thing, Orientation orientation) {
    if (kind_takes(thing->kind, PROPERTY_FACING) && !orientation_is_upright(orientation))
        set_unless_usual(schema, thing, PROPERTY_FACING,
                         oriented_facing(schema, thing, orientation));
    if (kind_takes(thing->kind, PROPERTY_W) && orientation.swap) {
        const Vec2 size = size_of(schema, thing);
        set_unless_usual(schema, thing, PROPERTY_W, size.y);
        set_unless_usual(schema, thing, PROPERTY_H, size.x);
    }
}

static void move_points(const Schema *schema, Thing *path, Transform transform,
                        StringPool *strings) {
    const LevelField *field = &schema->properties[PROPERTY_POINTS];
    PointList points = points_in(path);
    for (Vec2 *point = points.items; point < points.items + points.count; point++) {
        const Vec2 to = transform_point(transform, *point);
        *point = vec2(rounded(field, to.x), rounded(field, to.y));
    }
    Text text = {0};
    points_write(&points, &text);
    LIST_PUSH(strings, text.data);
    thing_set_text(path, PROPERTY_POINTS, text.data);
}

void thing_transform(const Schema *schema, Thing *thing, Transform transform, StringPool *strings) {
    if (thing_has(thing, PROPERTY_POINTS)) {
        move_points(schema, thing, transform, strings);
        return;
    }
    const Vec2 center = transform_point(transform, thing_center(schema, thing));
    thing_orient(schema, thing, transform.orientation);
    const Vec2 at = vec2_sub(center, position_to_center(schema, thing));
    thing_set_rounded(schema, thing, PROPERTY_X, at.x);
    thing_set_rounded(schema, thing, PROPERTY_Y, at.y);
}

bool symbol_orient(const Schema *schema, Thing *thing, Orientation orientation) {
    if (orientation_is_upright(orientation))
        return true;
    StringPool none = {0}; // the legend has no paths
    const float usual = thing->kind->class == OBJECT_WALL ? 0 : 0.5f;
    const bool had_size = thing_has(thing, PROPERTY_W) || thing_has(thing, PROPERTY_H);
    for (Property axis = PROPERTY_X; axis <= PROPERTY_Y; axis++)
        if (!thing_has(thing, axis))
            thing_set(thing, axis, usual);
    thing_transform(schema, thing, transform_about(orientation, vec2(0.5f, 0.5f)), &none);
    pool_free(&none);
    bool fits = true;
    for (Property axis = PROPERTY_X; axis <= PROPERTY_Y; axis++) {
        const float offset = thing->settings[axis].number;
        fits &= offset >= 0 && offset <= 1;
        if (offset == usual || offset < 0 || offset > 1)
            thing_unset(thing, axis);
    }
    const bool has_size = thing_has(thing, PROPERTY_W) || thing_has(thing, PROPERTY_H);
    return fits && (!thing->kind->merges || has_size == had_size); // a size stops tiles merging
}
