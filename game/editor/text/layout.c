#include "editor/text/layout.h"

#include <string.h>

#include "base/text/unicode.h"

static float width_of(const TextLayout *layout, size_t start, size_t end) {
    float width = 0;
    for (const char *at = layout->text + start; at < layout->text + end;)
        width += layout->metrics.advance(layout->metrics.context, utf8_next(&at));
    return width;
}

// A row ends after a space, or before a wide letter, since Japanese has no spaces.
static bool may_wrap_before(const char *text, size_t at) {
    const char *next = text + at;
    const uint32_t character = utf8_next(&next);
    const bool closes = character == 0x3001 || character == 0x3002 || character == 0x300D; // 、。」
    return text[at - 1] == ' ' || (char_width(character) == 2 && !closes);
}

// Spaces may hang past the edge, and a word that is wider than a row is split.
static size_t end_of_row(const TextLayout *layout, TextSpan rest, float x) {
    const char *text = layout->text;
    size_t wrap = rest.start;
    for (size_t at = rest.start, next; at < rest.end; at = next) {
        next = step_next_character(text, at);
        x += width_of(layout, at, next);
        if (at == rest.start || text[at] == ' ')
            continue;
        if (may_wrap_before(text, at))
            wrap = at;
        if (x > layout->metrics.width)
            return wrap > rest.start ? wrap : at;
    }
    return rest.end;
}

void layout_wrap(TextLayout *layout, const char *text, TextMetrics metrics) {
    layout->text = text;
    layout->metrics = metrics;
    layout->rows.count = 0;
    TextSpan rest = {0, 0};
    for (int line = 1; line == 1 || text[rest.start++] != '\0'; line++) {
        rest.end = rest.start + strcspn(text + rest.start, "\n");
        float indent = 0;
        do {
            const size_t end = end_of_row(layout, rest, indent);
            LIST_PUSH(&layout->rows, (TextRow){{rest.start, end}, line, indent});
            rest.start = end;
            indent = metrics.hanging;
        } while (rest.start < rest.end);
    }
}

int layout_row_of(const TextLayout *layout, size_t offset) {
    int row = layout->rows.count - 1;
    while (row > 0 && layout->rows.items[row].span.start > offset)
        row--;
    return row;
}

float layout_x_of(const TextLayout *layout, int row, size_t offset) {
    const TextRow *its = &layout->rows.items[row];
    return its->indent +
           width_of(layout, its->span.start, offset < its->span.end ? offset : its->span.end);
}

size_t layout_offset_at(const TextLayout *layout, int row, float x) {
    const int last = layout->rows.count - 1;
    if (row < 0 || row > last)
        return row < 0 ? 0 : layout->rows.items[last].span.end;
    const TextRow *its = &layout->rows.items[row];
    const bool wraps = row < last && its[1].line == its->line;
    const size_t end = wraps ? step_previous_character(layout->text, its->span.end) : its->span.end;
    size_t at = its->span.start;
    for (float left = its->indent; at < end;) {
        const size_t next = step_next_character(layout->text, at);
        const float width = width_of(layout, at, next);
        if (x < left + width / 2)
            break;
        left += width;
        at = next;
    }
    return at;
}
