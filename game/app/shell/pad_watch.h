// Tells the player of pads that come and go, and of those that need a mapping. Holding a button
// down in a menu leads to the screen that makes one, since such a pad cannot work the menus.
#pragma once

#include "app/app.h"

// Starts SDL's pads and reads the user's mappings.
void pad_watch_start(App *app);

void pad_watch_event(App *app, const SDL_Event *event); // before input_handle
void pad_watch_announce(App *app, InputResult news);    // of a pad plugged in or unplugged
void pad_watch_update(App *app, float seconds);
