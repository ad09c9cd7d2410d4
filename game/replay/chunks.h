// What the reader and the writer of replay files share. After its first line a file is a series of
// chunks, each a tag, a size, a CRC-32 and then that many bytes. After the summary, a reader skips
// any chunk whose tag it does not know, so a later release can add some. Any two tags must differ
// in at least two letters.
#pragma once

#include "replay/bytes.h"

#define REPLAY_MAGIC "Pushout replay "

// In the order of the file. Keyframes repeat.
typedef enum {
    CHUNK_SUMMARY,
    CHUNK_SETUP,
    CHUNK_SHIPS,   // missing where no player has chosen a ship
    CHUNK_WEAPONS, // missing where no ship carries one into the level
    CHUNK_PACK,    // missing where it was made in no pack
    CHUNK_LEVEL,
    CHUNK_DEFS,
    CHUNK_COMMANDS,
    CHUNK_HASHES,
    CHUNK_KEYFRAME,
    CHUNK_END,
    CHUNK_COUNT
} ReplayChunk;

enum { CHUNK_TAG_SIZE = 4, CHUNK_HEAD_SIZE = 12, COMMAND_SIZE = 5 };

extern const char CHUNK_TAGS[CHUNK_COUNT][CHUNK_TAG_SIZE + 1];

uint32_t chunk_crc(ByteReader body);

// Leaves `body` empty for the next.
void chunk_put(Text *out, const char *tag, Text *body);

typedef struct {
    ByteReader tag, whole;
    ByteReader body; // it has failed when the CRC does not match
} Chunk;

ByteReader chunks_take_first_line(ByteReader *file);
Chunk chunk_take(ByteReader *file); // `file` fails when it ends too soon
bool chunk_is(const Chunk *chunk, const char *tag);

// Copies a file, with `chunks` after its first chunk of that type.
void chunks_insert_after(const Text *file, ReplayChunk after, const Text *chunks, Text *out);
