#include "view/swatch_art.h"

#include <SDL_image.h>

#include "view/actors/actors.h"
#include "view/environment/theme.h"

enum { RGBA_BYTES = 4, PNG_OVERHEAD_BYTES = 4096 };

#define AREA_COLOR RGB(0xffd24au)
#define LIGHT_COLOR RGB(0xfff2c8u)

typedef struct {
    SDL_Surface *surface;
    SDL_Renderer *renderer;
    Canvas *canvas;
    Actors *actors;
    Decor *decor;
} SwatchRenderer;

static bool swatch_renderer_open(SwatchRenderer *target, SearchPath search,
                                 Diagnostics *diagnostics) {
    *target =
        (SwatchRenderer){.surface = SDL_CreateRGBSurfaceWithFormat(
                             0, SWATCH_MAX_SIDE, SWATCH_MAX_SIDE, 32, SDL_PIXELFORMAT_ARGB8888)};
    target->renderer = target->surface ? SDL_CreateSoftwareRenderer(target->surface) : NULL;
    if (!target->renderer) {
        diagnose_error(diagnostics, (Place){.path = search.assets}, "cannot draw the tileset: %s",
                       SDL_GetError());
        return false;
    }
    target->canvas = canvas_create(target->renderer, search, diagnostics);
    target->actors = target->canvas ? actors_create(target->canvas, search, diagnostics) : NULL;
    target->decor = target->canvas ? decor_load(target->canvas, search, diagnostics) : NULL;
    return target->actors && target->decor;
}

static void swatch_renderer_close(SwatchRenderer *target) {
    free(target->decor);
    if (target->actors)
        actors_free(target->actors);
    canvas_free(target->canvas);
    if (target->renderer)
        SDL_DestroyRenderer(target->renderer);
    SDL_FreeSurface(target->surface);
}

static void draw_decor(const SwatchRenderer *target, const char *name, Aabb box) {
    const DecorKind *decor = name ? decor_find(target->decor, name) : NULL;
    if (!decor) {
        draw_rect_outline(target->canvas, aabb_grown(box, -TILE / 4), 2, color_alpha(WHITE, 0.5f));
        return;
    }
    const Pose pose = {.center = vec2_scale(box.max, 0.5f)};
    draw_sprite(target->canvas, decor->rotor, pose);
    draw_sprite(target->canvas, decor->sprite, pose);
}

static void draw_swatch(const SwatchRenderer *target, const Schema *schema, const Theme *theme,
                        const Swatch *swatch) {
    Canvas *canvas = target->canvas;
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
        draw_decor(target, thing->settings[PROPERTY_DECOR].text, box);
    } else {
        const LevelObject object = {.class = thing->kind->class,
                                    .kind = thing->kind->kind,
                                    .shape = shape_at(thing->kind->shape, centre),
                                    .color = (KeyColor)thing->settings[PROPERTY_COLOR].number,
                                    .weapon = (int)thing->settings[PROPERTY_WEAPON].number};
        actors_draw_object(target->actors, canvas, schema->defs, &object, 1);
    }
}

// Drawing on a transparent background gives premultiplied alpha, but PNG stores straight alpha.
static void divide_by_alpha(SDL_Surface *picture) {
    uint8_t *pixel = picture->pixels;
    for (int i = 0; i < picture->w * picture->h; i++, pixel += RGBA_BYTES)
        for (int channel = 0; channel < 3 && pixel[3] > 0; channel++)
            pixel[channel] = (uint8_t)min_int(pixel[channel] * 255 / pixel[3], 255);
}

static bool take_png(const SwatchRenderer *target, Swatch *swatch) {
    const SDL_Rect area = {0, 0, swatch->width, swatch->height};
    const int capacity = 2 * area.w * area.h * RGBA_BYTES + PNG_OVERHEAD_BYTES;
    char *bytes = NEW_ARRAY(char, capacity);
    SDL_RWops *stream = SDL_RWFromMem(bytes, capacity);
    SDL_Surface *picture =
        SDL_CreateRGBSurfaceWithFormat(0, area.w, area.h, 32, SDL_PIXELFORMAT_RGBA32);
    bool taken = stream && picture &&
                 SDL_RenderReadPixels(target->renderer, &area, SDL_PIXELFORMAT_RGBA32,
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

bool swatches_paint(Swatches *swatches, StringPool *names, const Schema *schema, int theme,
                    SearchPath search, Diagnostics *diagnostics) {
    *swatches = swatches_create(schema);
    SwatchRenderer target;
    bool painted = swatch_renderer_open(&target, search, diagnostics);
    for (int i = 0; painted && i < target.decor->count; i++) {
        const DecorKind *decor = &target.decor->kinds[i];
        swatches_add_decor(swatches, schema, pool_add(names, decor->name),
                           sprite_size(target.canvas, decor->sprite));
    }
    for (int i = 0; painted && i < swatches->count; i++) {
        canvas_begin(target.canvas, WHITE);
        SDL_SetRenderDrawColor(target.renderer, 0, 0, 0, SDL_ALPHA_TRANSPARENT);
        SDL_RenderClear(target.renderer);
        const Theme look = theme_make(&schema->defs->themes[theme], target.canvas, target.decor);
        draw_swatch(&target, schema, &look, &swatches->items[i]);
        canvas_end(target.canvas);
        painted = take_png(&target, &swatches->items[i]);
        if (!painted)
            diagnose_error(diagnostics, (Place){.path = search.assets},
                           "cannot draw the tileset: %s", SDL_GetError());
    }
    swatch_renderer_close(&target);
    return painted;
}
