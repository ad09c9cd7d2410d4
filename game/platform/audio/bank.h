// The sound bank holds the effects that index.txt lists. SDL2_mixer decodes each on first use.
#pragma once

#include <SDL_mixer.h>

#include "base/diagnostics.h"
#include "base/math/units.h"

enum { MAX_VARIANTS = 12, MAX_PRIORITY = 9 };

// One decoded file. A sound with the same left and right keeps only one, which halves its memory.
typedef struct {
    int16_t *samples; // interleaved
    int frames, channels;
} Waveform;

typedef struct {
    char name[NAME_SIZE];
    int variant_count;
    int voices;       // how many of it may sound at once
    int priority;     // a higher one takes the voice of a lower
    int last_variant; // the variant that was played last
    int prepared;     // how many variants bank_decode_next has seen
    bool tried[MAX_VARIANTS];
    Waveform waveforms[MAX_VARIANTS];
} SoundEffect;

typedef struct {
    char *folder;
    LIST(SoundEffect) effects;
} SoundBank;

// After an error the bank has every effect whose entry is valid.
void bank_open(SoundBank *bank, const char *folder, Diagnostics *diagnostics);
void bank_close(SoundBank *bank);

SoundEffect *bank_find(const SoundBank *bank, const char *name); // or NULL

// These two need an open device. A file that fails is reported once and gives NULL from then on.
const Waveform *bank_waveform(const SoundBank *bank, SoundEffect *effect, int variant,
                              Diagnostics *diagnostics);

// Decodes the next file ahead of its use, if any is left. A long one is left until it is played,
// because those take most of the memory and a level plays few of them.
void bank_decode_next(const SoundBank *bank, Diagnostics *diagnostics);
