#include "base/math/hash.h"

#include <string.h>

Hash hash_bytes(Hash hash, const uint8_t *bytes, size_t size) {
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ bytes[i]) * 0x100000001b3u;
    return hash;
}

static Hash hash_u32(Hash hash, uint32_t value) {
    const uint8_t bytes[] = {(uint8_t)value, (uint8_t)(value >> 8), (uint8_t)(value >> 16),
                             (uint8_t)(value >> 24)};
    return hash_bytes(hash, bytes, sizeof bytes);
}

Hash hash_u64(Hash hash, uint64_t value) {
    return hash_u32(hash_u32(hash, (uint32_t)value), (uint32_t)(value >> 32));
}

Hash hash_int(Hash hash, int value) {
    return hash_u32(hash, (uint32_t)value);
}

Hash hash_float(Hash hash, float value) {
    uint32_t bits = 0;
    if (value != 0)
        memcpy(&bits, &value, sizeof bits);
    return hash_u32(hash, bits);
}

Hash hash_string(Hash hash, const char *text) {
    return hash_bytes(hash, (const uint8_t *)text, strlen(text) + 1);
}
