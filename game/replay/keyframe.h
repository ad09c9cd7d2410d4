// A world's whole state as named fields, packed. A field that the reader does not know is skipped
// and one that is missing takes its fallback, so a keyframe outlives changes to the rules.
#pragma once

#include "replay/replay.h"

Keyframe keyframe_make(const World *world, int tick);

// `world` was created from the same level, definitions and setup, and `rules` is the version that
// made the keyframe: under another, amounts are brought into today's ranges. False when it is not a
// state that the game could be in: `fault` then says why, and the world is fit only to be freed or
// given another keyframe.
bool keyframe_apply(const Keyframe *keyframe, int rules, World *world, Text *fault);

// What no single field's range can say. NULL when the fields agree, or else what is wrong.
const char *keyframe_find_conflict(const World *world);
