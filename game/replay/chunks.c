#include "replay/chunks.h"

#include <string.h>
#include <zlib.h>

uint32_t chunk_crc(ByteReader body) {
    return (uint32_t)crc32_z(0, (const Bytef *)body.data, body.left);
}

void chunk_put(Text *out, const char *tag, Text *body) {
    text_add(out, tag);
    bytes_put_fixed(out, body->length, 4);
    bytes_put_fixed(out, chunk_crc(bytes_reader(body)), 4);
    text_add_bytes(out, text_string(body), body->length);
    text_clear(body);
}

Chunk chunk_take(ByteReader *file) {
    const char *start = file->data;
    Chunk chunk = {.tag = bytes_take(file, CHUNK_TAG_SIZE)};
    const size_t size = (size_t)bytes_get_fixed(file, 4);
    const uint64_t crc = bytes_get_fixed(file, 4);
    chunk.body = bytes_take(file, size);
    chunk.body.failed |= chunk_crc(chunk.body) != crc;
    chunk.whole = (ByteReader){start, file->failed ? 0 : CHUNK_HEAD_SIZE + size, file->failed};
    return chunk;
}

bool chunk_is(const Chunk *chunk, const char *tag) {
    return chunk->tag.left == CHUNK_TAG_SIZE && memcmp(chunk->tag.data, tag, CHUNK_TAG_SIZE) == 0;
}

ByteReader chunks_take_first_line(ByteReader *file) {
    const char *end = memchr(file->data, '\n', file->left);
    return bytes_take(file, end ? (size_t)(end - file->data) + 1 : file->left);
}

void chunks_insert_after(const Text *file, ReplayChunk after, const Text *chunks, Text *out) {
    ByteReader rest = bytes_reader(file);
    chunks_take_first_line(&rest);
    Chunk chunk = chunk_take(&rest);
    while (!rest.failed && !chunk_is(&chunk, CHUNK_TAGS[after]))
        chunk = chunk_take(&rest);
    text_add_bytes(out, text_string(file), file->length - rest.left);
    text_add_bytes(out, text_string(chunks), chunks->length);
    text_add_bytes(out, rest.data, rest.left);
}
