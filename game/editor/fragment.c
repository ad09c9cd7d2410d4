#include "editor/fragment.h"

static bool starts_with_a_thing(const Document *document, const Schema *schema) {
    int line = 1;
    while (line < document->lines.count && scan_is_comment(document_scan(document, line)))
        line++;
    if (line > document->lines.count)
        return false;
    Scan scan = document_scan(document, line);
    Text word = {0};
    scan_until(&scan, " ,:", &word);
    const bool is_kind = schema_find_kind(schema, text_string(&word)) != NULL;
    text_free(&word);
    return is_kind;
}

// Returns whether there was one.
static bool drop_starts(ThingList *things) {
    const int count = things->count;
    things->count = 0;
    for (int i = 0; i < count; i++)
        if (things->items[i].kind->class != OBJECT_START)
            things->items[things->count++] = things->items[i];
    return things->count < count;
}

// Reads it again as a whole level, so that the lack of a map or a start is no error.
static void find_errors(Fragment *fragment, bool has_start, Diagnostics *diagnostics) {
    Document *document = &fragment->document;
    if (!has_start) {
        document_insert(document, document->lines.count + 1, "[objects]");
        document_insert(document, document->lines.count + 1, "start x=0 y=0");
    }
    if (fragment->blueprint.section_ends[SECTION_MAP] == 0) {
        document_insert(document, document->lines.count + 1, "[map]");
        document_insert(document, document->lines.count + 1, ".");
    }
    Blueprint whole;
    blueprint_read(&whole, document, fragment->blueprint.schema, diagnostics);
    blueprint_free(&whole);
}

void fragment_read(Fragment *fragment, const char *path, const Text *bytes, const Schema *schema) {
    *fragment = (Fragment){0};
    Diagnostics ignored = {0}, diagnostics = {0};
    Blueprint *blueprint = &fragment->blueprint;
    int added_lines = 0;
    if (document_parse(&fragment->document, path, text_string(bytes), bytes->length,
                       &diagnostics)) {
        if (starts_with_a_thing(&fragment->document, schema))
            document_insert(&fragment->document, ++added_lines, "[objects]");
        blueprint_read(blueprint, &fragment->document, schema, &ignored);
        if (!blueprint->refused)
            fragment->things = blueprint_all_things(blueprint);
        find_errors(fragment, drop_starts(&fragment->things), &diagnostics);
    }
    fragment->has_map = blueprint->width > 0;
    fragment->tiles = fragment->has_map ? (TileRect){0, 0, blueprint->width, blueprint->height}
                                        : things_tiles(schema, &fragment->things, NULL);
    for (int i = 0; i < diagnostics.list.count && fragment->problem.length == 0; i++) {
        Diagnostic *found = &diagnostics.list.items[i];
        found->line -= added_lines;
        if (found->severity == SEVERITY_ERROR)
            diagnostic_format(found, &fragment->problem);
    }
    diagnostics_free(&ignored);
    diagnostics_free(&diagnostics);
}

void fragment_free(Fragment *fragment) {
    document_free(&fragment->document);
    blueprint_free(&fragment->blueprint);
    free(fragment->things.items);
    text_free(&fragment->problem);
}
