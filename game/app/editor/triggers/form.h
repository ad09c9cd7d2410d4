// The rows that edit the trigger which is open in the Triggers tab. Call them inside its list.
#pragma once

#include "app/editor/state.h"
#include "editor/trigger_draft.h"

#define FORM_INDENT 14.0f // of the rows that belong to an event or an action

// Both return whether they changed the draft.
bool trigger_conditions_run(EditorScreen *screen, TriggerDraft *draft);
bool trigger_actions_run(EditorScreen *screen, TriggerDraft *draft);

// form.c has the rows that those share.

// Takes ownership of `names`. Only an `optional` name can become NULL.
bool form_name(EditorScreen *screen, const char *label, const char **name, NameList names,
               bool optional);
bool form_number(EditorScreen *screen, const char *label, NumberSort sort, float *number);

// Cuts a small button off the end of the row. `tip` is a language key.
bool form_small_button(EditorScreen *screen, Aabb *row, float width, UiButton button,
                       const char *tip);

const char *form_subject_label(const EditorScreen *screen, NameSort sort);
