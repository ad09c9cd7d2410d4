#include "editor/text/highlight.h"

#include <ctype.h>
#include <string.h>

#include "base/text/scan.h"
#include "editor/text/steps.h"

static void highlight_value(const char *line, size_t at, uint8_t *highlights) {
    while (line[at] != '\0') {
        const unsigned char first = (unsigned char)line[at];
        if (first == ' ' && scan_done(scan_line("", 1, line + at))) {
            memset(highlights + at, HIGHLIGHT_COMMENT, strlen(line + at));
            return;
        }
        const bool is_word = isalnum(first) || first > 0x7F;
        const size_t end = is_word ? step_next_word(line, at) : at + 1;
        const Highlight type = !is_word           ? HIGHLIGHT_SIGN
                               : isdigit(first)   ? HIGHLIGHT_NUMBER
                               : line[end] == '=' ? HIGHLIGHT_OPTION
                                                  : HIGHLIGHT_PLAIN;
        memset(highlights + at, (int)type, end - at);
        at = end;
    }
}

static void highlight_line(const char *line, uint8_t *highlights) {
    Scan scan = scan_line("", 1, line);
    scan_spaces(&scan);
    if (scan_is_comment(scan)) {
        memset(highlights, HIGHLIGHT_COMMENT, strlen(line));
        return;
    }
    const bool heading = scan_peek(scan) == '[';
    Text word = {0};
    scan_until(&scan, heading ? "]" : "=:", &word);
    text_free(&word);
    if (scan_peek(scan) == ']')
        scan_next(&scan);
    const size_t end = (size_t)(scan.at - line);
    memset(highlights, heading ? HIGHLIGHT_HEADING : HIGHLIGHT_KEY, end);
    highlight_value(line, end, highlights);
}

void highlight_config(const char *text, uint8_t *highlights) {
    char *lines = string_copy(text);
    const size_t length = strlen(text);
    for (size_t start = 0, end; start < length; start = end + 1) {
        end = start + strcspn(lines + start, "\n");
        lines[end] = '\0';
        highlight_line(lines + start, highlights + start);
    }
    free(lines);
}
