// For what a float is too coarse. The rest of number.c is declared in text.h.
#pragma once

#include <stdbool.h>

// As number_parse, to 15 digits.
bool number_parse_double(const char *string, double *value);
