#include "replay/bytes.h"

#include <string.h>
#include <zlib.h>

#include "base/memory.h"

void bytes_put_fixed(Text *out, uint64_t value, int size) {
    char bytes[sizeof value];
    for (int i = 0; i < size; i++)
        bytes[i] = (char)(value >> (8 * i) & 0xff);
    text_add_bytes(out, bytes, (size_t)size);
}

void bytes_put_number(Text *out, uint64_t value) {
    for (; value >= 0x80; value >>= 7)
        bytes_put_fixed(out, value | 0x80, 1);
    bytes_put_fixed(out, value, 1);
}

void bytes_put_counts(Text *out, const int64_t *values, int count) {
    for (int i = 0; i < count; i++)
        bytes_put_number(out, values[i] > 0 ? (uint64_t)values[i] : 0);
}

void bytes_put_block(Text *out, const char *data, size_t size) {
    bytes_put_number(out, size);
    text_add_bytes(out, data, size);
}

void bytes_put_string(Text *out, const char *string) {
    bytes_put_block(out, string, strlen(string));
}

ByteReader bytes_take(ByteReader *reader, size_t size) {
    if (reader->failed || size > reader->left) {
        reader->failed = true;
        return (ByteReader){"", 0, true};
    }
    const ByteReader taken = {reader->data, size, false};
    reader->data += size;
    reader->left -= size;
    return taken;
}

uint64_t bytes_get_fixed(ByteReader *reader, int size) {
    const ByteReader bytes = bytes_take(reader, (size_t)size);
    uint64_t value = 0;
    for (size_t i = 0; i < bytes.left; i++)
        value |= (uint64_t)(uint8_t)bytes.data[i] << (8 * i);
    return value;
}

uint64_t bytes_get_number(ByteReader *reader) {
    uint64_t value = 0;
    for (int shift = 0; shift < 64; shift += 7) {
        const uint64_t byte = bytes_get_fixed(reader, 1);
        value |= (byte & 0x7f) << shift;
        if (byte < 0x80)
            return value;
    }
    reader->failed = true;
    return 0;
}

int bytes_get_int(ByteReader *reader, int min, int max) {
    const uint64_t value = bytes_get_number(reader);
    if (value >= (uint64_t)min && value <= (uint64_t)max)
        return (int)value;
    reader->failed = true;
    return min;
}

int64_t bytes_get_total(ByteReader *reader) {
    const uint64_t value = bytes_get_number(reader);
    reader->failed |= value > INT64_MAX;
    return reader->failed ? 0 : (int64_t)value;
}

ByteReader bytes_get_block(ByteReader *reader) {
    const uint64_t size = bytes_get_number(reader);
    reader->failed |= size > reader->left;
    return bytes_take(reader, (size_t)size);
}

void bytes_get_string(ByteReader *reader, char *buffer, size_t size) {
    const ByteReader block = bytes_get_block(reader);
    reader->failed |= block.left >= size;
    const size_t length = reader->failed ? 0 : block.left;
    memcpy(buffer, block.data, length);
    buffer[length] = '\0';
}

void bytes_pack(const Text *plain, Text *packed) {
    const uLong length = (uLong)plain->length;
    uLongf size = compressBound(length);
    Bytef *buffer = memory_resized(NULL, size);
    // With this much room it cannot fail.
    compress2(buffer, &size, (const Bytef *)text_string(plain), length, Z_BEST_SPEED);
    text_add_bytes(packed, (const char *)buffer, size);
    free(buffer);
}

bool bytes_unpack(ByteReader packed, size_t size, Text *plain) {
    text_free(plain);
    *plain = (Text){memory_zeroed(size + 1, 1), size, size + 1};
    uLongf unpacked = (uLongf)size;
    return !packed.failed &&
           uncompress((Bytef *)plain->data, &unpacked, (const Bytef *)packed.data,
                      (uLong)packed.left) == Z_OK &&
           unpacked == size;
}
