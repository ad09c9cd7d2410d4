// Writes and reads the numbers, strings and blocks of replay files, the same on every CPU. A reader
// never runs past its end: it sets `failed` instead, and from then on gives zeros.
#pragma once

#include <stdint.h>

#include "base/text/text.h"

void bytes_put_fixed(Text *out, uint64_t value, int size);          // little-endian
void bytes_put_number(Text *out, uint64_t value);                   // seven bits to a byte
void bytes_put_counts(Text *out, const int64_t *values, int count); // 0 for a negative one
void bytes_put_block(Text *out, const char *data, size_t size);
void bytes_put_string(Text *out, const char *string);

typedef struct {
    const char *data;
    size_t left;
    bool failed;
} ByteReader;

ByteReader bytes_take(ByteReader *reader, size_t size);
uint64_t bytes_get_fixed(ByteReader *reader, int size);
uint64_t bytes_get_number(ByteReader *reader);
ByteReader bytes_get_block(ByteReader *reader);
void bytes_get_string(ByteReader *reader, char *buffer, size_t size); // fails when it does not fit

// Fails when the number is outside `min` to `max`. Neither may be negative.
int bytes_get_int(ByteReader *reader, int min, int max);

// Fails when the number does not fit.
int64_t bytes_get_total(ByteReader *reader);

// With zlib. Unpacking succeeds only when it gives exactly `size` bytes.
void bytes_pack(const Text *plain, Text *packed);
bool bytes_unpack(ByteReader packed, size_t size, Text *plain);

static inline ByteReader bytes_reader(const Text *text) {
    return (ByteReader){text_string(text), text->length, false};
}
