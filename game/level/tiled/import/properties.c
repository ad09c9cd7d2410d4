// Reads the custom properties of objects and tiles into things.
#include <math.h>

#include "level/tiled/cells.h"
#include "level/tiled/import/importer.h"
#include "level/tiled/swatches.h"

// A tile's or a template's are read again for each use, so both counts are limited.
enum { MAX_PROPERTIES = 256, MAX_ITEMS = 256 };

// True the first time that a fault of this property is reported.
static bool is_new_fault(Importer *importer, const XmlNode *property, const char *topic) {
    char place[112];
    snprintf(place, sizeof place, "%d %d %.30s %.50s", property->place.line, property->place.column,
             xml_text(property, "name", ""), path_name(property->place.path));
    return importer_first_time(importer, topic, place);
}

bool importer_read_value(Importer *importer, const XmlNode *property, const LevelField *field,
                         Setting *setting) {
    Diagnostics faults = {0};
    Text text = {0};
    const bool read =
        tiled_property_text(property, field, &text, &faults) && text.length > 0 &&
        field_read(field, text.data, property->place, setting, &importer->strings, &faults);
    if (faults.list.count > 0 && is_new_fault(importer, property, "value"))
        importer_report(importer, &faults, 0);
    diagnostics_free(&faults);
    text_free(&text);
    return read;
}

void importer_report_unknown(Importer *importer, const XmlNode *property, const char *owner,
                             const char *const *keys, int count) {
    const char *name = xml_text(property, "name", "");
    if (!importer_first_time(importer, owner, name))
        return;
    const char *suggestion = string_suggest(name, keys, count);
    diagnose_warning(importer->diagnostics, property->place,
                     "%s has no property \"%.60s\", so it is left out%s%s%s", owner, name,
                     suggestion ? ": did you mean " : "", suggestion ? suggestion : "",
                     suggestion ? "?" : "");
}

void importer_report_repeat(Importer *importer, const XmlNode *property) {
    if (is_new_fault(importer, property, "repeat"))
        diagnose_warning(importer->diagnostics, property->place,
                         "\"%.60s\" is also set under another spelling, which is left out; remove "
                         "one of them",
                         xml_text(property, "name", ""));
}

static void report_unknown_of_kind(Importer *importer, const XmlNode *property, const Kind *kind) {
    const char *keys[PROPERTY_COUNT];
    int count = 0;
    for (Property i = 0; i < PROPERTY_COUNT; i++)
        if (kind_takes(kind, i))
            keys[count++] = importer->schema->properties[i].key;
    importer_report_unknown(importer, property, kind->name, keys, count);
}

static bool refers_to_objects(const XmlNode *property) {
    EACH_ITEM(item, property) {
        if (tiled_item_is(item, "object") && *tiled_item_text(item))
            return true;
    }
    return false;
}

// A number cannot be empty in Tiled, so 0 leaves a health or a speed unset.
static bool asks_for_kinds_own(const XmlNode *property, const LevelField *field) {
    float number = 1;
    return field->type == FIELD_NUMBER && field->usual == 0 && field->min > 0 &&
           number_parse(tiled_item_text(property), &number) && number == 0;
}

// Tiles list every property with its default, for Tiled's panel. The level need not repeat those.
static void read_thing_property(Importer *importer, const XmlNode *element, PlacedThing *placed,
                                Property property) {
    const Schema *schema = importer->schema;
    Thing *thing = &placed->thing;
    const LevelField *field = &schema->properties[property];
    Setting setting = {0};
    thing_unset(thing, property);
    placed->links[property] = tiled_is_link(field) && refers_to_objects(element) ? element : NULL;
    if (placed->links[property] || asks_for_kinds_own(element, field) ||
        !importer_read_value(importer, element, field, &setting))
        return;
    if (setting.text)
        thing_set_text(thing, property, setting.text);
    else if (setting.number != thing_get(schema, thing, property).number ||
             property == PROPERTY_HP || (thing->kind->required & PROPERTY_BIT(property)))
        thing_set(thing, property, setting.number);
}

// What is left of `allowed` after the items of this list and of the lists in it, or less than 0.
static int items_left(const XmlNode *list, int allowed) {
    for (const XmlNode *item = list->first_child; item && allowed >= 0; item = item->next)
        allowed = xml_is(item, "item") ? items_left(item, allowed - 1) : allowed - 1;
    return allowed;
}

// `meant_for` is the kind that the properties were written for. Those that mean something else to
// the thing's kind, or nothing, are not its own.
static void read_properties(Importer *importer, const XmlNode *owner, const Kind *meant_for,
                            PlacedThing *placed) {
    const Kind *kind = placed->thing.kind;
    bool seen[PROPERTY_COUNT] = {0};
    int count = 0, items = MAX_ITEMS;
    EACH_PROPERTY(element, owner) {
        items = items_left(element, items);
        if (++count > MAX_PROPERTIES || items < 0) {
            diagnose_error(importer->diagnostics, element->place,
                           "a tile or object may have at most %d properties, and %d items in its "
                           "lists",
                           MAX_PROPERTIES, MAX_ITEMS);
            importer->past_limit = true;
            return;
        }
        const int property =
            schema_find_property(importer->schema, meant_for, xml_text(element, "name", ""));
        if (property < 0 && tiled_property_is_set(element))
            report_unknown_of_kind(importer, element, meant_for);
        if (property < 0 || !kind_takes(kind, (Property)property))
            continue;
        if (seen[property])
            importer_report_repeat(importer, element);
        seen[property] = true;
        read_thing_property(importer, element, placed, (Property)property);
    }
}

void importer_read_thing_properties(Importer *importer, const XmlNode *object,
                                    PlacedThing *placed) {
    read_properties(importer, object, placed->thing.kind, placed);
}

void importer_read_tile_properties(Importer *importer, const TiledTile *tile, PlacedThing *placed) {
    if (!tile || !tile->has_properties)
        return;
    const Kind *own = schema_find_kind(importer->schema, tile->class_name);
    read_properties(importer, tile->node, own ? own : placed->thing.kind, placed);
}

void tiled_turn_thing(Thing *thing, uint32_t gid, double degrees) {
    if (!kind_takes(thing->kind, PROPERTY_FACING))
        return;
    double facing = thing->settings[PROPERTY_FACING].number;
    if (gid & GID_FLIP_DIAGONAL)
        facing = 90 - facing;
    if (gid & GID_FLIP_X)
        facing = 180 - facing;
    if (gid & GID_FLIP_Y)
        facing = -facing;
    facing = fmod(facing + degrees, 360);
    if (facing == 0)
        thing_unset(thing, PROPERTY_FACING);
    else
        thing_set(thing, PROPERTY_FACING, (float)facing);
}
