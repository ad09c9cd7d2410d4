// The triggers that the editor writes by itself, so that waves come in turn until the level's
// maker says otherwise. Both edits return whether the text changed.
#pragma once

#include "editor/editor.h"

// Where no trigger spawns the wave, adds one: after the latest wave, or soon after the start.
bool schedule_wave(Editor *editor, const char *wave);

// Removes those triggers of the waves that have emptied since `before`. The next wave moves up.
bool schedule_close_gaps(Editor *editor, const Reading *before);

// True for a trigger such as schedule_wave adds.
bool schedule_made(const Blueprint *blueprint, const TriggerSpec *rule);
