#include "view/canvas/atlas.h"

enum { BORDER = 1 }; // repeats a bitmap's edge, so that filtering never reads its neighbour

enum { FIRST_SIDE = 1024 };
enum { MODEST_PIXELS = 2048 * 1024 }; // a smaller atlas grows whenever it fills
enum { REFILL_FRAMES = 120 };         // any atlas grows if it fills again within this many

enum { WHITE_SIDE = 4 };

// The white bitmap goes first, into the corner. SDL's software renderer multiplies a texel's place
// by the area of a triangle in an int, so a large shape would miss it anywhere else.
static void empty(Atlas *atlas) {
    SDL_zeroa(atlas->skyline);
    atlas->generation++;
    Color white[WHITE_SIDE * WHITE_SIDE];
    SDL_memset(white, 255, sizeof white);
    atlas_add(atlas, &(Bitmap){.pixels = white, .width = WHITE_SIDE, .height = WHITE_SIDE},
              &atlas->white);
}

static bool replace_texture(Atlas *atlas, int width, int height) {
    SDL_Texture *texture = SDL_CreateTexture(atlas->renderer, SDL_PIXELFORMAT_ARGB8888,
                                             SDL_TEXTUREACCESS_STATIC, width, height);
    if (!texture)
        return false;
    SDL_SetTextureScaleMode(texture, atlas->filter == FILTER_LINEAR ? SDL_ScaleModeLinear
                                                                    : SDL_ScaleModeNearest);
    if (atlas->texture)
        SDL_DestroyTexture(atlas->texture);
    atlas->texture = texture;
    atlas->width = width;
    atlas->height = height;
    empty(atlas);
    return true;
}

bool atlas_open(Atlas *atlas, SDL_Renderer *renderer, Filter filter) {
    atlas->renderer = renderer;
    atlas->filter = filter;
    atlas->frames_since_emptied = REFILL_FRAMES;
    return replace_texture(atlas, max_int(atlas->width, FIRST_SIDE),
                           max_int(atlas->height, FIRST_SIDE));
}

void atlas_close(Atlas *atlas) {
    if (atlas->texture)
        SDL_DestroyTexture(atlas->texture);
    *atlas = (Atlas){0};
}

void atlas_count_frame(Atlas *atlas) {
    atlas->frames_since_emptied = min_int(atlas->frames_since_emptied + 1, REFILL_FRAMES);
}

void atlas_make_room(Atlas *atlas, const Bitmap *bitmap) {
    int width = atlas->width, height = atlas->height;
    if (width * height < MODEST_PIXELS || atlas->frames_since_emptied < REFILL_FRAMES) {
        height = width;
        width = min_int(atlas->width == atlas->height ? 2 * width : width, ATLAS_MAX_SIDE);
    }
    while (height < bitmap->height + 2 * BORDER && height < width)
        height *= 2;
    const bool grows = width != atlas->width || height != atlas->height;
    if (!grows || !replace_texture(atlas, width, height))
        empty(atlas);
    atlas->frames_since_emptied = 0;
}

// Takes the highest free place that is wide enough. False when there is none.
static bool take_place(Atlas *atlas, SDL_Rect *place) {
    const int span = (place->w + ATLAS_COLUMN - 1) / ATLAS_COLUMN;
    int best = -1, best_top = atlas->height - place->h + 1;
    for (int first = 0; first + span <= atlas->width / ATLAS_COLUMN; first++) {
        int top = 0;
        for (int column = first; column < first + span && top < best_top; column++)
            top = max_int(top, atlas->skyline[column]);
        if (top < best_top) {
            best = first;
            best_top = top;
        }
    }
    if (best < 0)
        return false;
    for (int column = best; column < best + span; column++)
        atlas->skyline[column] = best_top + place->h;
    place->x = best * ATLAS_COLUMN;
    place->y = best_top;
    return true;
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
    SDL_Rect place = {.w = bitmap->width + 2 * BORDER, .h = bitmap->height + 2 * BORDER};
    if (!take_place(atlas, &place))
        return false;
    upload(atlas, bitmap, place);

    const Vec2 texel = vec2(1 / (float)atlas->width, 1 / (float)atlas->height);
    const Vec2 corner = vec2((float)(place.x + BORDER), (float)(place.y + BORDER));
    const Vec2 end = vec2_add(corner, vec2((float)bitmap->width, (float)bitmap->height));
    *region = (AtlasRegion){
        {{corner.x * texel.x, corner.y * texel.y}, {end.x * texel.x, end.y * texel.y}},
        atlas->generation};
    return true;
}
