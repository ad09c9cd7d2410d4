// SDL's virtual pads. SDL's game controller subsystem must be running.
#pragma once

#include <SDL.h>

SDL_Joystick *virtual_pad_plug(void);
void virtual_pad_unplug(SDL_Joystick *pad);

// A stick runs from -1 to 1, and a trigger from 0 to 1.
void virtual_pad_tilt(SDL_Joystick *pad, SDL_GameControllerAxis axis, float value);

// The GUID of the next, without the checksum of its name.
#define VIRTUAL_JOYSTICK_GUID "ff000000341200007856000000007600"

// A joystick that SDL has no mapping for, with 8 axes, 16 buttons and a hat.
SDL_Joystick *virtual_joystick_plug(const char *name);
