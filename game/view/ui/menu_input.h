// This module turns SDL events into the UiInput that widgets read. Menus have fixed keys and
// buttons, so that no rebinding can lock a player out of them.
#pragma once

#include "platform/input.h"
#include "view/ui/ui.h"

// A zeroed MenuInput is ready to use.
typedef struct {
    UiInput frame;
    SDL_Scancode last_key;
    bool repeated; // the action is a key's repeat, and those must not pile up behind slow frames
    Source held;   // a pad's direction, which repeats
    int held_device;
    float until_repeat;
    Label label_texts[UI_ACTION_COUNT];
    const char *labels[UI_ACTION_COUNT];
} MenuInput;

// Call it after input_handle, with the result. While `typing`, letters are text and not directions.
void menu_input_handle(MenuInput *menu, const Input *input, const SDL_Event *event,
                       InputResult news, bool typing);

// Whether the menus need this key or button, whatever else it is bound to.
bool menu_input_needs(Source source);

// True once the frame has an action or a click. Later events then wait for the next frame, so that
// quick presses on a slow machine all count, and in order.
bool menu_input_is_full(const MenuInput *menu);

// Call it when a screen opens, so that input held on the last screen does not repeat on this one.
void menu_input_reset(MenuInput *menu);

// Returns this frame's input, and starts collecting the next frame's.
UiInput menu_input_take(MenuInput *menu, const Input *input, float seconds);
