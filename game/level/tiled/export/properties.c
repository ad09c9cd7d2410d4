// Writes the custom properties of the map, of its tiles and of its objects.
#include <string.h>

#include "level/format/def_lines.h"
#include "level/format/write.h"
#include "level/tiled/export/exporter.h"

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

static void write_reference(Text *out, const LevelField *field, int id) {
    text_format(out, "    <property name=\"%s\" type=\"object\" value=\"%d\"/>\n", field->key, id);
}

// A name that only one object has becomes a reference, which Tiled draws as an arrow.
void export_object_properties(const Exporter *exporter, const Thing *thing,
                              PropertySet properties) {
    text_add(exporter->out, "   <properties>\n");
    for (Property i = 0; i < PROPERTY_COUNT; i++) {
        if (!(properties & PROPERTY_BIT(i)))
            continue;
        const LevelField *field = &exporter->schema->properties[i];
        const Setting setting = thing_get(exporter->schema, thing, i);
        const int id = tiled_is_link(field) ? string_index_find(&exporter->ids, setting.text) : 0;
        if (id > 0)
            write_reference(exporter->out, field, id);
        else
            write_setting(exporter->out, field, setting);
    }
    text_add(exporter->out, "   </properties>\n");
}

// A tileset outlives changes to the definitions, so it gives 0 for a health or a follower's speed,
// which then stay the kind's own. Several gates often share a name, so `opens` is a string.
static void write_default(const Exporter *exporter, const Thing *thing, Property property) {
    const LevelField *field = &exporter->schema->properties[property];
    if (tiled_is_link(field) && field->refers != NAMES_BARRIERS)
        write_reference(exporter->out, field, 0);
    else if (thing->kind->required & ~thing->given & PROPERTY_BIT(property))
        write_property(exporter->out, "    ", field->key, NULL, "");
    else if (property == PROPERTY_HP ||
             (property == PROPERTY_SPEED && kind_takes(thing->kind, PROPERTY_PATH)))
        write_setting(exporter->out, field, (Setting){0});
    else
        write_setting(exporter->out, field, thing_get(exporter->schema, thing, property));
}

// A tile lists its kind's properties with their defaults, and Tiled offers them on every object.
void export_tile_properties(const Exporter *exporter, const Swatch *swatch) {
    const PropertySet drawn =
        GEOMETRY | PROPERTY_BIT(PROPERTY_FACING) | PROPERTY_BIT(PROPERTY_NAME);
    const PropertySet listed = swatch->thing.kind ? swatch->thing.kind->properties & ~drawn : 0;
    if (!listed)
        return;
    text_add(exporter->out, "   <properties>\n");
    for (Property i = 0; i < PROPERTY_COUNT; i++)
        if (listed & PROPERTY_BIT(i))
            write_default(exporter, &swatch->thing, i);
    text_add(exporter->out, "   </properties>\n");
}

// Keys without a value are written too, so that Tiled's panel shows what can be set.
void export_map_properties(const Exporter *exporter, const Document *document) {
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
