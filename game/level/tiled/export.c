#include "level/tiled/export.h"

#include <string.h>

#include "level/format/def_lines.h"
#include "level/format/write.h"
#include "level/tiled/base64.h"
#include "level/tiled/tile_numbers.h"
#include "level/tiled/xml.h"

enum { FIRST_GID = 1, TILED_DIGITS = 6 };

#define XML_DECLARATION "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"

#define GEOMETRY                                                                                   \
    (PROPERTY_BIT(PROPERTY_X) | PROPERTY_BIT(PROPERTY_Y) | PROPERTY_BIT(PROPERTY_W) |              \
     PROPERTY_BIT(PROPERTY_H) | PROPERTY_BIT(PROPERTY_R))

typedef enum { LAYER_SCENERY, LAYER_AREAS, LAYER_OBJECTS, LAYER_WAVES, LAYER_COUNT } ObjectLayer;

typedef struct {
    const Blueprint *blueprint;
    const Schema *schema;
    const Swatches *swatches;
    Text *out;
    int layer_id, object_id;
} Exporter;

// Tiled keeps line ends only in an element's text.
static void write_property(Text *out, const char *indent, const char *name, const char *type,
                           const char *value) {
    text_format(out, "%s<property name=\"%s\"", indent, name);
    if (type)
        xml_add_attribute(out, "type", type);
    if (!strchr(value, '\n')) {
        xml_add_attribute(out, "value", value);
        text_add(out, "/>\n");
        return;
    }
    text_add(out, ">");
    xml_add_escaped(out, value, true);
    text_add(out, "</property>\n");
}

static void write_setting(Text *out, const LevelField *field, Setting setting) {
    static const char *const TYPES[FIELD_TYPE_COUNT] = {[FIELD_NUMBER] = "float",
                                                        [FIELD_INTEGER] = "int",
                                                        [FIELD_SWITCH] = "bool",
                                                        [FIELD_COLOR] = "color"};
    Text value = {0};
    text_add(&value, field->type == FIELD_COLOR ? "#ff" : "");
    field_write(field, setting, &value);
    write_property(out, "    ", field->key, TYPES[field->type], value.data);
    text_free(&value);
}

static void write_properties(const Exporter *exporter, const Thing *thing, PropertySet properties) {
    if (!properties)
        return;
    text_add(exporter->out, "   <properties>\n");
    for (Property i = 0; i < PROPERTY_COUNT; i++)
        if (properties & PROPERTY_BIT(i))
            write_setting(exporter->out, &exporter->schema->properties[i],
                          thing_get(exporter->schema, thing, i));
    text_add(exporter->out, "   </properties>\n");
}

// Keys without a value are written too, so that Tiled's panel shows what can be set.
static void write_map_properties(const Exporter *exporter, const Document *document) {
    const Blueprint *blueprint = exporter->blueprint;
    Text *out = exporter->out;
    Text value = {0};
    text_add(out, " <properties>\n");
    for (HeaderKey key = 0; key < HEADER_KEY_COUNT; key++, text_clear(&value)) {
        const LevelField *field = &exporter->schema->header[key];
        if (key == HEADER_PACK && !blueprint->header[key].given)
            continue; // most maps lie in their pack, or need none
        if (key == HEADER_FORMAT)
            text_add_number(&value, LEVEL_FORMAT);
        else if (blueprint->header[key].given)
            field_write(field, blueprint->header[key].setting, &value);
        write_property(out, "  ", field->key, NULL, text_string(&value));
    }
    for (int i = 0; i < blueprint->triggers.count; i++) {
        text_add(&value, i > 0 ? "\n" : "");
        write_trigger(&blueprint->triggers.items[i], blueprint->actions.items, &value);
    }
    write_property(out, "  ", SECTION_NAMES[SECTION_TRIGGERS], NULL, text_string(&value));
    text_clear(&value);
    for (int i = 0; i < blueprint->translations.count; i++) {
        text_add(&value, i > 0 ? "\n" : "");
        write_translation(&blueprint->translations.items[i].translation, &value);
    }
    write_property(out, "  ", SECTION_NAMES[SECTION_TRANSLATIONS], NULL, text_string(&value));
    text_clear(&value);
    def_lines_text(document, &value);
    write_property(out, "  ", DEFINITIONS_NAME, NULL, text_string(&value));
    text_add(out, " </properties>\n");
    text_free(&value);
}

// A tile lists its kind's properties with their defaults, and Tiled offers them on every object.
static void write_tile(const Exporter *exporter, const Swatch *swatch) {
    const PropertySet drawn =
        GEOMETRY | PROPERTY_BIT(PROPERTY_FACING) | PROPERTY_BIT(PROPERTY_NAME);
    const Kind *kind = swatch->thing.kind;
    Text *out = exporter->out;
    text_format(out, "  <tile id=\"%d\"", swatch->number);
    xml_add_attribute(out, "type", kind ? kind->name : "floor");
    text_add(out, ">\n");
    write_properties(exporter, &swatch->thing, kind ? kind->properties & ~drawn : 0);
    if (swatch->png.length > 0) {
        text_format(
            out, "   <image width=\"%d\" height=\"%d\" format=\"png\"><data encoding=\"base64\">",
            swatch->width, swatch->height);
        base64_encode(swatch->png.data, swatch->png.length, out);
        text_add(out, "</data></image>\n");
    }
    text_add(out, "  </tile>\n");
}

