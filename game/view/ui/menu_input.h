// Turns events into what the widgets read. Menus have fixed keys and buttons, so that no rebinding
// can lock a player out of them.
#pragma once

#include "platform/input.h"
#include "view/ui/ui.h"

// Zero is ready.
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

// Call after input_handle, with its news. While `typing`, letters are text and not directions.
void menu_input_handle(MenuInput *menu, const Input *input, const SDL_Event *event, InputNews news,
                       bool typing);

// Whether menus cannot do without this key or button, whatever else it is bound to.
bool menu_input_needs(Source source);

// True once the frame has an action or a click. Later events then wait for the next frame, so that
// quick presses on a slow machine all count, and in order.
bool menu_input_is_full(const MenuInput *menu);

// For a new screen: what is still held from the last one does not repeat on it.
void menu_input_reset(MenuInput *menu);

// This frame's input. It starts the next.
UiInput menu_input_take(MenuInput *menu, const Input *input, float seconds);
