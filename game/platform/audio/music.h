// Streams looping sound files and cross-fades between them. SDL2_mixer's own player holds one
// piece at a time, so it could only fade out and then in.
#pragma once

#include <SDL.h>

#include "base/diagnostics.h"
#include "platform/audio/bus.h"
#include "platform/audio/music_layers.h"

typedef struct Music Music;

Music *music_create(void);
void music_free(Music *music);

// Fades to the piece, or to silence when it has no base that can be played. A piece that is still
// fading out comes back from where it is.
void music_play(Music *music, const MusicFiles *files, Diagnostics *diagnostics);

// Sets the layers of the piece that was asked for last. One that is fading out keeps its own.
void music_set_mix(Music *music, MusicMix mix);

// Closes the pieces that have faded out, and reports one that broke while it played.
void music_update(Music *music, Diagnostics *diagnostics);

// Adds the next buffer to the bus. Only this may be called from the audio thread.
void music_mix(Music *music, Bus *bus, float volume, bool muffled);
