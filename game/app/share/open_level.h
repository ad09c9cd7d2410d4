// Opens the levels that come from links and from the text box. The functions that return a bool
// return false when they have reported an error and opened nothing.
#pragma once

#include "app/app.h"

// Plays it without a briefing. A level with a draft opens in the editor, which offers the draft,
// and for one with errors the player is offered the editor.
bool open_level_at_once(App *app, const char *path);

bool open_level_in_editor(App *app, const char *path);

// A dialog that says why a link does not play.
void open_link_refusal(App *app, const char *why);
