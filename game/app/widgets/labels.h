// Text that several screens show, in the player's language.
#pragma once

#include "app/app.h"

// The level's title, or the name of `path` when it has none.
const char *label_level_title(const App *app, const Level *level, const char *path);
const char *label_goal(const App *app, const Level *level);
Phrase label_date(int date); // of a date such as 20310425

Phrase label_pack_credit(const App *app, const Pack *pack); // its author and version

// These are about the campaign in force. A number is such as "2-3", or "8" where there are no
// zones.
const char *label_campaign_title(const App *app);
Phrase label_level_number(const App *app, int stage);

// As source_label and input_label, but with the mouse buttons translated.
Label label_key(const App *app, Label label);
Label label_control(const App *app, int device, Control control);

// For a shortcut that cannot be rebound: `key`, or the button when a pad is in use.
Label label_shortcut(const App *app, const char *key, SDL_GameControllerButton button);

// A pad's name, which may be "".
const char *label_pad_name(const App *app, const char *name);
Phrase label_pad_advice(const App *app, const char *name); // for one without a mapping

// Appends a note to a line of notes, with a dot between them.
void label_add_note(Text *line, const char *note);
