// What SDL does for the keyboard on a desktop, and the page has to do in a browser.
#pragma once

#include <SDL.h>

// What the key types in the user's layout.
SDL_Keycode keyboard_layout_key(SDL_Scancode key);

// Tells the input method where text is being typed, in window points, or NULL when that has ended.
void keyboard_place_caret(const SDL_Rect *caret);
