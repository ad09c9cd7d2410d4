#include <string.h>

#include "level/format/read/reader.h"

static Scan scan_row(const LevelReader *reader, int row) {
    const int line = reader->rows.items[row];
    return scan_line(reader->document->path, line, document_line(reader->document, line));
}

// As scan_next, but a tab stays a tab, and no character depends on its neighbour.
static uint32_t next_tile(Scan *scan) {
    const bool tab = *scan->at == '\t';
    Scan alone = {scan->at, scan->place};
    alone.place.line_text = scan->at;
    const uint32_t character = scan_next(&alone);
    scan->at = alone.at;
    scan->place.column = alone.place.column;
    return tab ? '\t' : character;
}

static bool is_blank(uint32_t character) {
    return character == ' ' || character == '\t';
}

static int shared_indent(const LevelReader *reader) {
    int shared = INT32_MAX;
    for (int row = 0; row < reader->rows.count; row++) {
        Scan first = scan_row(reader, 0), scan = scan_row(reader, row);
        int indent = 0;
        for (uint32_t blank; indent < shared && is_blank(blank = next_tile(&first)); indent++)
            if (next_tile(&scan) != blank)
                break;
        shared = indent;
    }
    return shared;
}

// Without the shared indent and trailing blanks.
static int row_length(Scan scan, int indent) {
    int length = 0;
    for (int count = 1; *scan.at; count++) {
        const uint32_t character = next_tile(&scan);
        if (character && !is_blank(character))
            length = count - indent;
    }
    return length;
}

// Such as "# the legend" or "#legend".
static bool looks_like_comment(LevelReader *reader, Scan scan) {
    scan_spaces(&scan);
    const uint32_t mark = scan_next(&scan);
    const bool spaced = scan_peek(scan) == ' ';
    scan_until(&scan, " ", &reader->word);
    string_lower(reader->word.data);
    const char *word = reader->word.data;
    const bool letters = !word[strspn(word, "abcdefghijklmnopqrstuvwxyz")];
    return reader->word.length > 2 && !strchr("#.", *word) &&
           (mark == ';' || (mark == '#' && (spaced || letters)));
}

// Recognises an object line by its x= or y=, even when its kind is misspelt.
static bool has_position(Scan scan) {
    return scan_accept(&scan, "xXyY") && scan_accept(&scan, "=");
}

// Explains a row that is not meant as one, so that its letters are not reported one by one.
static const char *row_mistake(LevelReader *reader, Scan scan) {
    const Schema *schema = reader->blueprint->schema;
    Scan ahead = scan;
    scan_until(&ahead, " =:", &reader->word);
    if (schema_find_header(schema, reader->word.data) >= 0)
        return "this belongs at the top of the file, above [map]";
    if (schema_find_kind(schema, reader->word.data) || has_position(ahead))
        return "this is read as a row of the map: put [objects] above it";
    if (utf8_count(reader->word.data) == 1 && scan_accept(&ahead, "="))
        return "this is read as a row of the map: put [legend] above it";
    if (looks_like_comment(reader, scan))
        return "this is read as a row of the map: within [map], a comment starts with //";
    return NULL;
}

static void report_character(LevelReader *reader, uint32_t character, Place place) {
    Text shown = {0};
    utf8_add(&shown, character);
    const bool letter = (character | 0x20) - 'a' < 26;
    if (letter && blueprint_symbol(reader->blueprint, character ^ 0x20))
        diagnose_error(reader->diagnostics, place,
                       "'%s' is not in the legend: did you mean '%c'? Case counts in the map",
                       shown.data, (char)(character ^ 0x20));
    else if (character < 0x7F && !char_is_control(character))
        diagnose_error(reader->diagnostics, place,
                       "'%s' is not in the legend: add a line such as `%s = chaser` under [legend]",
                       shown.data, character == ';' ? "\";\"" : shown.data);
    else
        diagnose_error(reader->diagnostics, place,
                       "'%s' (U+%04X) is not in the legend: replace it, or add a line such as "
                       "`%s = chaser` under [legend]",
                       shown.data, character, shown.data);
    text_free(&shown);
}

static bool occurs(const uint32_t *tiles, int count, uint32_t character) {
    while (count > 0 && tiles[count - 1] != character)
        count--;
    return count > 0;
}

