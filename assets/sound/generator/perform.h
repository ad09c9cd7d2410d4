// Plays a song from its first section to its last, and mixes it into a seamless loop for each
// layer.
#pragma once

#include "clip.h"
#include "song.h"

// A layer that no track belongs to is an empty clip, but there is always a base. Free each one.
void perform_song(const Song *song, Clip layers[MUSIC_LAYER_COUNT]);
