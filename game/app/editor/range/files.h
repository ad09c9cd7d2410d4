// Keeps the range's text in step with the definitions that run and with the files, and asks before
// an edit would be lost.
#pragma once

#include "app/editor/range/state.h"

// Makes the sheet and the text box. False after errors. Call range_files_close either way.
bool range_files_open(RangeScreen *range, const char *enemy, Diagnostics *diagnostics);
void range_files_close(RangeScreen *range);

// Call each frame. It tries the text once the typing has paused, and takes in changes to the files.
void range_files_update(RangeScreen *range, float seconds);

// `overwrite` also replaces sections that another program has changed.
void range_save(RangeScreen *range, bool overwrite);

bool range_has_unsaved_text(RangeScreen *range);

// Does that at once, or asks first when the text is not saved.
void range_go(RangeScreen *range, RangeNext next);

void range_ask(RangeScreen *range); // runs the dialog for `question`
