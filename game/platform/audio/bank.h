// The sound bank knows every effect and piece of music by name, a pack's over the shipped ones, and
// holds the effects once they are decoded.
#pragma once

#include <stdint.h>

#include "base/diagnostics.h"

enum { MAX_VARIANTS = 12, MAX_PRIORITY = 9, MAX_VOICES_PER_EFFECT = 16, SOUND_NAME_SIZE = 64 };

// One decoded file. A sound with the same left and right keeps only one, which halves its memory.
typedef struct {
    int16_t *samples; // interleaved
    int frames, channels;
} Waveform;

typedef struct {
    char name[SOUND_NAME_SIZE];
    int variant_count;
    int voices;   // how many of it may sound at once
    int priority; // a higher one takes the voice of a lower
    float volume; // 1 is as it was recorded
    bool from_pack;
    int last_variant; // the variant that was played last
    int prepared;     // how many variants bank_decode_next has seen
    char *paths[MAX_VARIANTS];
    bool tried[MAX_VARIANTS];
    Waveform waveforms[MAX_VARIANTS];
} SoundEffect;

typedef struct {
    char name[SOUND_NAME_SIZE];
    char *path;
} MusicPiece;

typedef struct {
    char *folder; // the shipped sound/
    LIST(SoundEffect) effects;
    LIST(MusicPiece) pieces; // and their layers: see piece_files.h
} SoundBank;

// Lists the shipped sounds, which are decoded later. After an error the bank has every effect whose
// entry in the index is valid. pack_sounds.h adds those of a pack.
void bank_open(SoundBank *bank, const char *assets, Diagnostics *diagnostics);
void bank_close(SoundBank *bank);

// These ignore case, and give NULL when there is none. A piece also goes by its file's name.
SoundEffect *bank_find(const SoundBank *bank, const char *name);
MusicPiece *bank_find_piece(const SoundBank *bank, const char *name);

// Adds the piece, or replaces the one of its name.
void bank_set_piece(SoundBank *bank, const char *name, const char *path);

// Takes all of its variants away.
void sound_effect_clear(SoundEffect *effect);

// A file that fails is reported once and gives NULL from then on. One that is still being
// downloaded gives NULL meanwhile.
const Waveform *bank_waveform(SoundEffect *effect, int variant, Diagnostics *diagnostics);

// Decodes the next file ahead of its use, if any is left. A long one is left until it is played,
// because those take most of the memory and a level plays few of them.
void bank_decode_next(const SoundBank *bank, Diagnostics *diagnostics);
