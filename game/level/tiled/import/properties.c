// Reads Tiled's custom properties: those of the map are the level's header, the rest belong to
// things.
#include <math.h>
#include <string.h>

#include "level/format/def_lines.h"
#include "level/tiled/cells.h"
#include "level/tiled/import/importer.h"

enum { MAX_PROPERTIES = 256, ARGB_LENGTH = sizeof "#aarrggbb" - 1 };

const char *tiled_property_value(const XmlNode *property) {
    return xml_text(property, "value", text_string(&property->text));
}

const char *tiled_class_of(const XmlNode *node) {
    const char *type = xml_text(node, "type", "");
    return *type ? type : xml_text(node, "class", "");
}

// False for an empty value, which is Tiled's way to leave a property unset, and after an error.
static bool read_value(Importer *importer, const XmlNode *property, const LevelField *field,
                       Setting *setting) {
    const char *value = tiled_property_value(property);
    if (field->type == FIELD_COLOR && value[0] == '#' && strlen(value) == ARGB_LENGTH) {
        value += strlen("#aa");
    } else if (strcmp(xml_text(property, "type", ""), "object") == 0) {
        diagnose_error(importer->diagnostics, property->place,
                       "%s refers to an object by its id; make it a string that holds a name",
                       field->key);
        value = "";
    }
    return *value && field_read(field, value, property->place, setting, &importer->strings,
                                importer->diagnostics);
}

static void report_unknown(Importer *importer, const XmlNode *property, const char *owner,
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

static void read_map_property(Importer *importer, const XmlNode *property) {
    const Schema *schema = importer->schema;
    const char *name = xml_text(property, "name", "");
    const int key = schema_find_header(schema, name);
    if (key >= 0) {
        HeaderValue *value = &importer->header[key];
        *value = (HeaderValue){.line = property->place.line, .column = property->place.column};
        value->given = read_value(importer, property, &schema->header[key], &value->setting);
    } else if (string_equal_fold(name, SECTION_NAMES[SECTION_TRIGGERS])) {
        importer->triggers = property;
    } else if (string_equal_fold(name, SECTION_NAMES[SECTION_TRANSLATIONS])) {
        importer->translations = property;
    } else if (!string_equal_fold(name, DEFINITIONS_NAME)) {
        const char *keys[HEADER_KEY_COUNT + 3] = {DEFINITIONS_NAME, SECTION_NAMES[SECTION_TRIGGERS],
                                                  SECTION_NAMES[SECTION_TRANSLATIONS]};
        for (int i = 0; i < HEADER_KEY_COUNT; i++)
            keys[i + 3] = schema->header[i].key;
        report_unknown(importer, property, "a map", keys, COUNT_OF(keys));
    }
}

void importer_read_map_properties(Importer *importer) {
    XML_EACH(property, xml_child(importer->map->root, "properties"), "property") {
        read_map_property(importer, property);
    }
}

// The messages keep their line's text and caret, since Tiled shows that text and not the file.
static void place_in_property(Diagnostic *message, const XmlNode *property) {
    const bool has_lines = !xml_text(property, "value", NULL);
    if (!has_lines || message->line <= 1)
        message->column = property->place.column;
    message->line = property->place.line + (has_lines ? max_int(message->line - 1, 0) : 0);
}

Schema *importer_read_definitions(Importer *importer, const Defs *base) {
    XML_EACH(property, xml_child(importer->map->root, "properties"), "property") {
        if (string_equal_fold(xml_text(property, "name", ""), DEFINITIONS_NAME))
            importer->definitions = property;
    }
    const XmlNode *property = importer->definitions;
    if (!property)
        return schema_create(base);
    Diagnostics *diagnostics = importer->diagnostics;
    const int first = diagnostics->list.count;
    const char *text = tiled_property_value(property);
    Document document;
    const bool valid =
        document_parse(&document, property->place.path, text, strlen(text), diagnostics) &&
        def_lines_are_all(&document, diagnostics);
    Schema *schema = schema_read(&document, base, diagnostics);
    schema->broken |= !valid;
    diagnostics_sort(diagnostics, first);
    for (int i = first; i < diagnostics->list.count; i++)
        place_in_property(&diagnostics->list.items[i], property);
    document_free(&document);
    return schema;
}

static void report_unknown_of_kind(Importer *importer, const XmlNode *property, const Kind *kind) {
    const char *keys[PROPERTY_COUNT];
    int count = 0;
    for (Property i = 0; i < PROPERTY_COUNT; i++)
        if (kind_takes(kind, i))
            keys[count++] = importer->schema->properties[i].key;
    report_unknown(importer, property, kind->name, keys, count);
}

// Tiles list every property with its default, for Tiled's panel. The level need not repeat those.
static void read_thing_property(Importer *importer, const XmlNode *element, Thing *thing,
                                Property property) {
    const Schema *schema = importer->schema;
    Setting setting = {0};
    thing_unset(thing, property);
    if (!read_value(importer, element, &schema->properties[property], &setting))
        return;
    if (setting.text)
        thing_set_text(thing, property, setting.text);
    else if (setting.number != thing_get(schema, thing, property).number ||
             (thing->kind->required & PROPERTY_BIT(property)))
        thing_set(thing, property, setting.number);
}

void importer_read_thing_properties(Importer *importer, const XmlNode *properties, Thing *thing) {
    int count = 0;
    XML_EACH(element, properties, "property") {
        if (++count > MAX_PROPERTIES) {
            diagnose_error(importer->diagnostics, element->place,
                           "a tile or object may have at most %d properties", MAX_PROPERTIES);
            importer->past_limit = true;
            return;
        }
        const int property =
            schema_find_property(importer->schema, thing->kind, xml_text(element, "name", ""));
        if (property >= 0)
            read_thing_property(importer, element, thing, (Property)property);
        else if (*tiled_property_value(element) || element->first_child)
            report_unknown_of_kind(importer, element, thing->kind);
    }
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
