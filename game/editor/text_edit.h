// Changes one of the texts that a level shows. A translation is matched by its original's exact
// words, so it is given the new ones.
#pragma once

#include "editor/editor.h"

typedef enum { TEXT_IN_HEADER, TEXT_IN_SELECTION, TEXT_IN_TRIGGER } TextOwner;

typedef struct {
    TextOwner owner;
    HeaderKey key;     // in the header
    Property property; // of the selected things
    int line, action;  // the trigger's line, and which of its actions from 0
} TextPlace;

// The text, which is "" where none is given. It lasts as long as `editor->parsed`.
const char *editor_text_at(const Editor *editor, TextPlace place);

// The action at a place in a trigger, or NULL.
const ActionSpec *editor_action_at(const Editor *editor, TextPlace place);

// One undo step. An empty text removes a key of the header. Returns whether anything changed.
bool editor_set_text(Editor *editor, TextPlace place, const char *text);
