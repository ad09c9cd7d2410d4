// Writes and removes the lines of [triggers]. Each edit is one undo action, and returns whether the
// text changed.
#pragma once

#include "editor/editor.h"

// Replaces the trigger at `trigger->line`, or adds one when that is 0. Its `first_action` is an
// index into `actions`.
bool editor_put_trigger(Editor *editor, const TriggerSpec *trigger, const ActionSpec *actions);
bool editor_remove_trigger(Editor *editor, int line);
