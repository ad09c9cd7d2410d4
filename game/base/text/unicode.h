// Reads and writes UTF-8, and folds what word processors and input methods type into plain ASCII.
// utf8proc supplies the coding, the widths and the character properties.
#pragma once

#include <stdint.h>

#include "base/text/text.h"

enum { CHAR_REPLACEMENT = 0xFFFD, CHAR_INVISIBLE = 0x200B };

// Reads one character and moves past it; stays at the final NUL, which reads as 0. A byte that is
// not UTF-8 reads as CHAR_REPLACEMENT.
uint32_t utf8_next(const char **at);
void utf8_add(Text *text, uint32_t character);
int utf8_count(const char *string);
bool utf8_valid(const char *bytes, size_t size);

// Full-width forms, curly quotes and dashes become ASCII, every kind of space (and a tab) becomes
// ' ', and marks without width become CHAR_INVISIBLE. Anything else stays.
uint32_t char_fold(uint32_t character);

// True for control characters, line separators and direction overrides: all are unsafe to print.
bool char_is_control(uint32_t character);
int char_width(uint32_t character); // in terminal cells: 0, 1 or 2

// Adds the string as valid UTF-8: each byte that is not UTF-8 becomes CHAR_REPLACEMENT.
void text_add_valid_utf8(Text *text, const char *string);

// Adds the string with '?' for each control character, and a space for each tab.
void text_add_printable(Text *text, const char *string);

// The string as valid UTF-8 in its composed form (NFC), which the caller frees. macOS stores an
// accent in a file's name apart from its letter, and other systems do not.
char *utf8_composed(const char *string);

// The same, and without letter case or full-width forms, for comparing names.
char *utf8_folded(const char *string);
