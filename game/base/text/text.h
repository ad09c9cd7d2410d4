// A growing string of bytes, usually UTF-8, and helpers on plain strings. None uses the locale.
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

// A zeroed value is empty. Once anything was added, `data` ends in a NUL that `length` does not
// count.
typedef struct {
    char *data;
    size_t length, capacity;
} Text;

void text_add(Text *text, const char *string);
void text_add_bytes(Text *text, const char *bytes, size_t count);
__attribute__((format(printf, 2, 3))) void text_format(Text *text, const char *format, ...);
__attribute__((format(printf, 2, 0))) void text_format_list(Text *text, const char *format,
                                                            va_list arguments);

// The shortest plain decimal that number_parse reads back as exactly `value`.
void text_add_number(Text *text, float value);

// What to add to "unknown word": ": did you mean turret?", or else ": use a, b or c".
void text_add_advice(Text *text, const char *word, const char *const *names, int count);

const char *text_string(const Text *text); // "" when empty
bool text_equal(const Text *a, const Text *b);
void text_clear(Text *text);
void text_free(Text *text);

bool string_starts_with(const char *string, const char *prefix);
bool string_equal_fold(const char *a, const char *b); // ignoring ASCII case
void string_lower(char *string);                      // ASCII only

// Turns each \n into a line break, since a file has one line for each text.
void string_unescape_lines(char *string);

// Copies what fits, never half a character. False when it was cut.
bool string_set(char *buffer, size_t size, const char *string);

// The index of `word` among `names`, ignoring case, or -1.
int string_find(const char *word, const char *const *names, int count);

// The name that `word` is most likely a typo of, or NULL when none is close.
const char *string_suggest(const char *word, const char *const *names, int count);

// Reads all of `string` as a finite decimal such as 3, -0.25 or .5.
bool number_parse(const char *string, float *value);
