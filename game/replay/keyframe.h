// A world's whole state as named fields, packed. A field that the reader does not know is skipped
// and one that is missing takes its fallback, so a keyframe outlives changes to the rules.
#pragma once

#include "replay/replay.h"
#include "sim/state/fields.h"

// The bytes that one value takes in a column.
static inline int keyframe_value_size(StateType type) {
    return type == STATE_BOOL ? 1 : type == STATE_U64 ? 8 : 4;
}

Keyframe keyframe_make(const World *world, int tick);

// Loads the keyframe into `world`, which must have the same level, definitions and setup. `rules`
// is the version that made the keyframe: if it is not RULES_VERSION, amounts are clamped into
// range. Returns false when the state is impossible. `fault` then says why, and the world may only
// be freed or given another keyframe.
bool keyframe_apply(const Keyframe *keyframe, int rules, World *world, Text *fault);

// Checks the fields against each other. NULL when they agree, or else what is wrong.
const char *keyframe_find_conflict(const World *world);
