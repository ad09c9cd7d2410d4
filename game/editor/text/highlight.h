// Says what each part of a text is, so that a text box can colour it.
#pragma once

#include <stdint.h>

typedef enum {
    HIGHLIGHT_PLAIN,
    HIGHLIGHT_HEADING,
    HIGHLIGHT_KEY,
    HIGHLIGHT_OPTION, // a key inside a value, such as `count` in `ring petal count=5`
    HIGHLIGHT_NUMBER,
    HIGHLIGHT_SIGN,
    HIGHLIGHT_COMMENT,
    HIGHLIGHT_COUNT
} Highlight;

// Writes a Highlight for each byte of the text.
typedef void (*Highlighter)(const char *text, uint8_t *highlights);

// For the syntax of base/config.h.
void highlight_config(const char *text, uint8_t *highlights);
