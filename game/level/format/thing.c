#include "level/format/thing.h"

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

bool thing_ignores(const Thing *thing, Property property) {
    const bool of_waves =
        property == PROPERTY_COPIES || property == PROPERTY_GROW || property == PROPERTY_DELAY;
    return of_waves && kind_takes(thing->kind, PROPERTY_WAVE) && !thing_has(thing, PROPERTY_WAVE);
}

static float units(const Schema *schema, const Thing *thing, Property property) {
    return thing_get(schema, thing, property).number * TILE;
}

Shape thing_shape(const Schema *schema, const Thing *thing) {
    const Vec2 at = {units(schema, thing, PROPERTY_X), units(schema, thing, PROPERTY_Y)};
    if (thing->kind->shape.type == SHAPE_CIRCLE)
        return shape_circle(at, units(schema, thing, PROPERTY_R));
    const Vec2 half = {units(schema, thing, PROPERTY_W) / 2, units(schema, thing, PROPERTY_H) / 2};
    return shape_rect(thing->kind->class == OBJECT_WALL ? vec2_add(at, half) : at, half);
}
