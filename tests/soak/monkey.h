// Random input for the real application: keys, text, the mouse, pads, and what a system does to a
// window, such as taking its focus or its devices.
#pragma once

#include "base/math/rng.h"
#include "support/test_app.h"

enum { MONKEY_PADS = 3, MONKEY_HELD_KEYS = 4 };

typedef struct {
    Rng rng;
    TestApp *test_app;
    const PathList *files; // files to drop on the window
    SDL_Joystick *pads[MONKEY_PADS];
    SDL_Scancode held[MONKEY_HELD_KEYS];
    SDL_Keymod modifiers;
    SDL_Point pointer;
    Uint32 buttons; // of SDL_BUTTON
} Monkey;

// Sends one or a few random events.
void monkey_act(Monkey *monkey);

// Releases every key and button, and unplugs the pads.
void monkey_release_all(Monkey *monkey);
