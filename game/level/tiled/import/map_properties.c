// Reads the custom properties of the map: the level's header, and the lines of its sections.
#include "level/format/def_lines.h"
#include "level/tiled/import/importer.h"

static void read_lines(Importer *importer, const XmlNode *property, PropertyLines *lines) {
    Diagnostics faults = {0};
    if (lines->places.count > 0)
        importer_report_repeat(importer, property);
    property_lines_free(lines);
    *lines = tiled_property_lines(property, &faults);
    importer_report(importer, &faults, 0);
}

static void read_header_key(Importer *importer, const XmlNode *property, HeaderKey key) {
    HeaderValue *value = &importer->header[key];
    if (value->given)
        importer_report_repeat(importer, property);
    *value = (HeaderValue){.line = property->place.line, .column = property->place.column};
    value->given =
        importer_read_value(importer, property, &importer->schema->header[key], &value->setting);
    if (value->given && key == HEADER_PACK && importer->options.pack_is_missing) {
        diagnose_warning(importer->diagnostics, property->place,
                         "left out: no pack \"%.60s\" is installed", value->setting.text);
        value->given = false;
    }
}

static void read_map_property(Importer *importer, const XmlNode *property) {
    const Schema *schema = importer->schema;
    const char *name = xml_text(property, "name", "");
    const int key = schema_find_header(schema, name);
    if (key >= 0) {
        read_header_key(importer, property, (HeaderKey)key);
    } else if (string_equal_fold(name, SECTION_NAMES[SECTION_TRIGGERS])) {
        read_lines(importer, property, &importer->triggers);
    } else if (string_equal_fold(name, SECTION_NAMES[SECTION_TRANSLATIONS])) {
        read_lines(importer, property, &importer->translations);
    } else if (!string_equal_fold(name, DEFINITIONS_NAME)) {
        const char *keys[HEADER_KEY_COUNT + 3] = {DEFINITIONS_NAME, SECTION_NAMES[SECTION_TRIGGERS],
                                                  SECTION_NAMES[SECTION_TRANSLATIONS]};
        for (int i = 0; i < HEADER_KEY_COUNT; i++)
            keys[i + 3] = schema->header[i].key;
        importer_report_unknown(importer, property, "a map", keys, COUNT_OF(keys));
    }
}

void importer_read_map_properties(Importer *importer) {
    EACH_PROPERTY(property, importer->map->root) {
        read_map_property(importer, property);
    }
}

// The messages keep their line's text and caret, since Tiled shows that text and not the file.
static void place_in_property(Diagnostic *message, const PropertyLines *lines) {
    const int index = clamp_int(message->line - 1, 0, lines->places.count - 1);
    const Place place = lines->places.items[index];
    const bool on_own_line = index > 0 && place.column == 1;
    message->line = place.line;
    message->column = on_own_line ? message->column : place.column;
}

static Schema *read_schema(const PropertyLines *lines, const Defs *base, Diagnostics *faults) {
    Document document;
    const bool valid = document_parse(&document, lines->place.path, lines->text.data,
                                      lines->text.length, faults) &&
                       def_lines_are_all(&document, faults);
    Schema *schema = schema_read(&document, base, faults);
    schema->broken |= !valid;
    diagnostics_sort(faults, 0);
    for (int i = 0; i < faults->list.count; i++)
        place_in_property(&faults->list.items[i], lines);
    document_free(&document);
    return schema;
}

Schema *importer_read_definitions(Importer *importer, const Defs *base) {
    EACH_PROPERTY(property, importer->map->root) {
        if (string_equal_fold(xml_text(property, "name", ""), DEFINITIONS_NAME))
            read_lines(importer, property, &importer->definitions);
    }
    if (importer->definitions.places.count == 0)
        return schema_create(base);
    Diagnostics faults = {0};
    Schema *schema = read_schema(&importer->definitions, base, &faults);
    importer_report(importer, &faults, 0);
    if (!schema->broken || !importer->options.walls)
        return schema;
    schema_free(schema);
    property_lines_free(&importer->definitions);
    return schema_create(base);
}
