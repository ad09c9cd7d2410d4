#include "platform/keyboard.h"

SDL_Keycode keyboard_layout_key(SDL_Scancode key) {
    return SDL_GetKeyFromScancode(key);
}

void keyboard_place_caret(const SDL_Rect *caret) {
    if (caret)
        SDL_SetTextInputRect(caret);
}
