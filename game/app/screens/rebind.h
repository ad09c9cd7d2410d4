// Runs the rows of the options screen that rebind controls, and waits for the new key or button.
#pragma once

#include "app/app.h"

// When zeroed, it is not waiting for a press.
typedef struct {
    float wait; // seconds left to press something
    BindingType type;
    Control control;
    int slot;
} Rebind;

// Call inside a list. Returns whether a binding changed, and sets `focused` when one has the focus.
bool rebind_rows(Rebind *rebind, App *app, bool for_pad, bool *focused);

// Consumes every press while waiting for a binding. Returns whether it consumed this event.
bool rebind_event(Rebind *rebind, App *app, const SDL_Event *event, InputResult news);

// Call last in the frame.
void rebind_draw_wait(Rebind *rebind, App *app, float seconds);
