// The editor's file handling: saving, drafts, changes by other programs, and the dialogs that keep
// work from being lost.
#pragma once

#include "app/editor/state.h"

void files_start(EditorScreen *screen);
void files_close(EditorScreen *screen);

// Call every frame. It writes the draft when that is due, and notices outside changes.
void files_update(EditorScreen *screen, float seconds);
void files_keep_draft(EditorScreen *screen); // writes the draft at once
void files_drop_draft(EditorScreen *screen); // and none is written until the next edit

// Makes sure that the draft has all unsaved work. False when it cannot.
bool files_secure(EditorScreen *screen);

void files_save(EditorScreen *screen, bool overwrite);
void files_rename(EditorScreen *screen, const char *folder, const char *name); // as editor_rename

// Leaves the editor, or with `quit` the program. It asks first if there is unsaved work.
void files_leave(EditorScreen *screen, bool quit);

// Runs the dialog for the open question.
void files_ask(EditorScreen *screen);

// Runs the dialog whose keys are `topic` followed by title, text, 1 and on, with `subject` for {1}.
// Back picks the last answer, so that one must never lose work.
int editor_ask(App *app, const char *topic, const char *subject, int count);

// False for a level that is one of the game's own, came from a link or lies in a sealed pack.
bool files_are_the_users(const EditorScreen *screen);

// Whether the pack in force cannot be changed: it is a zip, or an example in a browser.
bool files_pack_is_fixed(const App *app);

bool files_lie_in(const EditorScreen *screen, const char *folder); // at any depth

// Says how to unpack it, if the level lies in one.
void files_explain_sealed_pack(EditorScreen *screen);
