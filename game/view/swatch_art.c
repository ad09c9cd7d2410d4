#include "view/swatch_art.h"

#include <SDL_image.h>

#include "view/actors/actors.h"
#include "view/stage/theme.h"

enum { EASEL_PIXELS = 384, RGBA_BYTES = 4, PNG_OVERHEAD_BYTES = 4096 };

#define AREA_COLOR RGB(0xffd24au)
#define LIGHT_COLOR RGB(0xfff2c8u)

typedef struct {
    SDL_Surface *surface;
    SDL_Renderer *renderer;
    Canvas *canvas;
    Actors *actors;
    Themes *themes;
} Easel;

static bool easel_open(Easel *easel, const char *assets, Diagnostics *diagnostics) {
    *easel = (Easel){.surface = SDL_CreateRGBSurfaceWithFormat(0, EASEL_PIXELS, EASEL_PIXELS, 32,
                                                               SDL_PIXELFORMAT_ARGB8888)};
    easel->renderer = easel->surface ? SDL_CreateSoftwareRenderer(easel->surface) : NULL;
    if (!easel->renderer) {
        diagnose_error(diagnostics, (Place){.path = assets}, "cannot draw the tileset: %s",
                       SDL_GetError());
        return false;
    }
    easel->canvas = canvas_create(easel->renderer, assets, diagnostics);
    easel->actors = easel->canvas ? actors_create(easel->canvas, assets, diagnostics) : NULL;
    easel->themes = easel->canvas ? themes_load(easel->canvas, assets, diagnostics) : NULL;
    return easel->actors && easel->themes;
}

static void easel_close(Easel *easel) {
    free(easel->themes);
    if (easel->actors)
        actors_free(easel->actors);
    canvas_free(easel->canvas);
    if (easel->renderer)
        SDL_DestroyRenderer(easel->renderer);
    SDL_FreeSurface(easel->surface);
}

static void draw_decor(const Easel *easel, const char *name, Aabb box) {
    const DecorKind *decor = name ? themes_find_decor(easel->themes, name) : NULL;
    if (!decor) {
        draw_rect_outline(easel->canvas, aabb_grown(box, -TILE / 4), 2, color_alpha(WHITE, 0.5f));
        return;
    }
    const Pose pose = {.center = vec2_scale(box.max, 0.5f)};
    draw_sprite(easel->canvas, decor->rotor, pose);
    draw_sprite(easel->canvas, decor->sprite, pose);
}

static void draw_swatch(const Easel *easel, const Schema *schema, const Theme *theme,
                        const Swatch *swatch) {
    Canvas *canvas = easel->canvas;
    const Thing *thing = &swatch->thing;
    const Aabb box = {{0, 0}, {(float)swatch->width, (float)swatch->height}};
    const Aabb one_tile = {{0, 0}, {TILE / SHEET, TILE / SHEET}};
    const Vec2 centre = vec2_scale(box.max, 0.5f);
    if (!thing->kind) {
        draw_sprite_part(canvas, theme->floors[0], one_tile, box, theme->shade);
    } else if (thing->kind->class == OBJECT_WALL) {
        draw_sprite_part(canvas, theme->cap, one_tile, box, WHITE);
        draw_rect_outline(canvas, aabb_grown(box, -0.5f), 1, color_alpha(theme->rim, 0.5f));
    } else if (thing->kind->class == OBJECT_AREA) {
        draw_rect(canvas, box, color_alpha(AREA_COLOR, 0.14f));
    } else if (thing->kind->class == OBJECT_LIGHT) {
        draw_arc(canvas, centre, centre.x - 1, 1, 0, 360, color_alpha(LIGHT_COLOR, 0.3f));
        draw_glow(canvas, centre, TILE / 2, LIGHT_COLOR);
    } else if (thing->kind->class == OBJECT_DECOR) {
        draw_decor(easel, thing->settings[PROPERTY_DECOR].text, box);
    } else {
        const LevelObject object = {.class = thing->kind->class,
                                    .kind = thing->kind->kind,
                                    .shape = shape_at(thing->kind->shape, centre),
                                    .color = (KeyColor)thing->settings[PROPERTY_COLOR].number,
                                    .weapon = (int)thing->settings[PROPERTY_WEAPON].number};
        actors_draw_object(easel->actors, canvas, schema->defs, &object, 1);
    }
}

// Drawing on a clear background leaves colours multiplied by their alpha, and PNG wants them plain.
static void divide_by_alpha(SDL_Surface *picture) {
    uint8_t *pixel = picture->pixels;
    for (int i = 0; i < picture->w * picture->h; i++, pixel += RGBA_BYTES)
        for (int channel = 0; channel < 3 && pixel[3] > 0; channel++)
            pixel[channel] = (uint8_t)min_int(pixel[channel] * 255 / pixel[3], 255);
}

static bool take_png(const Easel *easel, Swatch *swatch) {
    const SDL_Rect area = {0, 0, swatch->width, swatch->height};
    const int capacity = 2 * area.w * area.h * RGBA_BYTES + PNG_OVERHEAD_BYTES;
    char *bytes = NEW_ARRAY(char, capacity);
    SDL_RWops *stream = SDL_RWFromMem(bytes, capacity);
    SDL_Surface *picture =
        SDL_CreateRGBSurfaceWithFormat(0, area.w, area.h, 32, SDL_PIXELFORMAT_RGBA32);
    bool taken = stream && picture &&
                 SDL_RenderReadPixels(easel->renderer, &area, SDL_PIXELFORMAT_RGBA32,
                                      picture->pixels, picture->pitch) == 0;
    if (taken) {
        divide_by_alpha(picture);
        taken = IMG_SavePNG_RW(picture, stream, false) == 0;
        text_add_bytes(&swatch->png, bytes, (size_t)SDL_RWtell(stream));
    }
    if (stream)
        SDL_RWclose(stream);
    SDL_FreeSurface(picture);
    free(bytes);
    return taken;
}

bool swatches_paint(Swatches *swatches, StringPool *names, const Schema *schema, ThemeId theme,
                    const char *assets, Diagnostics *diagnostics) {
    *swatches = swatches_create(schema);
    Easel easel;
    bool painted = easel_open(&easel, assets, diagnostics);
    for (int i = 0; painted && i < easel.themes->decor_count; i++) {
        const DecorKind *decor = &easel.themes->decor[i];
        swatches_add_decor(swatches, schema, pool_add(names, decor->name),
                           sprite_size(easel.canvas, decor->sprite));
    }
    for (int i = 0; painted && i < swatches->count; i++) {
        canvas_begin(easel.canvas, WHITE);
        SDL_SetRenderDrawColor(easel.renderer, 0, 0, 0, SDL_ALPHA_TRANSPARENT);
        SDL_RenderClear(easel.renderer);
        draw_swatch(&easel, schema, &easel.themes->themes[theme], &swatches->items[i]);
        canvas_end(easel.canvas);
        painted = take_png(&easel, &swatches->items[i]);
        if (!painted)
            diagnose_error(diagnostics, (Place){.path = assets}, "cannot draw the tileset: %s",
                           SDL_GetError());
    }
    easel_close(&easel);
    return painted;
}
