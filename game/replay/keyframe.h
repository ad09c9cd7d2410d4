// A world's whole state as named fields, packed. A field that the reader does not know is skipped
// and one that is missing starts from nothing, so a keyframe outlives changes to the rules.
#pragma once

#include "replay/replay.h"

Keyframe keyframe_make(const World *world, int tick);

// `world` was created from the same level, definitions and setup. False when the keyframe is not a
// state that the game could be in: `fault` then says why, and the world is fit only to be freed or
// given another keyframe.
bool keyframe_apply(const Keyframe *keyframe, World *world, Text *fault);
