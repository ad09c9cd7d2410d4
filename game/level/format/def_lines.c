#include "level/format/def_lines.h"

#include "content/sorts.h"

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

// Only // is a comment everywhere: in a map, # and ; start rows.
static int top_of_comments(const Document *document, int line) {
    while (line > 1 && !document_is_blank(document, line - 1) &&
           scan_done(document_scan(document, line - 1)))
        line--;
    return line;
}

// `end` is the next heading, or past the last line. Comments that stand apart above it are its own.
static int last_of_block(const Document *document, int end) {
    const int top = end > document->lines.count ? end : top_of_comments(document, end);
    int last = document_is_blank(document, top - 1) ? top - 1 : end - 1;
    while (document_is_blank(document, last))
        last--;
    return last;
}

DefBlocks def_lines_find(const Document *document) {
    DefBlocks blocks = {0};
    int heading = 0;
    for (int line = 1; line <= document->lines.count + 1; line++) {
        const bool past_end = line > document->lines.count;
        if (!past_end && scan_peek(document_scan(document, line)) != '[')
            continue;
        if (!past_end && is_definition_heading(document_scan(document, line))) {
            heading = heading ? heading : line;
        } else if (heading) {
            LIST_PUSH(&blocks, (DefBlock){top_of_comments(document, heading), heading,
                                          last_of_block(document, line)});
            heading = 0;
        }
    }
    return blocks;
}

bool *def_lines_mark(const Document *document) {
    const DefBlocks blocks = def_lines_find(document);
    bool *marked = blocks.count > 0 ? NEW_ARRAY(bool, document->lines.count + 1) : NULL;
    for (int i = 0; i < blocks.count; i++)
        for (int line = blocks.items[i].heading; line <= blocks.items[i].last; line++)
            marked[line] = true;
    free(blocks.items);
    return marked;
}

void def_lines_parse(const Document *document, const bool *marked, Config *config,
                     Diagnostics *diagnostics) {
    Text text = {0};
    for (int line = 1; line <= document->lines.count; line++) {
        text_add(&text, marked[line] ? document_line(document, line) : "");
        text_add(&text, "\n");
    }
    config_parse(config, document->path, text.data, text.length, diagnostics);
    text_free(&text);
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
        const Scan scan = document_scan(document, line);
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
