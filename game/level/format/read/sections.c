// Splits a document into its sections, and checks what concerns the file as a whole.
#include <string.h>

#include "level/format/def_lines.h"
#include "level/format/read/reader.h"
#include "level/tiles.h"

static void (*const LINE_READERS[SECTION_COUNT])(LevelReader *, Scan) = {
    [SECTION_HEADER] = read_header,
    [SECTION_LEGEND] = read_symbol,
    [SECTION_OBJECTS] = read_object,
    [SECTION_TRIGGERS] = read_trigger,
    [SECTION_TRANSLATIONS] = read_translation,
};

// A map row or a legend line may start with [ too.
static bool is_heading(LevelReader *reader, Scan scan, Section section) {
    if (!scan_accept(&scan, "["))
        return false;
    if (section != SECTION_MAP)
        return section != SECTION_LEGEND || !scan_accept(&scan, "=:");
    scan_until(&scan, "]", &reader->word);
    string_lower(reader->word.data);
    return reader->word.length > 2 &&
           strspn(reader->word.data, "abcdefghijklmnopqrstuvwxyz") == reader->word.length;
}

// Returns SECTION_COUNT for a section whose lines are to be skipped.
static Section read_heading(LevelReader *reader, Scan scan) {
    const char *const *names = SECTION_NAMES + 1;
    scan_accept(&scan, "[");
    const Place place = scan.place;
    scan_until(&scan, "]", &reader->word);
    int found = string_find(reader->word.data, names, SECTION_COUNT - 1);
    if (found < 0) {
        diagnose_unknown(reader->diagnostics, place, "section", reader->word.data, names,
                         SECTION_COUNT - 1);
        const char *meant = string_suggest(reader->word.data, names, SECTION_COUNT - 1);
        found = string_find(meant ? meant : "", names, SECTION_COUNT - 1);
    } else if (!scan_accept(&scan, "]")) {
        diagnose_error(reader->diagnostics, scan.place, "the heading lacks its closing ]");
    } else if (!scan_is_comment(scan)) {
        diagnose_error(reader->diagnostics, scan.place, "put this on a line below the heading");
    }
    const Section section = found < 0 ? SECTION_COUNT : (Section)(found + 1);
    if (section == SECTION_MAP && reader->map_line) {
        diagnose_error(reader->diagnostics, place,
                       "[map] is repeated: the level's one map is on line %d", reader->map_line);
        return SECTION_COUNT;
    }
    if (section == SECTION_MAP)
        reader->map_line = place.line;
    return section;
}

static void add_row(LevelReader *reader, Place place, int blank_before) {
    if (!reader->blank_row)
        reader->blank_row = blank_before;
    LIST_PUSH(&reader->rows, place.line);
    if (reader->rows.count > LEVEL_MAX_SIDE) {
        diagnose_error(reader->diagnostics, place,
                       "the map has too many rows: the limit is %d x %d tiles", LEVEL_MAX_SIDE,
                       LEVEL_MAX_SIDE);
        reader->refused = true;
    }
}

// Records the words of a line with errors, since any of them may be a name that the line defines.
static void note_unread_line(LevelReader *reader, Scan scan) {
    Blueprint *blueprint = reader->blueprint;
    blueprint->unread = UNREAD_LINES;
    do {
        scan_until(&scan, " ,=:\"'", &reader->word);
        string_lower(reader->word.data);
        if (string_index_find(&blueprint->unread_words, reader->word.data) < 0)
            string_index_set(&blueprint->unread_words,
                             pool_add(&blueprint->strings, reader->word.data), 0);
    } while (scan_next(&scan));
}

static void read_lines(LevelReader *reader) {
    Blueprint *blueprint = reader->blueprint;
    Section section = SECTION_HEADER;
    bool in_definition = false; // schema_read has read those lines
    int blank = 0;
    for (int line = 1; line <= reader->document->lines.count && !reader->refused; line++) {
        const int errors_before = reader->diagnostics->errors;
        Scan scan = document_scan(reader->document, line);
        if (section == SECTION_MAP ? scan_done(scan) : scan_is_comment(scan)) {
            if (section == SECTION_MAP && !blank && !scan_peek(scan))
                blank = line;
            if (section == SECTION_LEGEND)
                read_legend_comment(reader, scan);
            continue;
        }
        if (scan_peek(scan) == '[')
            in_definition = is_definition_heading(scan);
        if (in_definition) {
            section = SECTION_COUNT;
            continue;
        }
        if (is_heading(reader, scan, section))
            section = read_heading(reader, scan);
        else if (section == SECTION_MAP)
            add_row(reader, scan.place, blank);
        else if (section != SECTION_COUNT)
            LINE_READERS[section](reader, scan);
        if (section != SECTION_COUNT)
            blueprint->section_ends[section] = line;
        const bool lost = section == SECTION_COUNT || reader->diagnostics->errors > errors_before;
        if (lost && section == SECTION_TRIGGERS) // triggers use names but never define them
            blueprint->unread = UNREAD_LINES;
        else if (lost && section != SECTION_TRANSLATIONS)
            note_unread_line(reader, scan);
    }
}

