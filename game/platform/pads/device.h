// Finds and opens SDL's pads.
#pragma once

#include <SDL.h>

// SDL's index of a device that is plugged in, or -1.
int pad_device_index(SDL_JoystickID id);

// NULL when the device has no mapping. SDL cannot forget a mapping, so an empty one counts as none.
SDL_GameController *pad_open(int index);
