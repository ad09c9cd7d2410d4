#include "base/diagnostics.h"

#include <string.h>

#include "base/printed_errors.h"
#include "base/text/unicode.h"

// In characters. A long message is cut in the middle, which is where it quotes the file.
enum { SHOWN_BEFORE = 70, SHOWN_WIDTH = 110, MESSAGE_HEAD = 160, MESSAGE_TAIL = 240 };

static void add_shown(Text *text, uint32_t character) {
    utf8_add(text, character == '\t' ? ' ' : char_is_control(character) ? '?' : character);
}

static char *excerpt(const char *line, int column, int *caret) {
    const int first = column > SHOWN_WIDTH - 10 ? column - SHOWN_BEFORE : 1;
    Text shown = {0};
    text_add(&shown, first > 1 ? "..." : "");
    *caret = (int)shown.length;
    for (int at = 1; *line && at < first + SHOWN_WIDTH; at++) {
        const uint32_t character = utf8_next(&line);
        if (at < first)
            continue;
        add_shown(&shown, character);
        *caret += at < column ? char_width(character) : 0;
    }
    text_add(&shown, *line ? "..." : "");
    return shown.data;
}

static char *shortened(const char *message) {
    const int resume = utf8_count(message) - MESSAGE_TAIL;
    Text shown = {0};
    text_add(&shown, "");
    for (int at = 0; *message; at++) {
        const uint32_t character = utf8_next(&message);
        if (at < MESSAGE_HEAD || at >= resume)
            add_shown(&shown, character);
        else if (at == MESSAGE_HEAD)
            text_add(&shown, "...");
    }
    return shown.data;
}

void diagnose_list(Diagnostics *diagnostics, Severity severity, Place place, const char *format,
                   va_list arguments) {
    int *count = severity == SEVERITY_ERROR ? &diagnostics->errors : &diagnostics->warnings;
    if (++*count > DIAGNOSTICS_KEPT)
        return;
    Text message = {0}, path = {0};
    text_format_list(&message, format, arguments);
    text_add(&path, "");
    text_add_printable(&path, place.path ? place.path : "pushout");
    Diagnostic diagnostic = {.severity = severity,
                             .path = path.data,
                             .message = shortened(text_string(&message)),
                             .line = place.line,
                             .column = place.column};
    if (place.line_text)
        diagnostic.line_text = excerpt(place.line_text, place.column, &diagnostic.caret);
    LIST_PUSH(&diagnostics->list, diagnostic);
    text_free(&message);
}

void diagnose_error(Diagnostics *diagnostics, Place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    diagnose_list(diagnostics, SEVERITY_ERROR, place, format, arguments);
    va_end(arguments);
}

void diagnose_warning(Diagnostics *diagnostics, Place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    diagnose_list(diagnostics, SEVERITY_WARNING, place, format, arguments);
    va_end(arguments);
}

void diagnose_doubt(Diagnostics *diagnostics, Place place, const char *format, ...) {
    const int index = diagnostics->list.count;
    va_list arguments;
    va_start(arguments, format);
    diagnose_list(diagnostics, SEVERITY_WARNING, place, format, arguments);
    va_end(arguments);
    diagnostics->doubts++;
    if (index < diagnostics->list.count)
        diagnostics->list.items[index].doubt = true;
}

static void free_strings(const Diagnostic *diagnostic) {
    free(diagnostic->path);
    free(diagnostic->line_text);
    free(diagnostic->message);
}

void diagnostics_remove_doubts(Diagnostics *diagnostics) {
    int kept = 0;
    for (int i = 0; i < diagnostics->list.count; i++) {
        if (diagnostics->list.items[i].doubt)
            free_strings(&diagnostics->list.items[i]);
        else
            diagnostics->list.items[kept++] = diagnostics->list.items[i];
    }
    diagnostics->list.count = kept;
    diagnostics->warnings -= diagnostics->doubts;
    diagnostics->doubts = 0;
}

void diagnostics_add_copy(Diagnostics *diagnostics, const Diagnostic *diagnostic) {
    diagnostics->doubts += diagnostic->doubt;
    int *count =
        diagnostic->severity == SEVERITY_ERROR ? &diagnostics->errors : &diagnostics->warnings;
    if (++*count > DIAGNOSTICS_KEPT)
        return;
    Diagnostic copy = *diagnostic;
    copy.path = string_copy(copy.path);
    copy.message = string_copy(copy.message);
    copy.line_text = copy.line_text ? string_copy(copy.line_text) : NULL;
    LIST_PUSH(&diagnostics->list, copy);
}

bool diagnostic_is_repeat(const Diagnostics *diagnostics, int index) {
    const Diagnostic *later = &diagnostics->list.items[index];
    for (const Diagnostic *earlier = diagnostics->list.items; earlier < later; earlier++)
        if (earlier->line == later->line && earlier->column == later->column &&
            strcmp(earlier->path, later->path) == 0 &&
            strcmp(earlier->message, later->message) == 0)
            return true;
    return false;
}

void diagnostic_format(const Diagnostic *diagnostic, Text *out) {
    text_add(out, diagnostic->path);
    if (diagnostic->line > 0)
        text_format(out, ":%d:%d", diagnostic->line,
                    diagnostic->column > 0 ? diagnostic->column : 1);
    text_format(out, ": %s: %s", diagnostic->severity == SEVERITY_ERROR ? "error" : "warning",
                diagnostic->message);
}

static bool comes_before(const Diagnostic *a, const Diagnostic *b) {
    return a->line != b->line ? a->line < b->line : a->column < b->column;
}

void diagnostics_sort(Diagnostics *diagnostics, int first) {
    Diagnostic *items = diagnostics->list.items;
    for (int i = first + 1; i < diagnostics->list.count; i++) { // stable, and the list is short
        const Diagnostic moved = items[i];
        int to = i;
        for (; to > first && comes_before(&moved, &items[to - 1]); to--)
            items[to] = items[to - 1];
        items[to] = moved;
    }
}

Diagnostics *printed_errors(void) {
    static Diagnostics errors;
    return &errors;
}

void diagnostics_print(const Diagnostics *diagnostics, FILE *stream) {
    Text out = {0};
    for (int i = 0; i < diagnostics->list.count; i++) {
        const Diagnostic *diagnostic = &diagnostics->list.items[i];
        if (stream == stderr && diagnostic->severity == SEVERITY_ERROR)
            diagnostics_add_copy(printed_errors(), diagnostic);
        diagnostic_format(diagnostic, &out);
        text_add(&out, "\n");
        if (diagnostic->line_text)
            text_format(&out, "    %s\n    %*s^\n", diagnostic->line_text, diagnostic->caret, "");
    }
    const int unlisted = diagnostics->errors + diagnostics->warnings - diagnostics->list.count;
    if (unlisted > 0)
        text_format(&out, "and %d more: mend these and try again\n", unlisted);
    fputs(text_string(&out), stream);
    text_free(&out);
}

void diagnostics_free(Diagnostics *diagnostics) {
    for (int i = 0; i < diagnostics->list.count; i++)
        free_strings(&diagnostics->list.items[i]);
    free(diagnostics->list.items);
    *diagnostics = (Diagnostics){0};
}
