// The JSON that the commands print, one object on each line. Jansson builds and writes it. This
// module makes the values that need converting first. Each function returns a new reference.
#pragma once

#include <jansson.h>

#include "base/math/hash.h"

// A string. Bytes that are not UTF-8, as in some file names, become U+FFFD.
json_t *jsonl_text(const char *string);

// The shortest number that reads back as `value`: 48 and 0.1, not 48.0 and 0.10000000149011612.
json_t *jsonl_float(float value);

// A string of 16 hexadecimal digits, because many readers lose the low bits of a 64-bit number.
json_t *jsonl_hash(Hash hash);

// Prints the object as one line on standard output, and releases it.
void jsonl_print(json_t *object);
