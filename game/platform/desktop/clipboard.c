#include "platform/clipboard.h"

#include <SDL.h>

#include "base/text/unicode.h"

bool clipboard_copy(const char *text) {
    return SDL_SetClipboardText(text) == 0;
}

void clipboard_paste(Text *text) {
    char *pasted = SDL_GetClipboardText();
    text_add_valid_utf8(text, pasted ? pasted : "");
    SDL_free(pasted);
}
