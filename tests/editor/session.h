// An editor on a file of a test's own. Places are in tiles.
#pragma once

#include "editor/selection.h"
#include "support/folder.h"
#include "support/test.h"

typedef struct {
    TestPath folder, path;
    Defs *defs;
    Editor *editor;
    Diagnostics diagnostics;
} EditorTest;

EditorTest open_session(const char *text); // NULL starts a new level
void close_session(EditorTest *session);

Thing brush(const Editor *editor, const char *kind);
int thing_on(const Editor *editor, float x, float y);
void select_only(Editor *editor, float x, float y);
void select_tiles(Editor *editor, TileRect rect, bool walls);

// Copies the selection, and pastes it with its corner there.
void copy_to(Editor *editor, MapCell corner);

#define assert_text(editor, expected) ck_assert_str_eq((editor)->bytes.data, expected)

// Compares the text from the first `start` to the end.
#define assert_from(editor, start, rest)                                                           \
    ck_assert_pstr_eq(strstr((editor)->bytes.data, start), start rest)
