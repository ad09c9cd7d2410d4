// Writes the level's things as objects, on a layer for each sort.
#include <string.h>

#include "base/text/number.h"
#include "level/format/points.h"
#include "level/tiled/export/exporter.h"

enum { TILED_DIGITS = 6 };

typedef enum { LAYER_SCENERY, LAYER_AREAS, LAYER_PATHS, LAYER_OBJECTS, LAYER_WAVES } ObjectLayer;

_Static_assert(LAYER_WAVES + 1 == OBJECT_LAYER_COUNT, "the map's header counts the layers");

static bool survives_tiled(const char *number) {
    int digits = 0;
    for (const char *at = number + strspn(number, "-0."); *at; at++)
        digits += *at != '.';
    return digits <= TILED_DIGITS;
}

// Returns whether the number will still be the same after Tiled has saved it.
static bool add_number_attribute(Text *out, const char *name, float value) {
    Text number = {0};
    text_add_number(&number, value);
    xml_add_attribute(out, name, number.data);
    const bool survives = survives_tiled(number.data);
    text_free(&number);
    return survives;
}

// Adds a coordinate in pixels from `origin`, and returns what will be read. Clears `exact` when
// that is no longer `tiles`.
static double add_coordinate(Text *out, float tiles, double origin, bool *exact) {
    const size_t start = out->length;
    double read = 0;
    text_add_number(out, (float)(round(((double)tiles * TILE - origin) * 1000) / 1000));
    *exact &= number_parse_double(out->data + start, &read) && survives_tiled(out->data + start) &&
              (float)((origin + read) / TILE) == tiles;
    return read;
}

// Completes an object that has its id and name. A loop is a polygon.
static void write_path(const Exporter *exporter, const Thing *path) {
    Text *out = exporter->out;
    const PointList points = points_of(path->settings[PROPERTY_POINTS].text);
    bool exact = true;
    text_format(out, " type=\"%s\" x=\"", CLASS_NAMES[OBJECT_PATH]);
    const double x = add_coordinate(out, points.items[0].x, 0, &exact);
    text_add(out, "\" y=\"");
    const double y = add_coordinate(out, points.items[0].y, 0, &exact);
    text_add(out, "\">\n");
    Text line = {0};
    for (int i = 0; i < points.count; i++) {
        text_add(&line, i > 0 ? " " : "");
        add_coordinate(&line, points.items[i].x, x, &exact);
        text_add(&line, ",");
        add_coordinate(&line, points.items[i].y, y, &exact);
    }
    export_object_properties(
        exporter, path, PROPERTY_BIT(PROPERTY_PAUSE) | (exact ? 0 : PROPERTY_BIT(PROPERTY_POINTS)));
    text_format(out, "   <%s points=\"%s\"/>\n  </object>\n",
                path->settings[PROPERTY_LOOP].number != 0 ? "polygon" : "polyline",
                text_string(&line));
    text_free(&line);
}

// Returns the properties that Tiled would round, which have to be written as properties too.
static PropertySet write_geometry(const Exporter *exporter, const Thing *thing,
                                  const Swatch *swatch) {
    const bool round = kind_takes(thing->kind, PROPERTY_R);
    const struct {
        const char *attribute;
        Property property;
        int otherwise;
    } parts[] = {
        {"x", PROPERTY_X, 0},
        {"y", PROPERTY_Y, 0},
        {"width", round ? PROPERTY_R : PROPERTY_W, swatch->width},
        {"height", round ? PROPERTY_R : PROPERTY_H, swatch->height},
    };
    PropertySet inexact = 0;
    for (int i = 0; i < COUNT_OF(parts); i++) {
        const Property property = parts[i].property;
        const float pixels = thing_get(exporter->schema, thing, property).number * TILE *
                             (property == PROPERTY_R ? 2.0f : 1.0f);
        if (!kind_takes(thing->kind, property))
            add_number_attribute(exporter->out, parts[i].attribute, (float)parts[i].otherwise);
        else if (!add_number_attribute(exporter->out, parts[i].attribute, pixels))
            inexact |= PROPERTY_BIT(property);
    }
    return inexact;
}

// `facing` is written as the object's rotation if Tiled can save that exactly, else as a property.
static bool can_turn(const Thing *thing) {
    const float facing = thing->settings[PROPERTY_FACING].number;
    return facing != 0 && fmodf(facing, tiled_stays_upright(thing->kind) ? 90 : 0.25f) == 0;
}

