// Writes and removes the lines of [triggers]. Each edit is one undo action, and returns whether the
// text changed.
#pragma once

#include "editor/editor.h"

// Replaces the trigger at `trigger->line`, or adds one when that is 0. Its `first_action` is an
// index into `actions`. It refuses, through `editor->refusal`, to replace a line that was read only
// in part, and to write one that would not read back.
bool editor_put_trigger(Editor *editor, const TriggerSpec *trigger, const ActionSpec *actions);
bool editor_remove_trigger(Editor *editor, int line);

// Repeats the trigger's line under it.
bool editor_copy_trigger(Editor *editor, int line);

// False when the line has a mistake, so that the blueprint may lack some of its actions.
bool editor_trigger_is_whole(const Editor *editor, int line);
