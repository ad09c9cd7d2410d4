// Replaces the definition sections of a level.
#include <string.h>

#include "level/format/def_lines.h"

// The lines from `first` to `last` of the new text.
typedef struct {
    const Document *typed;
    int first, last;
} NewLines;

static NewLines trimmed(NewLines lines) {
    while (lines.first <= lines.last && document_is_blank(lines.typed, lines.first))
        lines.first++;
    while (lines.first <= lines.last && document_is_blank(lines.typed, lines.last))
        lines.last--;
    return lines;
}

static int first_heading(NewLines lines) {
    int line = lines.first;
    while (line <= lines.last && scan_is_comment(document_scan(lines.typed, line)))
        line++;
    return line <= lines.last && is_definition_heading(document_scan(lines.typed, line)) ? line : 0;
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
    const bool gap_above = block.first > 1 && document_is_blank(document, block.first - 1);
    const bool gap_below =
        block.last == document->lines.count || document_is_blank(document, block.last + 1);
    for (int line = block.last; line >= block.first - (gap_above && gap_below); line--)
        document_remove(document, line);
}

// The comments above the first heading are written as top_of_comments will find them again.
static void write_block(Document *document, DefBlock block, NewLines lines) {
    const int heading = first_heading(lines);
    Text text = {0};
    int at = block.first;
    for (int line = lines.first; line <= lines.last; line++, at++) {
        const bool needs_slashes = line < heading && (document_is_blank(lines.typed, line) ||
                                                      !scan_done(document_scan(lines.typed, line)));
        text_clear(&text);
        text_format(&text, "%s%s", needs_slashes ? "//" : "", document_line(lines.typed, line));
        if (at <= block.last)
            document_replace(document, at, text.data);
        else
            document_insert(document, at, text.data);
    }
    for (int line = block.last; line >= at; line--)
        document_remove(document, line);
    if (at <= document->lines.count && !document_is_blank(document, at) &&
        scan_is_comment(document_scan(document, at - 1)))
        document_insert(document, at, "");
    text_free(&text);
}

static DefBlock add_block_at_end(Document *document) {
    if (document->lines.count > 0 && !document_is_blank(document, document->lines.count))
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
