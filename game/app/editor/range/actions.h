// What the range's keys and buttons do.
#pragma once

#include "app/editor/range/state.h"

typedef enum {
    RANGE_ACTION_NEW,
    RANGE_ACTION_UNDO,
    RANGE_ACTION_REDO,
    RANGE_ACTION_SAVE,
    RANGE_ACTION_LEAVE,
    RANGE_ACTION_RESTART,
    RANGE_ACTION_PAUSE,
    RANGE_ACTION_STEP,
    RANGE_ACTION_SLOW,
    RANGE_ACTION_HITBOXES,
} RangeAction;

void range_perform(RangeScreen *range, RangeAction action);

// Returns whether the key was a shortcut.
bool range_handle_key(RangeScreen *range, const SDL_KeyboardEvent *event, InputResult news);
