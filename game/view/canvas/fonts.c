#include "view/canvas/fonts.h"

#include <SDL_ttf.h>
#include <string.h>

#include "platform/font_list.h"
#include "platform/host.h"
#include "view/canvas/symbols.h"

enum { GLYPH_SLOTS = 8191, MAX_GLYPHS = GLYPH_SLOTS * 3 / 4 };

typedef struct {
    TTF_Font *font; // opened when a character first needs it
    int pixels;
    bool unusable;
    bool awaited; // a character needs it, and it is still being downloaded
} FontFace;

// The fonts of one weight.
typedef struct {
    FontList *list;
    FontFace *faces;
    int count;
} FontWeight;

struct Fonts {
    FontWeight weights[2];
    Glyph glyphs[GLYPH_SLOTS];
    int glyph_count;
};

static FontWeight weight_open(bool bold) {
    FontList *list = font_list_open(bold);
    const int count = font_list_count(list);
    return (FontWeight){list, NEW_ARRAY(FontFace, count + 1), count};
}

static TTF_Font *face_at_size(FontWeight *weight, int index, int pixels) {
    FontFace *face = &weight->faces[index];
    if (!face->font && !face->unusable) {
        const FontFile file = font_list_file(weight->list, index);
        face->awaited = face->awaited || (file.path && !host_file_is_ready(file.path));
        if (face->awaited)
            return NULL;
        face->font = file.path ? TTF_OpenFontIndex(file.path, pixels, file.face) : NULL;
        face->unusable = !face->font;
        if (face->font)
            TTF_SetFontHinting(face->font, TTF_HINTING_LIGHT);
    }
    if (face->font && face->pixels != pixels)
        TTF_SetFontSize(face->font, pixels);
    face->pixels = pixels;
    return face->font;
}

// A character that no font has gets the first font's empty box, and one whose font is awaited none.
static TTF_Font *font_for(Fonts *fonts, GlyphKey key) {
    FontWeight *weight = &fonts->weights[key.bold];
    for (int i = 0; i < weight->count; i++) {
        if (!font_list_may_have(weight->list, i, key.character))
            continue;
        TTF_Font *font = face_at_size(weight, i, key.pixels);
        if (font ? TTF_GlyphIsProvided32(font, key.character) : weight->faces[i].awaited)
            return font;
    }
    TTF_Font *first = NULL;
    for (int i = 0; i < weight->count && !first; i++)
        first = face_at_size(weight, i, key.pixels);
    return first;
}

Fonts *fonts_open(Diagnostics *diagnostics) {
    if (TTF_Init() != 0) {
        diagnose_error(diagnostics, (Place){.path = "SDL2_ttf"}, "%s", TTF_GetError());
        return NULL;
    }
    Fonts *fonts = NEW(Fonts);
    for (int bold = 0; bold < 2; bold++)
        fonts->weights[bold] = weight_open(bold);
    if (font_for(fonts, (GlyphKey){'A', 16, false}))
        return fonts;
    diagnose_error(diagnostics, (Place){.path = "fonts"}, "%s", FONT_LIST_ADVICE);
    fonts_close(fonts);
    return NULL;
}

void fonts_close(Fonts *fonts) {
    if (!fonts)
        return;
    for (int bold = 0; bold < 2; bold++) {
        FontWeight *weight = &fonts->weights[bold];
        for (int i = 0; i < weight->count; i++)
            if (weight->faces[i].font)
                TTF_CloseFont(weight->faces[i].font);
        free(weight->faces);
        font_list_close(weight->list);
    }
    free(fonts);
    TTF_Quit();
}

static void forget_glyphs(Fonts *fonts) {
    memset(fonts->glyphs, 0, sizeof fonts->glyphs);
    fonts->glyph_count = 0;
}

void fonts_take_arrivals(Fonts *fonts) {
    for (FontWeight *weight = fonts->weights; weight < fonts->weights + 2; weight++)
        for (int i = 0; i < weight->count; i++)
            if (weight->faces[i].awaited &&
                host_file_is_ready(font_list_file(weight->list, i).path)) {
                weight->faces[i].awaited = false;
                forget_glyphs(fonts);
            }
}

Glyph *fonts_glyph(Fonts *fonts, GlyphKey key) {
    if (fonts->glyph_count == MAX_GLYPHS)
        forget_glyphs(fonts);
    const uint32_t mixed = (key.character * 2 + key.bold) * 2654435761u + (uint32_t)key.pixels * 97;
    uint32_t slot = mixed % GLYPH_SLOTS;
    for (; fonts->glyphs[slot].key.pixels != 0; slot = (slot + 1) % GLYPH_SLOTS) {
        const GlyphKey held = fonts->glyphs[slot].key;
        if (held.character == key.character && held.pixels == key.pixels && held.bold == key.bold)
            return &fonts->glyphs[slot];
    }
    const bool is_symbol = symbol_exists(key.character);
    TTF_Font *font = is_symbol ? NULL : font_for(fonts, key);
    // An awaited character is most likely a square one.
    int advance = is_symbol ? symbol_advance(key) : key.pixels;
    if (font)
        TTF_GlyphMetrics32(font, key.character, NULL, NULL, NULL, NULL, &advance);
    fonts->glyph_count++;
    fonts->glyphs[slot] = (Glyph){.key = key, .advance = (float)advance};
    return &fonts->glyphs[slot];
}

// Crops to the visible pixels, plus a transparent border of one pixel.
static Bitmap trimmed(const Bitmap *line, SDL_Point *corner) {
    int left = line->width, top = line->height, right = -1, bottom = -1;
    for (int y = 0; y < line->height; y++)
        for (int x = 0; x < line->width; x++)
            if (line->pixels[y * line->width + x].a) {
                left = min_int(left, x);
                right = max_int(right, x);
                top = min_int(top, y);
                bottom = y;
            }
    if (right < 0)
        return bitmap_blank(1, 1);
    *corner = (SDL_Point){left - 1, top - 1};
    Bitmap ink = bitmap_blank(right - left + 3, bottom - top + 3);
    for (int y = top; y <= bottom; y++)
        memcpy(&ink.pixels[(y - corner->y) * ink.width + 1], &line->pixels[y * line->width + left],
               (size_t)(right - left + 1) * sizeof(Color));
    bitmap_bleed(&ink);
    return ink;
}

Bitmap fonts_rasterise(Fonts *fonts, Glyph *glyph) {
    const uint32_t character = glyph->key.character;
    if (symbol_exists(character))
        return symbol_rasterise(glyph);
    TTF_Font *font = font_for(fonts, glyph->key);
    SDL_Surface *surface =
        font ? TTF_RenderGlyph32_Blended(font, character, (SDL_Color){255, 255, 255, 255}) : NULL;
    if (!surface)
        return bitmap_blank(1, 1);
    const Bitmap line = bitmap_from_surface(surface, (SDL_Rect){0, 0, surface->w, surface->h});
    SDL_FreeSurface(surface);
    SDL_Point corner = {0};
    const Bitmap ink = trimmed(&line, &corner);
    free(line.pixels);

    // SDL_ttf shifts ink that would fall left of or above its surface.
    int min_x = 0, max_y = 0;
    TTF_GlyphMetrics32(font, character, &min_x, NULL, NULL, &max_y, NULL);
    const Vec2 start = vec2((float)(corner.x + min_int(min_x, 0)),
                            (float)(corner.y - max_int(TTF_FontAscent(font), max_y)));
    glyph->box = (Aabb){start, vec2_add(start, vec2((float)ink.width, (float)ink.height))};
    return ink;
}
