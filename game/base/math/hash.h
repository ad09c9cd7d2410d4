// A running 64-bit hash (FNV-1a) of values, the same on every CPU. Hash a struct field by
// field, because its padding and byte order vary.
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef uint64_t Hash;

#define HASH_START ((Hash)0xcbf29ce484222325u)

Hash hash_bytes(Hash hash, const uint8_t *bytes, size_t size);
Hash hash_u64(Hash hash, uint64_t value);
Hash hash_int(Hash hash, int value);
Hash hash_float(Hash hash, float value); // 0 and -0 hash alike
Hash hash_string(Hash hash, const char *text);

// Mixes in a whole word at a time, for long runs of values.
static inline Hash hash_word(Hash hash, uint64_t word) {
    const Hash mixed = (hash ^ word) * 0x9e3779b97f4a7c15u;
    return mixed ^ (mixed >> 32);
}
