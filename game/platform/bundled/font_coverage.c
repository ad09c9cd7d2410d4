#include "platform/font_coverage.h"

#include <SDL_ttf.h>

#include "base/memory.h"
#include "platform/font_list.h"
#include "platform/host.h"

enum { ANY_SIZE = 16 };

typedef LIST(TTF_Font *) OpenFonts;

// Opens none while one is still being downloaded.
static void open_fonts(OpenFonts *fonts) {
    FontList *list = font_list_open(false);
    bool ready = true;
    for (int i = 0; i < font_list_count(list); i++)
        ready &= host_file_is_ready(font_list_file(list, i).path);
    ready = ready && TTF_Init() == 0;
    for (int i = 0; ready && i < font_list_count(list); i++) {
        const FontFile file = font_list_file(list, i);
        TTF_Font *font = TTF_OpenFontIndex(file.path, ANY_SIZE, file.face);
        if (font)
            LIST_PUSH(fonts, font);
    }
    font_list_close(list);
}

bool fonts_all_lack(uint32_t character) {
    static OpenFonts fonts;
    if (fonts.count == 0)
        open_fonts(&fonts);
    for (int i = 0; i < fonts.count; i++)
        if (TTF_GlyphIsProvided32(fonts.items[i], character))
            return false;
    return fonts.count > 0;
}
