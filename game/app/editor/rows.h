// The rows that the side panels are built from, including one that edits any field of the schema.
#pragma once

#include "app/editor/state.h"
#include "editor/names.h"

// The background of a panel or a bar.
void draw_panel_background(EditorScreen *screen, Aabb area);

// Call these inside a list.
void row_heading(EditorScreen *screen, const char *text);
void row_note(EditorScreen *screen, const char *text);

typedef enum { ROW_SAME, ROW_SET, ROW_UNSET } RowResult;

// Edits any field. `suggestions` are names to step through, and may be empty.
RowResult row_field(EditorScreen *screen, const LevelField *field, const char *label,
                    Setting *setting, NameList suggestions);
