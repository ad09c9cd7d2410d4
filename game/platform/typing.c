#include "platform/typing.h"

#include "base/text/unicode.h"
#include "platform/keyboard.h"

static size_t skip_characters(const char *text, size_t from, int count) {
    const char *at = text + from;
    for (int i = 0; i < count && *at != '\0'; i++)
        utf8_next(&at);
    return (size_t)(at - text);
}

// `cursor` and `selected` count characters, and are negative when the input method does not say.
static void compose(Composition *composition, const char *text, int cursor, int selected) {
    const size_t length = strlen(text);
    const size_t start = cursor < 0 ? length : skip_characters(text, 0, cursor);
    const size_t end = skip_characters(text, start, selected);
    size_t first = 0;
    while (length - first >= COMPOSITION_SIZE && start - first > COMPOSITION_SIZE / 2)
        first = skip_characters(text, first, 1);
    string_set(composition->text, sizeof composition->text, text + first);
    const size_t kept = strlen(composition->text);
    composition->start = start - first;
    composition->end = end - first < kept ? end - first : kept;
}

bool composition_read(Composition *composition, const SDL_Event *event) {
    if (event->type == SDL_TEXTEDITING)
        compose(composition, event->edit.text, event->edit.start, event->edit.length);
    else if (event->type == SDL_TEXTEDITING_EXT && event->editExt.text)
        compose(composition, event->editExt.text, event->editExt.start, event->editExt.length);
    else
        return false;
    return true;
}

// Ctrl with Alt may be AltGr, which does type.
void typing_drop_shortcut_text(const SDL_Event *event) {
    if (event->type != SDL_KEYDOWN)
        return;
    const SDL_Keysym key = event->key.keysym;
    const bool is_shortcut = (key.mod & (KMOD_CTRL | KMOD_GUI)) && !(key.mod & KMOD_ALT) &&
                             key.scancode < SDL_SCANCODE_LCTRL;
    SDL_Event next;
    if (is_shortcut && SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0 &&
        next.type == SDL_TEXTINPUT && utf8_count(next.text.text) == 1)
        SDL_PeepEvents(&next, 1, SDL_GETEVENT, SDL_TEXTINPUT, SDL_TEXTINPUT);
}

SDL_Rect typing_rect(Aabb pixels, Vec2 density) {
    const int x = floor_int(pixels.min.x / density.x), y = floor_int(pixels.min.y / density.y);
    return (SDL_Rect){x, y, -floor_int(-pixels.max.x / density.x) - x,
                      -floor_int(-pixels.max.y / density.y) - y};
}

void typing_go_on(const Window *window, Aabb caret) {
    const SDL_Rect rect = typing_rect(caret, window_density(window));
    if (!SDL_IsTextInputActive())
        SDL_StartTextInput();
    keyboard_place_caret(&rect);
}

void typing_stop(void) {
    if (!SDL_IsTextInputActive())
        return;
    keyboard_place_caret(NULL);
    SDL_StopTextInput();
}
