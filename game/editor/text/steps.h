// Finds places in UTF-8 text: the edges of characters, words and lines. A place is an offset in
// bytes, and a step past either end of the text stays at that end.
#pragma once

#include <stddef.h>

typedef struct {
    size_t start, end;
} TextSpan;

// A character takes its combining marks with it.
size_t step_next_character(const char *text, size_t at);
size_t step_previous_character(const char *text, size_t at);

size_t step_next_word(const char *text, size_t at);     // to its end
size_t step_previous_word(const char *text, size_t at); // to its start

TextSpan span_of_word(const char *text, size_t at);
TextSpan span_of_line(const char *text, size_t at); // without its line end

// Lines and columns count from 1, as in messages. A column past its line gives the line's end.
size_t offset_of_place(const char *text, int line, int column);
int line_of_offset(const char *text, size_t at);
