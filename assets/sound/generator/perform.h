// Plays a song from its first section to its last, and mixes it into one seamless loop.
#pragma once

#include "clip.h"
#include "song.h"

Clip perform_song(const Song *song);
