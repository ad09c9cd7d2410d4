// Says what each part of a text is, so that a text box can colour it.
#pragma once

#include <stdint.h>

typedef enum {
    TOKEN_PLAIN,
    TOKEN_HEADING,
    TOKEN_KEY,
    TOKEN_OPTION, // a key inside a value, such as `count` in `ring petal count=5`
    TOKEN_NUMBER,
    TOKEN_SIGN,
    TOKEN_COMMENT,
    TOKEN_COUNT
} TokenType;

// Writes a TokenType for each byte of the text.
typedef void (*Highlighter)(const char *text, uint8_t *tokens);

// For the syntax of base/config.h.
void highlight_config(const char *text, uint8_t *tokens);
