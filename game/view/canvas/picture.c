#include "view/canvas/picture.h"

#include "view/canvas/batch.h"

void draw_picture(Canvas *canvas, const Color *pixels, int width, int height, Aabb area) {
    SDL_Texture *texture = SDL_CreateTexture(canvas->renderer, SDL_PIXELFORMAT_RGBA32,
                                             SDL_TEXTUREACCESS_STATIC, width, height);
    if (!texture)
        return;
    const Vec2 low = batch_pixel(canvas, area.min), high = batch_pixel(canvas, area.max);
    const bool enlarged = high.x - low.x >= 2 * (float)width;
    batch_flush(canvas);
    SDL_UpdateTexture(texture, NULL, pixels, width * (int)sizeof *pixels);
    SDL_SetTextureScaleMode(texture, enlarged ? SDL_ScaleModeNearest : SDL_ScaleModeLinear);
    SDL_RenderCopyF(canvas->renderer, texture, NULL,
                    &(SDL_FRect){low.x, low.y, high.x - low.x, high.y - low.y});
    SDL_DestroyTexture(texture);
}
