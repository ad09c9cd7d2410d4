// A voice is one effect that is playing. The effects share a fixed number of them, and the audio
// thread adds each to the bus. SDL2_mixer's own channels would clip as they were added up.
#pragma once

#include <SDL.h>

#include "platform/audio/bank.h"
#include "platform/audio/bus.h"

// The spare channels let a stolen voice fade out, where cutting it off would click.
enum { MAX_VOICES = 24, CHANNEL_COUNT = MAX_VOICES + 8 };

typedef struct {
    const SoundEffect *effect;
    const Waveform *waveform; // NULL while the channel is idle
    int played;               // frames
    uint64_t serial;          // higher is newer
    Stereo gain;
    float fade; // 1 until it is stolen
    bool stolen;
} Voice;

typedef struct {
    SDL_mutex *lock; // guards the channels
    Voice channels[CHANNEL_COUNT];
    uint64_t started;
} Voices;

void voices_open(Voices *voices);
void voices_close(Voices *voices);

// False when no voice could be had.
bool voices_start(Voices *voices, const SoundEffect *effect, const Waveform *waveform, Stereo gain);
void voices_stop(Voices *voices);

// Adds one buffer of every voice to the bus.
void voices_mix(Voices *voices, Bus *bus);
