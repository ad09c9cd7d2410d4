// What a sound file may cost. docs/sound.md lists the same numbers.
#pragma once

enum {
    MIN_SAMPLE_RATE = 8000,
    MAX_SAMPLE_RATE = 192000,
    MAX_EFFECT_BYTES = 16 << 20,
    MAX_EFFECT_SECONDS = 20,
    MAX_MUSIC_BYTES = 64 << 20,
    MAX_MUSIC_SECONDS = 20 * 60,
    MAX_PACK_EFFECT_FILES = 500,
    MAX_PACK_EFFECT_SECONDS = 300,        // all of them, which take 55 MiB once decoded
    MAX_PACK_MUSIC_FILES = 256,           // pieces and their layers
    MAX_VORBIS_CODEBOOK_VALUES = 1 << 20, // libvorbis writes under a quarter of that
};
