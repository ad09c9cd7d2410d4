#include "level/format/edit.h"

#include <string.h>

#include "level/format/read/reader.h"

static void add_indent(const char *line, Text *out) {
    Scan scan = scan_line("", 0, line ? line : "");
    scan_spaces(&scan);
    text_add_bytes(out, scan.place.line_text, (size_t)(scan.at - scan.place.line_text));
}

// Where the line's trailing spaces and comment begin.
static const char *find_tail(const char *line) {
    Scan scan = scan_line("", 0, line);
    Text quoted = {0};
    scan_spaces(&scan);
    scan_next(&scan); // a legend's character may be a quote
    while (!scan_done(scan)) {
        scan_spaces(&scan);
        if (!read_quoted(&scan, &quoted))
            scan_next(&scan);
    }
    text_free(&quoted);
    return scan.at;
}

static void rewrite(Document *document, int line, const char *text, const char *tail) {
    Text edited = {0};
    add_indent(document_line(document, line), &edited);
    text_format(&edited, "%s%s", text, tail);
    document_replace(document, line, edited.data);
    text_free(&edited);
}

void edit_replace(Document *document, int line, const char *text) {
    if (document_line(document, line))
        rewrite(document, line, text, find_tail(document_line(document, line)));
}

static void remove_but_comment(Document *document, int line, const char *tail) {
    Scan scan = scan_line("", 0, tail);
    scan_spaces(&scan);
    if (scan_peek(scan))
        rewrite(document, line, "", scan.at);
    else
        document_remove(document, line);
}

void edit_remove(Document *document, int line) {
    if (document_line(document, line))
        remove_but_comment(document, line, find_tail(document_line(document, line)));
}

void edit_thing(Document *document, const Schema *schema, const Thing *thing) {
    Text text = {0};
    write_thing(schema, thing, &text);
    edit_replace(document, thing->line, text.data);
    text_free(&text);
}

void edit_insert(Document *document, int line, const char *text) {
    Text edited = {0};
    add_indent(document_line(document, line - 1), &edited);
    text_add(&edited, text);
    document_insert(document, line, edited.data);
    text_free(&edited);
}

// The line that a new section follows: the end of the one before it in the usual order, or of the
// file. A map goes last, since # comments that came to lie below it would be rows.
static int place_for_heading(const Document *document, const Blueprint *blueprint,
                             Section section) {
    int previous = 0, last = 0;
    for (Section other = SECTION_MAP; other < SECTION_COUNT; other++) {
        last = max_int(last, blueprint->section_ends[other]);
        if (other < section)
            previous = last;
    }
    return previous > 0 && previous < last ? previous : document->lines.count;
}

int edit_add(Document *document, const Blueprint *blueprint, Section section, const char *text) {
    int last = blueprint->section_ends[section];
    if (last == 0 && section != SECTION_HEADER) {
        Text heading = {0};
        text_format(&heading, "[%s]", SECTION_NAMES[section]);
        last = place_for_heading(document, blueprint, section);
        if (last > 0 && *document_line(document, last))
            document_insert(document, ++last, "");
        document_insert(document, ++last, heading.data);
        text_free(&heading);
    }
    edit_insert(document, last + 1, text);
    return last + 1;
}

void edit_add_all(Document *document, const Blueprint *blueprint, Section section,
                  const StringPool *lines) {
    const int first = lines->count ? edit_add(document, blueprint, section, lines->items[0]) : 0;
    for (int i = 1; i < lines->count; i++)
        edit_insert(document, first + i, lines->items[i]);
}

// Free text has a comment after it only when it is in quotes.
static const char *header_tail(const char *line, const LevelField *field) {
    if (field->type != FIELD_TEXT)
        return find_tail(line);
    Scan scan = scan_line("", 0, line);
    Text word = {0};
    const bool quoted = scan_key(&scan, &word) && read_quoted(&scan, &word) && scan_done(scan);
    text_free(&word);
    return quoted ? scan.at : "";
}

void edit_header(Document *document, const Blueprint *blueprint, HeaderKey key,
                 const Setting *setting) {
    const LevelField *field = &blueprint->schema->header[key];
    const int line = blueprint->header[key].line;
    const char *tail = line ? header_tail(document_line(document, line), field) : "";
    if (!setting) {
        remove_but_comment(document, line, tail);
        return;
    }
    Text text = {0};
    if (field->type == FIELD_TEXT && *tail) {
        text_format(&text, "%s = ", field->key);
        write_quoted(setting->text ? setting->text : "", &text);
    } else {
        write_header(blueprint->schema, key, *setting, &text);
    }
    if (line)
        rewrite(document, line, text.data, tail);
    else
        edit_add(document, blueprint, SECTION_HEADER, text.data);
    text_free(&text);
}

// Moves past `count` map characters, and adds them as they were typed where `out` is not NULL.
static void pass_tiles(Scan *scan, int count, Text *out) {
    const char *start = scan->at;
    for (int i = 0; i < count; i++)
        scan_next(scan);
    if (out)
        text_add_bytes(out, start, (size_t)(scan->at - start));
}

// A new blank is written as a dot, since blanks at a map's edge do not count. For the same reason a
// change of width turns the old ones into dots too.
static void edit_row(Document *document, const Blueprint *blueprint, int y, const uint32_t *tiles,
                     int width) {
    const uint32_t *old = &blueprint->tiles[y * blueprint->width];
    const bool resized = width != blueprint->width;
    int end = width; // past the last change
    while (!resized && end > 0 && tiles[end - 1] == old[end - 1])
        end--;
    Scan scan = scan_line("", 0, document_line(document, blueprint->row_lines[y]));
    Text row = {0};
    pass_tiles(&scan, blueprint->indent, &row);
    for (int x = 0; x < end; x++) {
        const bool blank = tiles[x] == ' ';
        const bool kept = x < blueprint->width && tiles[x] == old[x] &&
                          !(blank && (resized || !scan_peek(scan) || *scan.at == '\t'));
        pass_tiles(&scan, 1, kept ? &row : NULL);
        if (!kept)
            utf8_add(&row, blank ? '.' : tiles[x]);
    }
    text_add(&row, resized ? "" : scan.at);
    document_replace(document, blueprint->row_lines[y], row.data);
    text_free(&row);
}

void edit_map(Document *document, const Blueprint *blueprint, const uint32_t *tiles, int width,
              int height) {
    for (int y = 0; y < min_int(height, blueprint->height); y++)
        edit_row(document, blueprint, y, &tiles[y * width], width);
    for (int y = blueprint->height - 1; y >= height; y--)
        document_remove(document, blueprint->row_lines[y]);
    int line = blueprint->height > 0 ? blueprint->row_lines[blueprint->height - 1] : 0;
    for (int y = blueprint->height; y < height; y++) {
        Text row = {0};
        Scan above = scan_line("", 0, line ? document_line(document, line) : "");
        pass_tiles(&above, blueprint->indent, &row);
        for (int x = 0; x < width; x++)
            utf8_add(&row, tiles[y * width + x] == ' ' ? '.' : tiles[y * width + x]);
        if (line)
            document_insert(document, ++line, row.data);
        else
            line = edit_add(document, blueprint, SECTION_MAP, row.data);
        text_free(&row);
    }
}