// Completes the element that the caller has opened.
static void write_tileset(const Exporter *exporter) {
    text_format(exporter->out,
                " name=\"" TILESET_NAME "\" tilewidth=\"%d\" tileheight=\"%d\" "
                "tilecount=\"%d\" columns=\"0\" objectalignment=\"center\">\n",
                (int)TILE, (int)TILE, exporter->swatches->count);
    for (int i = 0; i < exporter->swatches->count; i++)
        write_tile(exporter, &exporter->swatches->items[i]);
    text_add(exporter->out, " </tileset>\n");
}

void tiled_export_tileset(const Schema *schema, const Swatches *swatches, Text *out) {
    text_add(out, XML_DECLARATION "<tileset");
    write_tileset(&(Exporter){.schema = schema, .swatches = swatches, .out = out});
}

static void write_tile_layer(Exporter *exporter, int swatch) {
    const Blueprint *blueprint = exporter->blueprint;
    const bool floor = swatch == SWATCH_FLOOR;
    text_format(
        exporter->out,
        " <layer id=\"%d\" name=\"%s\" width=\"%d\" height=\"%d\"%s>\n  <data encoding=\"csv\">",
        ++exporter->layer_id, floor ? "floor" : "walls", blueprint->width, blueprint->height,
        floor ? " locked=\"1\"" : "");
    for (int i = 0; i < blueprint->width * blueprint->height; i++) {
        const bool painted = floor || blueprint_is_wall(blueprint, blueprint->tiles[i]);
        text_format(exporter->out, "%s%s%d", i > 0 ? "," : "",
                    i % blueprint->width == 0 ? "\n" : "", painted ? FIRST_GID + swatch : 0);
    }
    text_add(exporter->out, "\n</data>\n </layer>\n");
}

// Returns whether the number will still be the same after Tiled has saved it.
static bool add_number_attribute(Text *out, const char *name, float value) {
    Text number = {0};
    text_add_number(&number, value);
    xml_add_attribute(out, name, number.data);
    int digits = 0;
    for (const char *at = number.data + strspn(number.data, "-0."); *at; at++)
        digits += *at != '.';
    text_free(&number);
    return digits <= TILED_DIGITS;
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

static void write_object(Exporter *exporter, const Thing *thing) {
    Text *out = exporter->out;
    const int tile = swatches_find(exporter->swatches, exporter->schema, thing);
    const Swatch *swatch = &exporter->swatches->items[tile];
    PropertySet properties =
        thing->given & ~(GEOMETRY | PROPERTY_BIT(PROPERTY_NAME) | swatch->thing.given);
    text_format(out, "  <object id=\"%d\"", ++exporter->object_id);
    if (thing_has(thing, PROPERTY_NAME))
        xml_add_attribute(out, "name", thing->settings[PROPERTY_NAME].text);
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
    write_properties(exporter, thing, properties);
    text_add(out, properties ? "  </object>\n" : "");
}

static ObjectLayer layer_of(const Thing *thing) {
    switch (thing->kind->class) {
    case OBJECT_DECOR:
    case OBJECT_LIGHT:
        return LAYER_SCENERY;
    case OBJECT_AREA:
        return LAYER_AREAS;
    default:
        return thing_has(thing, PROPERTY_WAVE) ? LAYER_WAVES : LAYER_OBJECTS;
    }
}

static void write_object_layer(Exporter *exporter, ObjectLayer layer, const ThingList *things) {
    static const char *const ATTRIBUTES[LAYER_COUNT] = {
        [LAYER_SCENERY] = "name=\"scenery\"",
        [LAYER_AREAS] = "name=\"areas\"",
        [LAYER_OBJECTS] = "name=\"objects\" color=\"#c8d4e4\"",
        [LAYER_WAVES] = "name=\"waves\" opacity=\"0.6\"",
    };
    text_format(exporter->out, " <objectgroup id=\"%d\" %s draworder=\"index\">\n",
                ++exporter->layer_id, ATTRIBUTES[layer]);
    // Kinds that lie flat on the floor come first, so that Tiled draws them underneath.
    for (int on_top = 0; on_top <= 1; on_top++)
        for (const Thing *thing = things->items; thing && thing < things->items + things->count;
             thing++)
            if (layer_of(thing) == layer && thing->kind->merges != on_top)
                write_object(exporter, thing);
    text_add(exporter->out, " </objectgroup>\n");
}

void tiled_export(const Document *document, const Blueprint *blueprint, const Swatches *swatches,
                  Text *out) {
    const int tile_layers = 2;
    Exporter exporter = {
        .blueprint = blueprint, .schema = blueprint->schema, .swatches = swatches, .out = out};
    const ThingList things = blueprint_all_things(blueprint);

    text_add(out, XML_DECLARATION);
    text_format(out,
                "<map version=\"1.8\" orientation=\"orthogonal\" renderorder=\"right-down\" "
                "width=\"%d\" height=\"%d\" tilewidth=\"%d\" tileheight=\"%d\" infinite=\"0\" "
                "nextlayerid=\"%d\" nextobjectid=\"%d\">\n",
                blueprint->width, blueprint->height, (int)TILE, (int)TILE,
                tile_layers + LAYER_COUNT + 1, things.count + 1);
    write_map_properties(&exporter, document);
    text_format(out, " <tileset firstgid=\"%d\"", FIRST_GID);
    write_tileset(&exporter);
    write_tile_layer(&exporter, SWATCH_FLOOR);
    write_tile_layer(&exporter, SWATCH_WALL);
    for (ObjectLayer layer = 0; layer < LAYER_COUNT; layer++)
        write_object_layer(&exporter, layer, &things);
    text_add(out, "</map>\n");
    free(things.items);
}
