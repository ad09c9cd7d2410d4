// libFuzzer's entry points. FUZZ_TARGET in the environment names the reader.
#include <string.h>

#include "fuzz/targets.h"
#include "replay/chunks.h"
#include "replay/replay.h"
#include "support/shipped_defs.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t max_size);

static const FuzzTarget *target(void) {
    const char *name = getenv("FUZZ_TARGET");
    for (int i = 0; name && i < FUZZ_TARGET_COUNT; i++)
        if (strcmp(name, FUZZ_TARGETS[i].name) == 0)
            return &FUZZ_TARGETS[i];
    fputs("FUZZ_TARGET must name one of the targets in tests/fuzz/targets.c\n", stderr);
    _Exit(2);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    target()->feed((const char *)data, size);
    return 0;
}

static void mutate_text(Text *text) {
    if (text->length > 0)
        text->length = LLVMFuzzerMutate((uint8_t *)text->data, text->length, text->length);
}

static void mutate_keyframe(Keyframe *keyframe) {
    Text plain = {0};
    if (bytes_unpack(bytes_reader(&keyframe->packed), keyframe->size, &plain)) {
        mutate_text(&plain);
        keyframe->size = plain.length;
        text_clear(&keyframe->packed);
        bytes_pack(&plain, &keyframe->packed);
    }
    text_free(&plain);
}

static void add_random_upgrade(Loadout *loadout, Rng *rng) {
    static const Defs *defs;
    defs = defs ? defs : shipped_defs_load();
    const int kind = rng_int(rng, 0, defs->upgrade_count - 1);
    loadout_add(loadout, defs->upgrades[kind].name, 1 << rng_int(rng, 0, 7));
}

// Checksums and compression would turn away nearly every blind change to a replay, so most changes
// are made to its unpacked parts.
static bool mutate_replay(uint8_t *data, size_t *size, size_t max_size, Rng *rng) {
    Diagnostics diagnostics = {0};
    Replay *replay = replay_parse("fuzz.replay", (const char *)data, *size, &diagnostics);
    diagnostics_free(&diagnostics);
    if (!replay)
        return false;
    const int choice = rng_int(rng, 0, 9);
    if (choice == 0)
        mutate_text(&replay->level_text);
    else if (choice == 1)
        mutate_text(&replay->defs_text);
    else if (choice == 2)
        replay->summary.rules = rng_int(rng, 0, 3);
    else if (choice == 3)
        add_random_upgrade(&replay->setup.loadouts[0], rng);
    else if (replay->keyframes.count > 0)
        mutate_keyframe(&replay->keyframes.items[rng_int(rng, 0, replay->keyframes.count - 1)]);
    Text bytes = {0};
    replay_write(replay, &bytes);
    const bool fits = bytes.length <= max_size;
    if (fits)
        memcpy(data, bytes.data, *size = bytes.length);
    text_free(&bytes);
    replay_free(replay);
    return fits;
}

// Changes the body of one chunk, and mends its checksum.
static bool mutate_chunk(uint8_t *data, size_t size, Rng *rng) {
    ByteReader file = {(const char *)data, size, false};
    chunks_take_first_line(&file);
    Chunk chosen = chunk_take(&file);
    for (int seen = 2; !chosen.body.failed; seen++) {
        const Chunk next = chunk_take(&file);
        if (next.body.failed)
            break;
        if (rng_int(rng, 1, seen) == 1)
            chosen = next;
    }
    if (chosen.body.failed || chosen.body.left == 0)
        return false;
    uint8_t *body = data + (chosen.body.data - (const char *)data);
    LLVMFuzzerMutate(body, chosen.body.left, chosen.body.left);
    Text crc = {0};
    bytes_put_fixed(&crc, chunk_crc(chosen.body), 4);
    memcpy(body - crc.length, crc.data, crc.length);
    text_free(&crc);
    return true;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed) {
    Rng rng = rng_seeded(seed);
    if (strcmp(target()->name, "run") == 0 && rng_chance(&rng, 0.9f) &&
        mutate_chunk(data, size, &rng))
        return size;
    if (strcmp(target()->name, "replay") == 0 && rng_chance(&rng, 0.8f) &&
        mutate_replay(data, &size, max_size, &rng))
        return size;
    return LLVMFuzzerMutate(data, size, max_size);
}
