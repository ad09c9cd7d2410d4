// Parses numbers that need more precision than a float has. text.h declares the rest of number.c.
#pragma once

#include <stdbool.h>

// As number_parse, to 15 digits.
bool number_parse_double(const char *string, double *value);
