// Wraps text into rows, and converts between offsets in the text and points in the rows. The caller
// says how wide each character is, so nothing here knows of fonts.
#pragma once

#include <stdint.h>

#include "base/memory.h"
#include "editor/text/steps.h"

typedef struct {
    float (*advance)(void *context, uint32_t character);
    void *context;
    float width;   // of a row
    float hanging; // how far the rows that continue a line are indented
} TextMetrics;

typedef struct {
    TextSpan span; // without the line end
    int line;      // from 1
    float indent;
} TextRow;

// Zero it before the first layout_wrap, and free `rows.items` after the last.
typedef struct {
    const char *text;
    TextMetrics metrics;
    LIST(TextRow) rows; // at least one
} TextLayout;

// Call it again whenever the text or the metrics change.
void layout_wrap(TextLayout *layout, const char *text, TextMetrics metrics);

// The offset at which a line wraps belongs to the later row.
int layout_row_of(const TextLayout *layout, size_t offset);

// An offset outside the row gives the x of the row's nearer end.
float layout_x_of(const TextLayout *layout, int row, size_t offset);

// The nearest place in that row. Rows before the first and after the last give the text's ends.
size_t layout_offset_at(const TextLayout *layout, int row, float x);
