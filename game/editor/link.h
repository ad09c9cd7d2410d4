// Links two things, so that one sets off the other: a plate opens a gate, and an area, a pickup or
// an enemy's death opens a gate or spawns a wave.
#pragma once

#include "editor/editor.h"

// Both are indices of things, and either is given a name if it needs one. When the target is
// selected, the whole selection is linked. False when the two cannot be linked.
bool editor_link(Editor *editor, int source, int target);
