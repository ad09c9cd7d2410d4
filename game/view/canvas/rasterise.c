#include <SDL_image.h>
#include <string.h>

#include "view/canvas/coat.h"
#include "view/canvas/dye.h"
#include "view/canvas/sprite_library.h"

// The shorter side gets whole pixels. A part pixel along the other is cut off, since it would show
// as a seam between tiles.
static Bitmap rasterise_svg(const Sprite *sprite, float scale, Vec2 *reach) {
    const Text *svg = &sprite_picture(sprite)->svg;
    const bool by_width = sprite->size.x <= sprite->size.y;
    const float shorter = by_width ? sprite->size.x : sprite->size.y;
    const int pixels = max_int(floor_int(shorter * scale + 0.99f), 1);
    SDL_RWops *source = SDL_RWFromConstMem(svg->data, (int)svg->length);
    SDL_Surface *surface =
        IMG_LoadSizedSVG_RW(source, by_width ? pixels : 0, by_width ? 0 : pixels);
    SDL_RWclose(source);
    if (!surface)
        return bitmap_blank(1, 1);
    const Vec2 exact = vec2_scale(sprite->size, (float)pixels / shorter);
    const SDL_Rect whole = {0, 0, clamp_int(floor_int(exact.x + 0.01f), 1, surface->w),
                            clamp_int(floor_int(exact.y + 0.01f), 1, surface->h)};
    const Bitmap bitmap = bitmap_from_surface(surface, whole);
    SDL_FreeSurface(surface);
    *reach = vec2((float)whole.w / exact.x, (float)whole.h / exact.y);
    return bitmap;
}

static Bitmap rasterise_png(const Sprite *sprite, float scale) {
    const Bitmap *png = &sprite_picture(sprite)->png;
    return bitmap_shrunk(png, clamp_int(round_int(sprite->size.x * scale), 1, png->width),
                         clamp_int(round_int(sprite->size.y * scale), 1, png->height));
}

// The further a pixel's hue is from pure red, the less it changes, so other colours stay.
static Color recolored(Color pixel, Color recolor) {
    const int red = max_int(pixel.r - max_int(pixel.g, pixel.b) - 2 * abs(pixel.g - pixel.b), 0);
    return (Color){(uint8_t)(pixel.r - red + red * recolor.r / 255),
                   (uint8_t)(pixel.g + red * recolor.g / 255),
                   (uint8_t)(pixel.b + red * recolor.b / 255), pixel.a};
}

// The triangle has its base along the left edge, and its tip beyond the right one.
static void add_triangle_margin(Bitmap *bitmap, Vec2 *reach) {
    const int above = (bitmap->height * 3 + 7) / 8;
    const Bitmap wide = bitmap_blank((bitmap->width * 3 + 1) / 2 + 1, bitmap->height + 2 * above);
    for (int y = 0; y < bitmap->height; y++)
        memcpy(&wide.pixels[(y + above) * wide.width], &bitmap->pixels[y * bitmap->width],
               (size_t)bitmap->width * sizeof(Color));
    reach->x *= (float)wide.width / (float)bitmap->width;
    reach->y *= (float)wide.height / (float)bitmap->height;
    free(bitmap->pixels);
    *bitmap = wide;
}

// From its middle, in its own units.
static Vec2 place_in_sprite(const Sprite *sprite, const Bitmap *bitmap, int pixel) {
    const int column = pixel % bitmap->width, row = pixel / bitmap->width;
    return vec2((((float)column + 0.5f) / (float)bitmap->width - 0.5f) * sprite->size.x,
                (((float)row + 0.5f) / (float)bitmap->height - 0.5f) * sprite->size.y);
}

Bitmap sprite_rasterise(const Sprite *sprite, float scale, RasterVariant variant, const Dye *dye,
                        Vec2 *reach) {
    const Picture *picture = sprite_picture(sprite);
    const float longer = max_float(sprite->size.x, sprite->size.y);
    const float fitting =
        min_float(scale, (variant == RASTER_INSTANCE ? 0.5f : 0.9f) * ATLAS_MAX_BITMAP / longer);
    *reach = vec2(1, 1);
    Bitmap bitmap =
        picture->png.pixels
            ? rasterise_png(sprite, fitting)
            : rasterise_svg(sprite, min_float(fitting, picture->max_pixels / longer), reach);
    for (int i = 0; i < bitmap.width * bitmap.height; i++) {
        Color *pixel = &bitmap.pixels[i];
        if (variant == RASTER_SILHOUETTE)
            *pixel = (Color){255, 255, 255, pixel->a};
        else if (dye && dye->coat.pattern)
            *pixel = coat_apply(dye, *pixel, place_in_sprite(sprite, &bitmap, i),
                                sprite->size.x / (float)bitmap.width);
        else if (dye)
            *pixel = dye_apply(*dye, *pixel);
        else if (sprite->recolor.a)
            *pixel = recolored(*pixel, sprite->recolor);
    }
    if (variant == RASTER_INSTANCE)
        add_triangle_margin(&bitmap, reach);
    if (variant != RASTER_SILHOUETTE)
        bitmap_bleed(&bitmap);
    return bitmap;
}
