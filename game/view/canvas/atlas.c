#include "view/canvas/atlas.h"

enum { BORDER = 1 }; // repeats a bitmap's edge, so that filtering never reads its neighbour

bool atlas_open(Atlas *atlas, SDL_Renderer *renderer, int side) {
    SDL_Texture *texture =
        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC, side, side);
    if (!texture)
        return false;
    SDL_SetTextureScaleMode(texture, SDL_ScaleModeLinear);
    if (atlas->texture)
        SDL_DestroyTexture(atlas->texture);
    atlas->texture = texture;
    atlas->side = side;
    atlas->filtering = true;
    atlas_empty(atlas);
    return true;
}

void atlas_close(Atlas *atlas) {
    if (atlas->texture)
        SDL_DestroyTexture(atlas->texture);
    free(atlas->shelves.items);
    *atlas = (Atlas){0};
}

void atlas_empty(Atlas *atlas) {
    atlas->shelves.count = 0;
    atlas->generation++;
}

static AtlasShelf *find_shelf(Atlas *atlas, int width, int height) {
    const int rounded = (height + 7) / 8 * 8;
    int top = 0;
    for (int i = 0; i < atlas->shelves.count; i++) {
        AtlasShelf *shelf = &atlas->shelves.items[i];
        const bool snug = shelf->height >= height && shelf->height <= rounded + rounded / 3;
        if (snug && shelf->used + width <= atlas->side)
            return shelf;
        top = shelf->y + shelf->height;
    }
    if (top + rounded > atlas->side || width > atlas->side)
        return NULL;
    LIST_PUSH(&atlas->shelves, (AtlasShelf){top, rounded, 0});
    return &atlas->shelves.items[atlas->shelves.count - 1];
}

static void upload(Atlas *atlas, const Bitmap *bitmap, SDL_Rect place) {
    uint32_t *packed = NEW_ARRAY(uint32_t, place.w * place.h);
    for (int y = 0; y < place.h; y++) {
        const int row = clamp_int(y - BORDER, 0, bitmap->height - 1) * bitmap->width;
        for (int x = 0; x < place.w; x++) {
            const Color c = bitmap->pixels[row + clamp_int(x - BORDER, 0, bitmap->width - 1)];
            packed[y * place.w + x] =
                (uint32_t)c.a << 24 | (uint32_t)c.r << 16 | (uint32_t)c.g << 8 | c.b;
        }
    }
    SDL_UpdateTexture(atlas->texture, &place, packed, place.w * (int)sizeof *packed);
    free(packed);
}

bool atlas_add(Atlas *atlas, const Bitmap *bitmap, AtlasRegion *region) {
    const int width = bitmap->width + 2 * BORDER, height = bitmap->height + 2 * BORDER;
    AtlasShelf *shelf = find_shelf(atlas, width, height);
    if (!shelf)
        return false;
    const SDL_Rect place = {shelf->used, shelf->y, width, height};
    shelf->used += width;
    upload(atlas, bitmap, place);

    const float texel = 1 / (float)atlas->side;
    const Vec2 corner = vec2((float)(place.x + BORDER), (float)(place.y + BORDER));
    const Vec2 end = vec2_add(corner, vec2((float)bitmap->width, (float)bitmap->height));
    *region = (AtlasRegion){{vec2_scale(corner, texel), vec2_scale(end, texel)}, atlas->generation};
    return true;
}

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
