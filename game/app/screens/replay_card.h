// The card of one replay, from which it is raced, watched or exported.
#pragma once

#include "app/play/play_screen.h"

void replay_card_open(App *app, const char *path);

// Starts the race at once, unless that would end a run under way: then the card asks first. False
// after errors, which it reports. `options` is as for race_start, and its strings must last.
bool replay_card_race(App *app, const char *path, const PlayRequest *options);