static Thing before_turning(const Schema *schema, Thing thing) {
    if (kind_takes(thing.kind, PROPERTY_W) &&
        fabsf(fmodf(thing.settings[PROPERTY_FACING].number, 180)) == 90) {
        const float width = thing_get(schema, &thing, PROPERTY_W).number;
        thing_set(&thing, PROPERTY_W, thing_get(schema, &thing, PROPERTY_H).number);
        thing_set(&thing, PROPERTY_H, width);
    }
    return thing;
}

// Completes an object that has its id and name.
static void write_body(const Exporter *exporter, const Thing *thing) {
    Text *out = exporter->out;
    const int tile = swatches_find(exporter->swatches, exporter->schema, thing);
    const Swatch *swatch = &exporter->swatches->items[tile];
    PropertySet properties =
        thing->given & ~(GEOMETRY | PROPERTY_BIT(PROPERTY_NAME) | swatch->thing.given);
    if (thing->kind->class == OBJECT_WALL)
        xml_add_attribute(out, "type", thing->kind->name);
    else
        text_format(out, " gid=\"%d\"", FIRST_GID + swatch->number);
    const Thing drawn = can_turn(thing) ? before_turning(exporter->schema, *thing) : *thing;
    properties |= write_geometry(exporter, &drawn, swatch);
    if (properties & (PROPERTY_BIT(PROPERTY_W) | PROPERTY_BIT(PROPERTY_H))) // turning may swap them
        properties |= PROPERTY_BIT(PROPERTY_W) | PROPERTY_BIT(PROPERTY_H);
    if (can_turn(thing)) {
        add_number_attribute(out, "rotation", thing->settings[PROPERTY_FACING].number);
        properties &= ~PROPERTY_BIT(PROPERTY_FACING);
    }
    text_add(out, properties ? ">\n" : "/>\n");
    if (properties)
        export_object_properties(exporter, thing, properties);
    text_add(out, properties ? "  </object>\n" : "");
}

static void write_object(const Exporter *exporter, const Thing *thing, int id) {
    text_format(exporter->out, "  <object id=\"%d\"", id);
    if (thing_has(thing, PROPERTY_NAME))
        xml_add_attribute(exporter->out, "name", thing->settings[PROPERTY_NAME].text);
    (thing->kind->class == OBJECT_PATH ? write_path : write_body)(exporter, thing);
}

static ObjectLayer layer_of(const Thing *thing) {
    switch (thing->kind->class) {
    case OBJECT_DECOR:
    case OBJECT_LIGHT:
        return LAYER_SCENERY;
    case OBJECT_AREA:
        return LAYER_AREAS;
    case OBJECT_PATH:
        return LAYER_PATHS;
    default:
        return thing_has(thing, PROPERTY_WAVE) ? LAYER_WAVES : LAYER_OBJECTS;
    }
}

static void write_object_layer(Exporter *exporter, ObjectLayer layer, const ThingList *things) {
    static const char *const ATTRIBUTES[OBJECT_LAYER_COUNT] = {
        [LAYER_SCENERY] = "name=\"scenery\"",
        [LAYER_AREAS] = "name=\"areas\"",
        [LAYER_PATHS] = "name=\"paths\" color=\"#5ad7ff\"",
        [LAYER_OBJECTS] = "name=\"objects\" color=\"#c8d4e4\"",
        [LAYER_WAVES] = "name=\"waves\" opacity=\"0.6\"",
    };
    text_format(exporter->out, " <objectgroup id=\"%d\" %s draworder=\"index\">\n",
                ++exporter->layer_id, ATTRIBUTES[layer]);
    // Kinds that lie flat on the floor come first, so that Tiled draws them underneath.
    for (int on_top = 0; on_top <= 1; on_top++)
        for (int i = 0; i < things->count; i++)
            if (layer_of(&things->items[i]) == layer && things->items[i].kind->merges != on_top)
                write_object(exporter, &things->items[i], i + 1);
    text_add(exporter->out, " </objectgroup>\n");
}

void export_object_layers(Exporter *exporter, const ThingList *things) {
    for (int i = 0; i < things->count; i++) {
        const char *name = things->items[i].settings[PROPERTY_NAME].text;
        if (name)
            string_index_set(&exporter->ids, name,
                             string_index_find(&exporter->ids, name) < 0 ? i + 1 : 0);
    }
    for (int layer = 0; layer < OBJECT_LAYER_COUNT; layer++)
        write_object_layer(exporter, (ObjectLayer)layer, things);
    string_index_free(&exporter->ids);
}
