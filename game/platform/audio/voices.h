// Shares SDL2_mixer's channels among the effects. SDL2_mixer would clip as it adds channels up, so
// each channel hands its samples to the bus instead.
#pragma once

#include "platform/audio/bank.h"
#include "platform/audio/bus.h"

// The spare channels let a stolen voice fade out, where cutting it off would click.
enum { MAX_VOICES = 24, CHANNEL_COUNT = MAX_VOICES + 8 };

// The audio thread reads a voice only while its channel plays.
typedef struct {
    const SoundEffect *effect;
    uint64_t serial; // higher is newer
    Stereo gain;
    float fade; // 1 until it is stolen
    SDL_atomic_t stolen;
    Bus *bus;
} Voice;

typedef struct {
    Voice channels[CHANNEL_COUNT];
    uint64_t started;
} Voices;

// Needs an open device with CHANNEL_COUNT channels. False when no voice could be had.
bool voices_start(Voices *voices, Bus *bus, const SoundEffect *effect, Mix_Chunk *chunk,
                  Stereo gain);
