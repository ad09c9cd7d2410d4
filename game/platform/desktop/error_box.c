#include <SDL.h>
#include <string.h>

#include "base/text/text.h"
#include "base/text/unicode.h"
#include "platform/host.h"
#include "platform/window.h"

enum { BOX_COLUMNS = 80 };

// Under X11 and Wayland the box does not wrap. A word that is longer than a line is cut.
static void add_wrapped(Text *out, const char *text) {
    for (int column = 0; *text;) {
        const uint32_t character = utf8_next(&text);
        const bool word_fits = column + 1 + (int)strcspn(text, " \n") <= BOX_COLUMNS;
        const bool breaks = character == '\n' || (character == ' ' && !word_fits);
        if (breaks || column >= BOX_COLUMNS) {
            text_add(out, "\n");
            column = 0;
        }
        if (!breaks) {
            utf8_add(out, character);
            column += char_width(character);
        }
    }
}

// SDL would find a display for the box even when a driver without windows was asked for.
void host_show_error(const char *text) {
    const char *driver = SDL_getenv("SDL_VIDEODRIVER");
    if (driver && window_driver_is_headless(driver))
        return;
    Text wrapped = {0};
    add_wrapped(&wrapped, text);
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Pushout", text_string(&wrapped), NULL);
    text_free(&wrapped);
}
