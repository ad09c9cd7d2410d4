// The main loop. It runs frames, and sleeps between them for as long as their pace allows.
#pragma once

#include "app/app.h"

// Runs one frame: events, the top screen, presenting. It never sleeps. Returns false once the game
// should end.
bool app_frame(App *app, double seconds);

// Runs frames until the game ends.
void app_loop(App *app);
