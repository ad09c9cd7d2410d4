// Chooses the music of a level in play.
#pragma once

#include "platform/audio.h"
#include "sim/world.h"

// Returns the name for audio_play_music. It is the one that a trigger chose last. Without that,
// while a boss is awake it is that of its phase, its own or the theme's boss music, and otherwise
// the level's or the theme's. A piece that `audio` lacks, as in a replay whose pack is missing, is
// passed over.
const char *music_for(const Audio *audio, const World *world);

// The layers that this moment asks for. The mixer smooths the changes.
MusicMix music_mix_for(const World *world);

// Plays that piece with those layers. Call it every frame.
void music_follow(Audio *audio, const World *world);
