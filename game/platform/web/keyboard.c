// SDL's driver for the browser knows only the US layout, and has no input method.
#include "platform/keyboard.h"

#include "base/text/text.h"
#include "platform/web/page.h"

EM_JS(int, page_key_character, (const char *code),
      { return Module.page.keyCharacter(UTF8ToString(code)); })

EM_JS(void, page_place_caret, (int x, int y, int height), { Module.page.placeCaret(x, y, height); })

EM_JS(void, page_end_typing, (void), { Module.page.endTyping(); })

// The browser's names for the keys, besides the letters, that differ between layouts.
static const char *const CODES[SDL_NUM_SCANCODES] = {
    [SDL_SCANCODE_MINUS] = "Minus",
    [SDL_SCANCODE_EQUALS] = "Equal",
    [SDL_SCANCODE_LEFTBRACKET] = "BracketLeft",
    [SDL_SCANCODE_RIGHTBRACKET] = "BracketRight",
    [SDL_SCANCODE_BACKSLASH] = "Backslash",
    [SDL_SCANCODE_SEMICOLON] = "Semicolon",
    [SDL_SCANCODE_APOSTROPHE] = "Quote",
    [SDL_SCANCODE_GRAVE] = "Backquote",
    [SDL_SCANCODE_COMMA] = "Comma",
    [SDL_SCANCODE_PERIOD] = "Period",
    [SDL_SCANCODE_SLASH] = "Slash",
    [SDL_SCANCODE_NONUSBACKSLASH] = "IntlBackslash",
    [SDL_SCANCODE_INTERNATIONAL1] = "IntlRo",
};

SDL_Keycode keyboard_layout_key(SDL_Scancode key) {
    const char letter[] = {'K', 'e', 'y', (char)('A' + key - SDL_SCANCODE_A), '\0'};
    const char *code = key >= SDL_SCANCODE_A && key <= SDL_SCANCODE_Z ? letter : CODES[key];
    const SDL_Keycode typed = code ? page_key_character(code) : 0;
    return typed != 0 ? typed : SDL_GetKeyFromScancode(key);
}

void keyboard_place_caret(const SDL_Rect *caret) {
    if (caret)
        page_place_caret(caret->x, caret->y, caret->h);
    else
        page_end_typing();
}

// `cursor` and `selected` count characters.
PAGE_EXPORT(void, keyboard_compose, (const char *text, int cursor, int selected)) {
    SDL_Event event = {.editExt = {.type = SDL_TEXTEDITING_EXT,
                                   .text = SDL_strdup(text),
                                   .start = cursor,
                                   .length = selected}};
    if (SDL_PushEvent(&event) <= 0)
        SDL_free(event.editExt.text);
} // NOLINT(clang-analyzer-unix.Malloc): whoever takes the event frees its text

PAGE_EXPORT(void, keyboard_commit, (const char *text)) {
    SDL_Event event = {.type = SDL_TEXTINPUT};
    for (; *text != '\0'; text += strlen(event.text.text)) {
        string_set(event.text.text, sizeof event.text.text, text);
        SDL_PushEvent(&event);
    }
}