// Limits the total area of the objects, since pathfinding and drawing take time for each tile under
// each one. Walls on whole tiles do not count, since they become part of the map.
static void add_covered_area(LevelReader *reader, const Thing *thing, Place place, double *tiles) {
    enum { MAX_MILLIONS = 4 };
    const Blueprint *blueprint = reader->blueprint;
    const Shape shape = thing_shape(blueprint->schema, thing);
    TileRect rect;
    if (thing->kind->class == OBJECT_PATH)
        return;
    if (thing_becomes(blueprint->schema, thing)->class != OBJECT_WALL ||
        !tiles_match_shape(&shape, blueprint->width, blueprint->height, &rect))
        *tiles += 4 * shape.half.x * shape.half.y / (TILE * TILE);
    if (*tiles <= MAX_MILLIONS * 1e6)
        return;
    diagnose_error(
        reader->diagnostics, place,
        "with this one, the objects cover more than the limit of %d million tiles in all: "
        "remove those that lie on top of each other",
        MAX_MILLIONS);
    reader->refused = true;
}

// Each ferry looks at every body in each tick.
static void count_ferry(LevelReader *reader, const Thing *thing, Place place, int *ferries) {
    const Defs *defs = reader->blueprint->schema->defs;
    if (thing->kind->class != OBJECT_OBSTACLE ||
        !obstacle_def_traits(&defs->obstacles[thing->kind->kind])->ferries ||
        ++*ferries <= LEVEL_MAX_FERRIES)
        return;
    diagnose_error(reader->diagnostics, place,
                   "too many ferries: the limit is %d and this is the first past it",
                   LEVEL_MAX_FERRIES);
    reader->refused = true;
}

static void count_things(LevelReader *reader) {
    const ThingList things = blueprint_all_things(reader->blueprint);
    const Thing *start = NULL;
    int others = 0, ferries = 0;
    double covered = 0;
    for (int i = 0; i < things.count && !reader->refused; i++) {
        const Thing *thing = &things.items[i];
        const Place place = document_place(reader->document, thing->line, thing->column);
        add_covered_area(reader, thing, place, &covered);
        count_ferry(reader, thing, place, &ferries);
        if (thing->kind->class != OBJECT_START)
            reader_has_room(reader, place, others++, "objects");
        else if (start)
            diagnose_error(reader->diagnostics, place,
                           "a second start: the first is on line %d, and all players begin there",
                           start->line);
        else
            start = thing;
    }
    if (!start && !reader->refused)
        diagnose_error(reader->diagnostics, document_place(reader->document, reader->map_line, 1),
                       "the level has no start: put a P in the map");
    free(things.items);
}

bool blueprint_read_header(Blueprint *blueprint, const Document *document, const Schema *schema,
                           Diagnostics *diagnostics) {
    const int errors_before = diagnostics->errors;
    *blueprint = (Blueprint){.schema = schema};
    LevelReader reader = {.blueprint = blueprint, .document = document, .diagnostics = diagnostics};
    for (int line = 1; line <= document->lines.count && !reader.refused; line++) {
        const Scan scan = document_scan(document, line);
        if (scan_peek(scan) == '[')
            break;
        if (!scan_is_comment(scan))
            read_header(&reader, scan);
    }
    text_free(&reader.word);
    return diagnostics->errors == errors_before;
}

bool blueprint_read(Blueprint *blueprint, const Document *document, const Schema *schema,
                    Diagnostics *diagnostics) {
    const int errors_before = diagnostics->errors, first = diagnostics->list.count;
    blueprint_init(blueprint, schema);
    LevelReader reader = {.blueprint = blueprint, .document = document, .diagnostics = diagnostics};
    read_lines(&reader);
    const int errors_before_map = diagnostics->errors;
    if (!reader.refused)
        read_map(&reader);
    if (blueprint->tiles)
        count_things(&reader);
    blueprint->refused = reader.refused;
    if (reader.refused)
        blueprint_set_map(blueprint, 0, 0, ' ');
    if (reader.refused || schema->broken || diagnostics->errors > errors_before_map)
        blueprint->unread = UNREAD_MAP;
    diagnostics_sort(diagnostics, first);
    text_free(&reader.word);
    free(reader.rows.items);
    string_index_free(&reader.translated);
    return diagnostics->errors == errors_before && !schema->broken;
}
