#include "platform/clipboard.h"

#include <SDL.h>

bool clipboard_copy(const char *text) {
    return SDL_SetClipboardText(text) == 0;
}

void clipboard_paste(Text *text) {
    char *pasted = SDL_GetClipboardText();
    text_add(text, pasted ? pasted : "");
    SDL_free(pasted);
}
