#include "level/tiled/swatches.h"

#include <string.h>

#define SPRITE_MARGIN 12.0f // for barrels, blades and shields that stick out past the hitbox

static bool has_size(const Kind *kind) {
    return kind_takes(kind, PROPERTY_W) || kind_takes(kind, PROPERTY_R);
}

static void add_swatch(Swatches *swatches, Thing thing, Vec2 size) {
    LIST_PUSH(swatches, (Swatch){.thing = thing,
                                 .width = clamp_int(round_int(size.x), 1, SWATCH_MAX_SIDE),
                                 .height = clamp_int(round_int(size.y), 1, SWATCH_MAX_SIDE)});
}

// A boss is several hitboxes around its body.
static float reach_of(const EnemyDef *def) {
    float reach = 0;
    for (int i = 0; i < def->part_count; i++) {
        const Shape *part = &def->parts[i].shape;
        reach = max_float(reach, max_float(fabsf(part->center.x) + part->half.x,
                                           fabsf(part->center.y) + part->half.y));
    }
    return reach;
}

static Vec2 size_of(const Schema *schema, const Kind *kind) {
    if (has_size(kind))
        return vec2_scale(kind->shape.half, 2);
    if (kind->class != OBJECT_ENEMY)
        return vec2(TILE, TILE);
    const float side = 2 * (reach_of(&schema->defs->enemies[kind->kind]) + SPRITE_MARGIN);
    return vec2(side, side);
}

static void add_kind(Swatches *swatches, const Schema *schema, const Kind *kind) {
    const Property choice = kind_takes(kind, PROPERTY_COLOR) ? PROPERTY_COLOR : PROPERTY_WEAPON;
    Thing thing = {.kind = kind};
    if (!kind_takes(kind, choice)) {
        add_swatch(swatches, thing, size_of(schema, kind));
        return;
    }
    for (int i = 0; i < schema->properties[choice].choice_count; i++) {
        thing_set(&thing, choice, (float)i);
        add_swatch(swatches, thing, size_of(schema, kind));
    }
}

Swatches swatches_create(const Schema *schema) {
    Swatches swatches = {0};
    const Kind *wall = schema_find_kind(schema, CLASS_NAMES[OBJECT_WALL]);
    add_swatch(&swatches, (Thing){0}, vec2(TILE, TILE));
    add_kind(&swatches, schema, wall);
    for (const Kind *kind = schema->kinds; kind < schema->kinds + schema->kind_count; kind++)
        if (kind != wall && kind->class != OBJECT_PATH)
            add_kind(&swatches, schema, kind);
    return swatches;
}

void swatches_free(Swatches *swatches) {
    for (int i = 0; i < swatches->count; i++)
        text_free(&swatches->items[i].png);
    free(swatches->items);
    *swatches = (Swatches){0};
}

void swatches_add_decor(Swatches *swatches, const Schema *schema, const char *name, Vec2 size) {
    Thing thing = {.kind = schema_find_kind(schema, CLASS_NAMES[OBJECT_DECOR])};
    thing_set_text(&thing, PROPERTY_DECOR, name);
    add_swatch(swatches, thing, size);
}

static bool shows(const Swatch *swatch, const Schema *schema, const Thing *thing) {
    if (swatch->thing.kind != thing->kind)
        return false;
    for (Property i = 0; i < PROPERTY_COUNT; i++) {
        if (!thing_has(&swatch->thing, i))
            continue;
        const Setting shown = swatch->thing.settings[i], wanted = thing_get(schema, thing, i);
        return shown.text ? wanted.text && strcmp(shown.text, wanted.text) == 0
                          : shown.number == wanted.number;
    }
    return true;
}

// Searches from the end, because the tiles of particular decor follow the generic decor tile.
int swatches_find(const Swatches *swatches, const Schema *schema, const Thing *thing) {
    int index = swatches->count - 1;
    while (index > 0 && !shows(&swatches->items[index], schema, thing))
        index--;
    return index;
}
