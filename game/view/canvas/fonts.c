#include "view/canvas/fonts.h"

#include <SDL_ttf.h>
#include <fontconfig/fontconfig.h>
#include <string.h>

enum { GLYPH_SLOTS = 8191, MAX_GLYPHS = GLYPH_SLOTS * 3 / 4 };

typedef struct {
    TTF_Font *font; // opened when a character first needs it
    int pixels;
    bool unusable;
} FontFace;

// The fonts of one weight, in order of preference.
typedef struct {
    FcFontSet *set;
    FontFace *faces;
} FontWeight;

struct Fonts {
    FcConfig *config;
    FontWeight weights[2];
    Glyph glyphs[GLYPH_SLOTS];
    int glyph_count;
};

static FontWeight weight_open(FcConfig *config, bool bold) {
    static const char *const FAMILIES[] = {"Play", "M PLUS 1", "M+ 1p", "sans-serif"};
    FcPattern *pattern = FcPatternCreate();
    for (int i = 0; i < COUNT_OF(FAMILIES); i++)
        FcPatternAddString(pattern, FC_FAMILY, (const FcChar8 *)FAMILIES[i]);
    FcPatternAddInteger(pattern, FC_WEIGHT, bold ? FC_WEIGHT_BOLD : FC_WEIGHT_MEDIUM);
    FcPatternAddBool(pattern, FC_SCALABLE, FcTrue);
    FcConfigSubstitute(config, pattern, FcMatchPattern);
    FcDefaultSubstitute(pattern);
    FcResult result;
    FcFontSet *set = FcFontSort(config, pattern, FcTrue, NULL, &result);
    FcPatternDestroy(pattern);
    if (!set)
        set = FcFontSetCreate();
    return (FontWeight){set, NEW_ARRAY(FontFace, set->nfont + 1)};
}

static TTF_Font *face_at_size(FontWeight *weight, int index, int pixels) {
    FontFace *face = &weight->faces[index];
    if (!face->font && !face->unusable) {
        const FcPattern *pattern = weight->set->fonts[index];
        FcChar8 *path = NULL;
        int number = 0;
        FcBool scalable = FcFalse;
        FcPatternGetInteger(pattern, FC_INDEX, 0, &number);
        FcPatternGetBool(pattern, FC_OUTLINE, 0, &scalable);
        if (scalable && FcPatternGetString(pattern, FC_FILE, 0, &path) == FcResultMatch)
            face->font = TTF_OpenFontIndex((const char *)path, pixels, number);
        face->unusable = !face->font;
        if (face->font)
            TTF_SetFontHinting(face->font, TTF_HINTING_LIGHT);
    }
    if (face->font && face->pixels != pixels)
        TTF_SetFontSize(face->font, pixels);
    face->pixels = pixels;
    return face->font;
}

static bool face_has(const FontWeight *weight, int index, uint32_t character) {
    FcCharSet *characters = NULL;
    FcPatternGetCharSet(weight->set->fonts[index], FC_CHARSET, 0, &characters);
    return characters && FcCharSetHasChar(characters, character);
}

// A character that no font has gets the first font's empty box.
static TTF_Font *font_for(Fonts *fonts, GlyphKey key) {
    FontWeight *weight = &fonts->weights[key.bold];
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0; i < weight->set->nfont; i++) {
            const bool wanted = pass == 1 || face_has(weight, i, key.character);
            TTF_Font *font = wanted ? face_at_size(weight, i, key.pixels) : NULL;
            if (font)
                return font;
        }
    return NULL;
}

Fonts *fonts_open(Diagnostics *diagnostics) {
    if (TTF_Init() != 0) {
        diagnose_error(diagnostics, (Place){.path = "SDL2_ttf"}, "%s", TTF_GetError());
        return NULL;
    }
    Fonts *fonts = NEW(Fonts);
    fonts->config = FcInitLoadConfigAndFonts();
    for (int bold = 0; bold < 2; bold++)
        fonts->weights[bold] = weight_open(fonts->config, bold);
    if (font_for(fonts, (GlyphKey){'A', 16, false}))
        return fonts;
    diagnose_error(diagnostics, (Place){.path = "fontconfig"},
                   "this system has no font; install fonts-play and fonts-mplus (make deps)");
    fonts_close(fonts);
    return NULL;
}

void fonts_close(Fonts *fonts) {
    if (!fonts)
        return;
    for (int bold = 0; bold < 2; bold++) {
        FontWeight *weight = &fonts->weights[bold];
        for (int i = 0; i < weight->set->nfont; i++)
            if (weight->faces[i].font)
                TTF_CloseFont(weight->faces[i].font);
        free(weight->faces);
        FcFontSetDestroy(weight->set);
    }
    if (fonts->config)
        FcConfigDestroy(fonts->config);
    free(fonts);
    TTF_Quit();
}

Glyph *fonts_glyph(Fonts *fonts, GlyphKey key) {
    if (fonts->glyph_count == MAX_GLYPHS) {
        memset(fonts->glyphs, 0, sizeof fonts->glyphs);
        fonts->glyph_count = 0;
    }
    const uint32_t mixed = (key.character * 2 + key.bold) * 2654435761u + (uint32_t)key.pixels * 97;
    uint32_t slot = mixed % GLYPH_SLOTS;
    for (; fonts->glyphs[slot].key.pixels != 0; slot = (slot + 1) % GLYPH_SLOTS) {
        const GlyphKey held = fonts->glyphs[slot].key;
        if (held.character == key.character && held.pixels == key.pixels && held.bold == key.bold)
            return &fonts->glyphs[slot];
    }
    int advance = 0;
    TTF_Font *font = font_for(fonts, key);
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
