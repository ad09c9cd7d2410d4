// Keeps the page's text box and the game's level alike. In the editor a typed change is an edit
// like any other. In play it is written to the level's file, which then reloads.
#pragma once

#include "app/share/subject.h"

// Tells the page of a text that the game has changed, and of the text's problems.
void level_text_show(App *app, const Subject *subject);

// Takes what was typed over that revision of the text. False, with nothing changed, when the game
// has changed the text since or cannot take it.
bool level_text_take(App *app, const Subject *subject, int revision, const Text *typed);

// Saves the editor's work, or else keeps the level among the custom levels and plays that copy.
void level_text_save(App *app, const Subject *subject);

// Plays the level from its start.
void level_text_play(App *app, const Subject *subject);