// The explanation for a character that is not in the legend, when it is more than a typo. Otherwise
// NULL.
static const char *find_mistake(LevelReader *reader, int row, uint32_t character, Scan here) {
    if (character == '\t')
        return "a tab in a map row has no certain width: use . or spaces, and indent every row "
               "alike";
    if (character == '/' && scan_done(here))
        return "within [map], a // comment needs a line of its own";
    return row_mistake(reader, scan_row(reader, row));
}

static void read_row(LevelReader *reader, int row) {
    Blueprint *blueprint = reader->blueprint;
    uint32_t *tiles = &blueprint->tiles[row * blueprint->width];
    Scan scan = scan_row(reader, row);
    const int length = row_length(scan, blueprint->indent);
    bool first_unknown = true, explained = false;
    for (int x = -blueprint->indent; x < length; x++) {
        const Scan here = scan;
        const uint32_t character = next_tile(&scan);
        if (x < 0)
            continue;
        tiles[x] = character;
        if (explained || blueprint_symbol(blueprint, character))
            continue;
        const char *mistake =
            first_unknown || character == '\t' ? find_mistake(reader, row, character, here) : NULL;
        first_unknown = false;
        explained = mistake != NULL;
        if (mistake)
            diagnose_error(reader->diagnostics, here.place, "%s", mistake);
        else if (!occurs(tiles, x, character))
            report_character(reader, character, here.place);
    }
}

// True when each row and column, spaces aside, begins with a wall.
static bool has_border(const Blueprint *blueprint) {
    const int width = blueprint->width, height = blueprint->height;
    for (int line = 0; line < width + height; line++) {
        const bool column = line < width;
        const uint32_t *tile = &blueprint->tiles[column ? line : (line - width) * width];
        for (int left = column ? height : width; *tile == ' ' && left > 1; left--)
            tile += column ? width : 1;
        if (*tile != ' ' && !blueprint_is_wall(blueprint, *tile))
            return false;
    }
    return true;
}

static void warn_of_shift(LevelReader *reader) {
    const Blueprint *blueprint = reader->blueprint;
    if (blueprint->things.count == 0 || has_border(blueprint))
        return;
    if (blueprint->indent > 0)
        diagnose_warning(reader->diagnostics, scan_row(reader, 0).place,
                         "the indentation that all rows share is ignored, which may shift this map "
                         "against its [objects]: write floor as . or give it a border of #");
    if (reader->blank_row)
        diagnose_warning(reader->diagnostics,
                         document_place(reader->document, reader->blank_row, 1),
                         "a blank row is ignored, which may shift this map against its [objects]: "
                         "write floor as . or remove the line");
}

static bool measure(LevelReader *reader, int indent, int *width) {
    for (int row = 0; row < reader->rows.count; row++) {
        Scan scan = scan_row(reader, row);
        *width = max_int(*width, row_length(scan, indent));
        if (*width <= LEVEL_MAX_SIDE)
            continue;
        scan.place.column = indent + LEVEL_MAX_SIDE + 1;
        diagnose_error(reader->diagnostics, scan.place,
                       "this row is %d tiles wide, and the limit is %d x %d tiles", *width,
                       LEVEL_MAX_SIDE, LEVEL_MAX_SIDE);
        reader->refused = true;
        return false;
    }
    return true;
}

void read_map(LevelReader *reader) {
    Blueprint *blueprint = reader->blueprint;
    if (reader->rows.count == 0) {
        diagnose_error(reader->diagnostics,
                       document_place(reader->document, max_int(reader->map_line, 1), 1), "%s",
                       reader->map_line
                           ? "the map is empty: draw rows of # and . below [map], with "
                             "a P for the start"
                           : "there is no [map]: a level needs that heading, then rows "
                             "of # and . with a P for the start");
        return;
    }
    int width = 1;
    blueprint->indent = shared_indent(reader);
    if (!measure(reader, blueprint->indent, &width))
        return;
    blueprint_set_map(blueprint, width, reader->rows.count, ' ');
    const int errors_before = reader->diagnostics->errors;
    for (int row = 0; row < reader->rows.count; row++) {
        blueprint->row_lines[row] = reader->rows.items[row];
        read_row(reader, row);
    }
    if (reader->diagnostics->errors == errors_before)
        warn_of_shift(reader);
}
