// Changes SDL's own options for the browser. Its driver for pads there takes every pad for a
// standard one, with triggers that are only on or off, so the game feeds virtual pads instead.
#pragma once

#define _GNU_SOURCE 1
#include "SDL_config.h"

#undef SDL_JOYSTICK_EMSCRIPTEN
#define SDL_JOYSTICK_VIRTUAL 1
