// Saves and reloads the editor's file, and keeps its draft: a copy of unsaved work that survives a
// crash.
#pragma once

#include "editor/editor.h"

typedef enum { SAVE_DONE, SAVE_FAILED, SAVE_CONFLICT } SaveResult;

bool editor_is_dirty(const Editor *editor);

// True when the file holds something other than what the editor last read or wrote.
bool editor_is_outdated(const Editor *editor);

// Writes atomically. Unless `overwrite` is set it leaves an outdated file alone.
SaveResult editor_save(Editor *editor, bool overwrite, Diagnostics *diagnostics);

// Loads the file again. This can be undone.
bool editor_reload(Editor *editor, Diagnostics *diagnostics);

// The next save goes to this name, in `folder` or for NULL in the same one. The old file stays.
void editor_rename(Editor *editor, const char *folder, const char *name);

// The path for a new level in the folder, which the caller frees. It is the same each time until
// the level is saved, so that its draft is found again.
char *editor_new_path(const char *folder);

char *draft_path(const char *level, const char *folder); // the caller frees it

// Writes the draft into `folder`, or removes it when there is no unsaved work.
bool draft_keep(const Editor *editor, const char *folder, Diagnostics *diagnostics);
void draft_drop(const Editor *editor, const char *folder);

// True when there is a draft of this file that differs from it.
bool draft_find(const Editor *editor, const char *folder, Text *bytes);

// Loads the bytes from draft_find. A file that was written after the draft then counts as outdated.
bool draft_recover(Editor *editor, const char *folder, const Text *bytes);
