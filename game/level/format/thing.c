#include "level/format/thing.h"

#include "level/format/points.h"

Setting thing_get(const Schema *schema, const Thing *thing, Property property) {
    if (thing_has(thing, property))
        return thing->settings[property];
    const Vec2 half = vec2_scale(thing->kind->shape.half, 1 / TILE);
    switch (property) {
    case PROPERTY_W:
        return (Setting){.number = 2 * half.x};
    case PROPERTY_H:
        return (Setting){.number = 2 * half.y};
    case PROPERTY_R:
        return (Setting){.number = half.x};
    case PROPERTY_SPEED:
        return (Setting){.number = thing->kind->speed};
    case PROPERTY_HP:
        return (Setting){.number = thing->kind->hp};
    default:
        return (Setting){.number = schema->properties[property].usual};
    }
}

void thing_set(Thing *thing, Property property, float number) {
    thing->settings[property] = (Setting){.number = number};
    thing->given |= PROPERTY_BIT(property);
}

void thing_set_text(Thing *thing, Property property, const char *text) {
    thing->settings[property] = (Setting){.text = text};
    thing->given |= PROPERTY_BIT(property);
}

void thing_unset(Thing *thing, Property property) {
    thing->settings[property] = (Setting){0};
    thing->given &= ~PROPERTY_BIT(property);
}

static Property wall_lacks_for(const Thing *wall, Property property) {
    const bool moves = thing_has(wall, PROPERTY_PATH), breaks = thing_has(wall, PROPERTY_HP);
    if (property == PROPERTY_SPEED || property == PROPERTY_DELAY || property == PROPERTY_STOPPED)
        return moves ? PROPERTY_COUNT : PROPERTY_PATH;
    if (property == PROPERTY_DROPS || (property == PROPERTY_NAME && !moves))
        return breaks ? PROPERTY_COUNT : PROPERTY_HP;
    return PROPERTY_COUNT;
}

Property thing_lacks_for(const Thing *thing, Property property) {
    if (thing->kind->class == OBJECT_WALL)
        return wall_lacks_for(thing, property);
    const bool of_waves = property == PROPERTY_COPIES || property == PROPERTY_TOGETHER ||
                          property == PROPERTY_GROW || property == PROPERTY_DELAY;
    const Property needed = of_waves                     ? PROPERTY_WAVE
                            : property == PROPERTY_SPEED ? PROPERTY_PATH
                                                         : PROPERTY_COUNT;
    const bool lacks = needed != PROPERTY_COUNT && kind_takes(thing->kind, needed) &&
                       !(thing->kind->required & PROPERTY_BIT(needed)) && !thing_has(thing, needed);
    return lacks ? needed : PROPERTY_COUNT;
}

const Kind *thing_becomes(const Schema *schema, const Thing *thing) {
    const bool wall = thing->kind->class == OBJECT_WALL;
    return wall && thing_has(thing, PROPERTY_PATH) ? schema->moving_wall
           : wall && thing_has(thing, PROPERTY_HP) ? schema->breakable_wall
                                                   : thing->kind;
}

static float units(const Schema *schema, const Thing *thing, Property property) {
    return thing_get(schema, thing, property).number * TILE;
}

// It has a margin, so that a straight path can be pointed at.
static Shape rect_around_points(const char *text) {
    const Vec2 margin = {TILE / 8, TILE / 8};
    const PointList points = points_of(text);
    Vec2 low = points.count > 0 ? points.items[0] : vec2(0, 0), high = low;
    for (int i = 1; i < points.count; i++) {
        low = vec2(min_float(low.x, points.items[i].x), min_float(low.y, points.items[i].y));
        high = vec2(max_float(high.x, points.items[i].x), max_float(high.y, points.items[i].y));
    }
    return shape_rect(vec2_scale(vec2_add(low, high), TILE / 2),
                      vec2_add(vec2_scale(vec2_sub(high, low), TILE / 2), margin));
}

Shape thing_shape(const Schema *schema, const Thing *thing) {
    if (thing->kind->class == OBJECT_PATH)
        return rect_around_points(thing->settings[PROPERTY_POINTS].text);
    const Vec2 at = {units(schema, thing, PROPERTY_X), units(schema, thing, PROPERTY_Y)};
    if (thing->kind->shape.type == SHAPE_CIRCLE)
        return shape_circle(at, units(schema, thing, PROPERTY_R));
    const Vec2 half = {units(schema, thing, PROPERTY_W) / 2, units(schema, thing, PROPERTY_H) / 2};
    return shape_rect(thing->kind->class == OBJECT_WALL ? vec2_add(at, half) : at, half);
}
