// The rows that the side panels are built from, including one that edits any field of the schema.
#pragma once

#include "app/editor/state.h"
#include "editor/names.h"
#include "editor/text_edit.h"

// The background of a panel or a bar.
void draw_panel_background(EditorScreen *screen, Aabb area);

// Call these inside a list.
void row_heading(EditorScreen *screen, const char *text);
void row_note(EditorScreen *screen, const char *text);

typedef enum { ROW_SAME, ROW_SET, ROW_UNSET } RowResult;

// Edits any field. `suggestions` are names to step through, and may be empty.
RowResult row_field(EditorScreen *screen, const LevelField *field, const char *label,
                    Setting *setting, NameList suggestions);

// Shows the start of a text, and opens the screen on which it is written. `text` may be NULL.
void row_long_text(EditorScreen *screen, const char *label, const char *text, TextPlace place);

// False for a text that is too long for row_field, or has several lines.
bool row_fits_field(const char *text);

// The pieces of music in force, as suggestions. The caller frees `items`.
NameList row_music_names(const EditorScreen *screen);
