// The editor's translated text. A user's own kinds have none, so their label is the name in the
// file and their description is NULL.
#pragma once

#include "app/editor/state.h"

const char *editor_text(const EditorScreen *screen, const char *key);

// `group` is a set of text keys, such as "tool" or "field".
const char *editor_label(const EditorScreen *screen, const char *group, const char *name);
const char *editor_description(const EditorScreen *screen, const char *group, const char *name);

// A NULL kind means floor.
const char *editor_kind_label(const EditorScreen *screen, const Kind *kind);
const char *editor_kind_description(const EditorScreen *screen, const Kind *kind);

const char *editor_choice_label(const EditorScreen *screen, const LevelField *field, int choice);
