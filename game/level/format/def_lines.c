#include "level/format/def_lines.h"

#include <string.h>

#include "content/sorts.h"

static Scan scan_of(const Document *document, int line) {
    Scan scan = scan_line(document->path, line, document_line(document, line));
    scan_spaces(&scan);
    return scan;
}

// A misspelt word counts only before a name, so that a misspelt [map] is reported as that.
bool is_definition_heading(Scan scan) {
    if (!scan_accept(&scan, "["))
        return false;
    const char *headings[2 * SORT_COUNT];
    const int count = sorts_list_headings(headings);
    Text word = {0};
    scan_until(&scan, " ]", &word);
    scan_spaces(&scan);
    const bool named = scan_peek(scan) != ']' && !scan_done(scan);
    const bool found = string_find(word.data, headings, count) >= 0 ||
                       (named && string_suggest(word.data, headings, count));
    text_free(&word);
    return found;
}

static bool is_blank(const Document *document, int line) {
    return !scan_peek(scan_of(document, line));
}

// Only // is a comment everywhere: in a map, # and ; start rows.
static int top_of_comments(const Document *document, int line) {
    while (line > 1 && !is_blank(document, line - 1) && scan_done(scan_of(document, line - 1)))
        line--;
    return line;
}

// `end` is the next heading, or past the last line. Comments that stand apart above it are its own.
static int last_of_block(const Document *document, int end) {
    const int top = end > document->lines.count ? end : top_of_comments(document, end);
    int last = is_blank(document, top - 1) ? top - 1 : end - 1;
    while (is_blank(document, last))
        last--;
    return last;
}

DefBlocks def_lines_find(const Document *document) {
    DefBlocks blocks = {0};
    int heading = 0;
    for (int line = 1; line <= document->lines.count + 1; line++) {
        const bool past_end = line > document->lines.count;
        if (!past_end && scan_peek(scan_of(document, line)) != '[')
            continue;
        if (!past_end && is_definition_heading(scan_of(document, line))) {
            heading = heading ? heading : line;
        } else if (heading) {
            LIST_PUSH(&blocks, (DefBlock){top_of_comments(document, heading), heading,
                                          last_of_block(document, line)});
            heading = 0;
        }
    }
    return blocks;
}

void def_lines_text(const Document *document, Text *text) {
    const DefBlocks blocks = def_lines_find(document);
    for (int i = 0; i < blocks.count; i++) {
        text_add(text, i > 0 ? "\n" : "");
        for (int line = blocks.items[i].first; line <= blocks.items[i].last; line++)
            text_format(text, "%s\n", document_line(document, line));
    }
    free(blocks.items);
}

bool def_lines_are_all(const Document *document, Diagnostics *diagnostics) {
    bool begun = false;
    for (int line = 1; line <= document->lines.count; line++) {
        const Scan scan = scan_of(document, line);
        if (scan_is_comment(scan) || (begun && scan_peek(scan) != '['))
            continue;
        begun = is_definition_heading(scan);
        if (!begun) {
            diagnose_error(diagnostics, scan.place,
                           "expected the heading of a definition, such as [enemy wasp]");
            return false;
        }
    }
    return true;
}

// The lines from `first` to `last` of the new text.
typedef struct {
    const Document *typed;
    int first, last;
} NewLines;

static NewLines trimmed(NewLines lines) {
    while (lines.first <= lines.last && is_blank(lines.typed, lines.first))
        lines.first++;
    while (lines.first <= lines.last && is_blank(lines.typed, lines.last))
        lines.last--;
    return lines;
}

static int first_heading(NewLines lines) {
    int line = lines.first;
    while (line <= lines.last && scan_is_comment(scan_of(lines.typed, line)))
        line++;
    return line <= lines.last && is_definition_heading(scan_of(lines.typed, line)) ? line : 0;
}

static bool block_is_at(const Document *document, DefBlock block, NewLines lines, int at) {
    if (at < lines.first || at + block.last - block.first > lines.last)
        return false;
    for (int line = block.first; line <= block.last; line++, at++)
        if (strcmp(document_line(document, line), document_line(lines.typed, at)) != 0)
            return false;
    return true;
}

static bool can_stand_alone(NewLines lines) {
    return lines.first > lines.last || first_heading(lines);
}

// Takes the block off the start or the end of `lines`, if it is there unchanged.
static bool take_unchanged(const Document *document, DefBlock block, bool at_end, NewLines *lines) {
    const int length = block.last - block.first + 1;
    NewLines rest = *lines;
    if (at_end)
        rest.last -= length;
    else
        rest.first += length;
    if (!block_is_at(document, block, *lines, at_end ? rest.last + 1 : lines->first) ||
        !can_stand_alone(trimmed(rest)))
        return false;
    *lines = trimmed(rest);
    return true;
}

static void remove_block(Document *document, DefBlock block) {
    const bool gap_above = block.first > 1 && is_blank(document, block.first - 1);
    const bool gap_below =
        block.last == document->lines.count || is_blank(document, block.last + 1);
    for (int line = block.last; line >= block.first - (gap_above && gap_below); line--)
        document_remove(document, line);
}

// The comments above the first heading are written as top_of_comments will find them again.
static void write_block(Document *document, DefBlock block, NewLines lines) {
    const int heading = first_heading(lines);
    Text text = {0};
    int at = block.first;
    for (int line = lines.first; line <= lines.last; line++, at++) {
        const bool needs_slashes = line < heading && (is_blank(lines.typed, line) ||
                                                      !scan_done(scan_of(lines.typed, line)));
        text_clear(&text);
        text_format(&text, "%s%s", needs_slashes ? "//" : "", document_line(lines.typed, line));
        if (at <= block.last)
            document_replace(document, at, text.data);
        else
            document_insert(document, at, text.data);
    }
    for (int line = block.last; line >= at; line--)
        document_remove(document, line);
    if (at <= document->lines.count && !is_blank(document, at) &&
        scan_is_comment(scan_of(document, at - 1)))
        document_insert(document, at, "");
    text_free(&text);
}

static DefBlock add_block_at_end(Document *document) {
    if (document->lines.count > 0 && !is_blank(document, document->lines.count))
        document_insert(document, document->lines.count + 1, "");
    return (DefBlock){.first = document->lines.count + 1, .last = document->lines.count};
}

// What changed goes into the first block that does not match, so the others stay where they are.
static void replace_blocks(Document *document, NewLines lines) {
    const DefBlocks blocks = def_lines_find(document);
    int first = 0, last = blocks.count - 1;
    while (first < last && take_unchanged(document, blocks.items[first], false, &lines))
        first++;
    while (first < last && take_unchanged(document, blocks.items[last], true, &lines))
        last--;
    const bool any = lines.first <= lines.last;
    for (int i = last; i >= first + any; i--)
        remove_block(document, blocks.items[i]);
    if (any)
        write_block(document, blocks.count > 0 ? blocks.items[first] : add_block_at_end(document),
                    lines);
    free(blocks.items);
}

bool def_lines_replace(Document *document, const char *text, Diagnostics *diagnostics) {
    Document typed;
    bool valid = document_parse(&typed, document->path, text, strlen(text), diagnostics) &&
                 def_lines_are_all(&typed, diagnostics);
    const NewLines lines = trimmed((NewLines){&typed, 1, typed.lines.count});
    if (valid && !can_stand_alone(lines)) {
        diagnose_error(diagnostics, document_place(&typed, lines.first, 1),
                       "these comments need a definition below them, such as [enemy wasp]");
        valid = false;
    }
    if (valid)
        replace_blocks(document, lines);
    document_free(&typed);
    return valid;
}
