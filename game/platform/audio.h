// Sound output through SDL2_mixer: named effects, and music that cross-fades from piece to piece.
//
// Nothing here can stop the game. Without a device, or with a NULL `Audio`, every call is silent
// and harmless; a device that is lost is opened again when one appears. A missing or broken file
// is named once on standard error and then left out. The mix ends in a limiter, so no number of
// effects makes it clip. Call everything from the main thread, and keep one `Audio` at a time.
#pragma once

#include <SDL.h>
#include <stdbool.h>

#include "base/diagnostics.h"
#include "base/search_path.h"
#include "platform/audio/bank.h"
#include "platform/audio/music_layers.h"

typedef struct Audio Audio;

// Slider positions from 0 to 1. They are mapped to a curve that the ear hears as even.
typedef struct {
    float master;
    float music;
    float effects;
} AudioVolumes;

// How one effect is played.
typedef struct {
    float gain;  // 1 is the level that its recipe gave it
    float pan;   // -1 left, 0 centre, 1 right
    int variant; // from 1, clamped to the last; 0 takes them in turn
} AudioCue;

// Starts SDL's audio and finds the sounds under sound/. The shipped effects are decoded later, one
// in each `audio_update` or when first played. Never returns NULL.
Audio *audio_open(SearchPath search);
void audio_close(Audio *audio);

// Reads the sounds again, from this search path. After errors it keeps those that it has.
bool audio_reload(Audio *audio, SearchPath search, Diagnostics *diagnostics);

// Call once a frame.
void audio_update(Audio *audio);

// Pass every SDL event: this is how a lost or new device is noticed.
void audio_handle_event(Audio *audio, const SDL_Event *event);

bool audio_has_device(const Audio *audio);

void audio_set_volumes(Audio *audio, AudioVolumes volumes);

// Plays an effect, unless more important ones hold every channel. At the effect's own cap of
// voices, its oldest voice is stolen.
void audio_play(Audio *audio, const char *effect, AudioCue cue);
bool audio_has_effect(const Audio *audio, const char *effect);

// Cross-fades to the piece of that name in sound/music, such as "title"; NULL fades to silence.
// Naming the piece that is playing changes only its mix, so these may be called every frame. The
// first plays the base and the layer of a fight.
void audio_play_music(Audio *audio, const char *piece);
void audio_play_layers(Audio *audio, const char *piece, MusicMix mix);
bool audio_has_piece(const Audio *audio, const char *piece);

const SoundBank *audio_bank(const Audio *audio); // until the next reload

// Turns the music down and low-pass filters it, for pause, results and defeat.
void audio_muffle_music(Audio *audio, bool muffled);

// The latest message about a missing or broken file, once, for showing on screen; else NULL.
const char *audio_take_problem(Audio *audio);
