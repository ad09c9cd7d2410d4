// Random input for the real application: keys, text, the mouse, pads, and what a system does to a
// window, such as taking its focus or its devices.
#pragma once

#include "base/math/rng.h"
#include "support/test_app.h"

enum { MONKEY_PADS = 3, MONKEY_FINGERS = 4 };

typedef struct {
    Rng rng;
    TestApp *test_app;
    const PathList *files; // that it may drop on the window
    SDL_Joystick *pads[MONKEY_PADS];
    SDL_Scancode held[MONKEY_FINGERS];
    SDL_Keymod modifiers;
    SDL_Point pointer;
    Uint32 buttons; // of SDL_BUTTON
} Monkey;

// Gives one event or a few.
void monkey_act(Monkey *monkey);

// Lets go of everything, and unplugs the pads.
void monkey_rest(Monkey *monkey);
