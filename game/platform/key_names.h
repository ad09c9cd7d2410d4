// What each key is called in the settings and on the screen, and which shortcut it stands for.
#pragma once

#include "platform/bindings.h"

// Every scancode has a name of its own, which does not depend on the layout. It is SDL's where that
// one tells the key from all others.
Label key_name(SDL_Scancode key);
SDL_Scancode key_from_name(const char *name); // or SDL_SCANCODE_UNKNOWN

// The key's cap in a layout that gives it the keycode `typed`. It is never blank, and uses only
// characters that the game's own fonts have.
Label key_cap(SDL_Scancode key, SDL_Keycode typed);

// The key that a Ctrl shortcut is matched by. A layout without Latin letters has them as in QWERTY.
SDL_Keycode key_for_shortcut(SDL_Keysym key);
