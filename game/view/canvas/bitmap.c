#include "view/canvas/bitmap.h"

#include "view/draw_math.h"

Bitmap bitmap_blank(int width, int height) {
    return (Bitmap){NEW_ARRAY(Color, width * height), width, height};
}

Bitmap bitmap_from_surface(SDL_Surface *surface, SDL_Rect part) {
    Bitmap bitmap = bitmap_blank(part.w, part.h);
    SDL_Surface *target = SDL_CreateRGBSurfaceWithFormatFrom(
        bitmap.pixels, part.w, part.h, 32, part.w * (int)sizeof(Color), SDL_PIXELFORMAT_RGBA32);
    SDL_SetSurfaceBlendMode(surface, SDL_BLENDMODE_NONE);
    SDL_BlitSurface(surface, &part, target, NULL);
    SDL_FreeSurface(target);
    return bitmap;
}

static Color average(const Bitmap *source, int left, int top, int right, int bottom) {
    uint64_t r = 0, g = 0, b = 0, a = 0, count = 0;
    for (int y = top; y < bottom; y++)
        for (int x = left; x < right; x++, count++) {
            const Color c = source->pixels[y * source->width + x];
            r += (uint64_t)c.r * c.a;
            g += (uint64_t)c.g * c.a;
            b += (uint64_t)c.b * c.a;
            a += c.a;
        }
    if (a == 0)
        return (Color){0};
    return (Color){(uint8_t)(r / a), (uint8_t)(g / a), (uint8_t)(b / a), (uint8_t)(a / count)};
}

Bitmap bitmap_shrunk(const Bitmap *source, int width, int height) {
    Bitmap bitmap = bitmap_blank(width, height);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            bitmap.pixels[y * width + x] =
                average(source, x * source->width / width, y * source->height / height,
                        (x + 1) * source->width / width, (y + 1) * source->height / height);
    return bitmap;
}

Aabb bitmap_ink(const Bitmap *bitmap) {
    int left = bitmap->width, top = bitmap->height, right = 0, bottom = 0;
    for (int y = 0; y < bitmap->height; y++)
        for (int x = 0; x < bitmap->width; x++)
            if (bitmap->pixels[y * bitmap->width + x].a) {
                left = min_int(left, x);
                top = min_int(top, y);
                right = max_int(right, x + 1);
                bottom = y + 1;
            }
    if (right == 0)
        return (Aabb){0};
    const float spread = 0.5f; // how far filtering carries a pixel past its edge
    const Vec2 size = vec2((float)bitmap->width, (float)bitmap->height);
    return aabb_intersection(
        (Aabb){{0, 0}, {1, 1}},
        (Aabb){{((float)left - spread) / size.x, ((float)top - spread) / size.y},
               {((float)right + spread) / size.x, ((float)bottom + spread) / size.y}});
}

static Color strongest_neighbour(const Bitmap *bitmap, int x, int y) {
    Color best = {0};
    for (int row = max_int(y - 1, 0); row <= min_int(y + 1, bitmap->height - 1); row++)
        for (int column = max_int(x - 1, 0); column <= min_int(x + 1, bitmap->width - 1); column++)
            if (bitmap->pixels[row * bitmap->width + column].a > best.a)
                best = bitmap->pixels[row * bitmap->width + column];
    return best;
}

void bitmap_bleed(Bitmap *bitmap) {
    for (int y = 0; y < bitmap->height; y++)
        for (int x = 0; x < bitmap->width; x++) {
            Color *pixel = &bitmap->pixels[y * bitmap->width + x];
            if (pixel->a == 0) {
                *pixel = strongest_neighbour(bitmap, x, y);
                pixel->a = 0;
            }
        }
}
