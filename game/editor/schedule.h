// The editor adds triggers by itself, so that waves spawn one after another until the level's
// author links them differently. Both edits return whether the text changed.
#pragma once

#include "editor/editor.h"

// If no trigger spawns the wave, adds one that fires after the latest wave dies, or soon after the
// start.
bool schedule_wave(Editor *editor, const char *wave);

// Removes the automatic triggers of the waves that have become empty since `before`. The following
// wave takes the place of each.
bool schedule_close_gaps(Editor *editor, const ParsedLevel *before);

// True for a trigger of the form that schedule_wave adds.
bool schedule_is_automatic(const Blueprint *blueprint, const TriggerSpec *trigger);
