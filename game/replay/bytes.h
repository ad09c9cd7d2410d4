// The pieces that replay files are made of, the same on every CPU. A reader never runs past its
// end: it fails instead, and from then on gives zeros.
#pragma once

#include <stdint.h>

#include "base/text.h"

void bytes_put_fixed(Text *out, uint64_t value, int size); // little-endian
void bytes_put_number(Text *out, uint64_t value);          // seven bits to a byte
void bytes_put_block(Text *out, const char *data, size_t size);
void bytes_put_string(Text *out, const char *string);

typedef struct {
    const char *data;
    size_t left;
    bool failed;
} Reader;

Reader bytes_take(Reader *reader, size_t size);
uint64_t bytes_get_fixed(Reader *reader, int size);
uint64_t bytes_get_number(Reader *reader);
int bytes_get_int(Reader *reader, int min, int max); // fails outside these, which are not negative
Reader bytes_get_block(Reader *reader);
void bytes_get_string(Reader *reader, char *buffer, size_t size); // fails when it does not fit

// With zlib. Unpacking succeeds only when it gives exactly `size` bytes.
void bytes_pack(const Text *plain, Text *packed);
bool bytes_unpack(Reader packed, size_t size, Text *plain);

static inline Reader bytes_reader(const Text *text) {
    return (Reader){text_string(text), text->length, false};
}
