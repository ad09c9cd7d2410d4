#include "editor/text/buffer.h"

#include <ctype.h>
#include <string.h>

#include "base/text/unicode.h"

enum { MAX_NUDGED_DIGITS = 9 };

TextBuffer buffer_create(const char *text, size_t max_bytes) {
    TextBuffer buffer = {.max_bytes = max_bytes};
    text_add(&buffer.text, "");
    text_add_valid_utf8(&buffer.text, text);
    return buffer;
}

void buffer_free(TextBuffer *buffer) {
    text_free(&buffer->text);
    history_free(&buffer->history);
    free(buffer->cursors.items);
    *buffer = (TextBuffer){0};
}

void buffer_move(TextBuffer *buffer, size_t to, bool select) {
    to = to < buffer->text.length ? to : buffer->text.length;
    buffer->cursor = (TextCursor){to, select ? buffer->cursor.anchor : to};
    buffer->last_change = TEXT_CHANGE_SINGLE;
}

void buffer_select(TextBuffer *buffer, TextSpan span) {
    buffer_move(buffer, span.start, false);
    buffer_move(buffer, span.end, true);
}

static TextSpan span_between(size_t a, size_t b) {
    return a < b ? (TextSpan){a, b} : (TextSpan){b, a};
}

TextSpan buffer_selection(const TextBuffer *buffer) {
    return span_between(buffer->cursor.caret, buffer->cursor.anchor);
}

// Takes ownership of `text`.
static bool commit(TextBuffer *buffer, Text text, TextCursor cursor, TextChange change) {
    const bool changed = !text_equal(&text, &buffer->text);
    if (changed) {
        const bool joined = change != TEXT_CHANGE_SINGLE && change == buffer->last_change;
        buffer->cursors.count = buffer->history.done;
        LIST_PUSH(&buffer->cursors, (CursorChange){buffer->cursor, cursor});
        history_record(&buffer->history, &buffer->text, &text, joined);
        buffer->last_change = change;
        buffer->revision++;
    }
    text_free(&buffer->text);
    buffer->text = text;
    buffer->cursor = cursor;
    return changed;
}

static bool replace(TextBuffer *buffer, TextSpan span, const char *added, TextChange change) {
    const size_t length = strlen(added), removed = span.end - span.start;
    if (length > removed && buffer->text.length - removed + length > buffer->max_bytes)
        return false;
    Text text = {0};
    text_add_bytes(&text, buffer->text.data, span.start);
    text_add(&text, added);
    text_add(&text, buffer->text.data + span.end);
    return commit(buffer, text, (TextCursor){span.start + length, span.start + length}, change);
}

bool buffer_insert(TextBuffer *buffer, const char *text, TextChange change) {
    Text clean = {0};
    for (uint32_t character; clean.length <= buffer->max_bytes && (character = utf8_next(&text));)
        if (character == '\n' || (character == '\r' && *text != '\n'))
            text_add(&clean, "\n");
        else if (character == '\t' || !char_is_control(character))
            utf8_add(&clean, character);
    if (clean.length > 0 && clean.data[0] == ' ') // so typing is undone word by word
        buffer->last_change = TEXT_CHANGE_SINGLE;
    const bool changed = clean.length > 0 && clean.length <= buffer->max_bytes &&
                         replace(buffer, buffer_selection(buffer), clean.data, change);
    text_free(&clean);
    return changed;
}

bool buffer_erase(TextBuffer *buffer, size_t to) {
    const TextSpan selection = buffer_selection(buffer);
    if (selection.start < selection.end)
        return replace(buffer, selection, "", TEXT_CHANGE_SINGLE);
    return replace(buffer, span_between(selection.start, to), "", TEXT_CHANGE_ERASING);
}

// Where a place of the old text lies in the new one.
static size_t follow(const Text *old, const Text *new, size_t at) {
    const size_t rest = old->length - at;
    const bool same_before = at <= new->length &&memcmp(old->data, new->data, at) == 0;
    if (!same_before &&
        rest <= new->length &&memcmp(old->data + at, new->data + new->length - rest, rest) == 0)
        return new->length - rest;
    int column = 1;
    for (const char *next = old->data + span_of_line(old->data, at).start; next < old->data + at;
         column++)
        utf8_next(&next);
    return offset_of_place(new->data, line_of_offset(old->data, at), column);
}

bool buffer_set(TextBuffer *buffer, const char *text) {
    Text valid = {0};
    text_add(&valid, "");
    text_add_valid_utf8(&valid, text);
    const TextCursor cursor = {follow(&buffer->text, &valid, buffer->cursor.caret),
                               follow(&buffer->text, &valid, buffer->cursor.anchor)};
    return commit(buffer, valid, cursor, TEXT_CHANGE_SINGLE);
}

// The digits are stepped as a whole number, so that 0.29 becomes exactly 0.30.
bool buffer_nudge_number(TextBuffer *buffer, int steps) {
    const char *text = buffer->text.data;
    TextSpan span = span_of_word(text, buffer->cursor.caret);
    long long value = 0, unit = 1;
    int decimals = 0;
    if (span.start == span.end || span.end - span.start > MAX_NUDGED_DIGITS)
        return false;
    for (size_t at = span.start; at < span.end; at++) {
        if (text[at] == '.' && at > span.start && decimals == 0)
            decimals = (int)(span.end - at - 1);
        else if (isdigit((unsigned char)text[at]))
            value = value * 10 + (text[at] - '0');
        else
            return false;
    }
    for (int i = 0; i < decimals; i++)
        unit *= 10;
    const bool negative = span.start > 0 && text[span.start - 1] == '-';
    span.start -= negative;
    value = (negative ? -value : value) + steps;
    Text number = {0};
    text_format(&number, "%s%lld", value < 0 ? "-" : "", llabs(value) / unit);
    if (decimals > 0)
        text_format(&number, ".%0*lld", decimals, llabs(value) % unit);
    const bool changed = replace(buffer, span, number.data, TEXT_CHANGE_TYPING);
    text_free(&number);
    return changed;
}

static void arrive(TextBuffer *buffer, TextCursor cursor) {
    buffer->cursor = cursor;
    buffer->last_change = TEXT_CHANGE_SINGLE;
    buffer->revision++;
}

bool buffer_undo(TextBuffer *buffer) {
    if (!history_undo(&buffer->history, &buffer->text))
        return false;
    arrive(buffer, buffer->cursors.items[buffer->history.done].before);
    return true;
}

bool buffer_redo(TextBuffer *buffer) {
    if (!history_redo(&buffer->history, &buffer->text))
        return false;
    arrive(buffer, buffer->cursors.items[buffer->history.done - 1].after);
    return true;
}
