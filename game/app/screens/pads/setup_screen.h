// The screen that maps a pad, lets the player try the result, and saves it.
#pragma once

#include "app/app.h"

void pad_setup_open(App *app, SDL_JoystickID id);
