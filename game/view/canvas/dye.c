#include "view/canvas/dye.h"

#include <string.h>

#include "view/canvas/batch.h"

#define GREY_SATURATION 0.5f // what a dye of the whole picture gives to its greys
#define USUAL_LIGHTNESS 0.6f // a dye of this lightness leaves the picture's alone
#define NEAR_HUE 0.3f        // see hue_distance
#define FAR_HUE 0.65f

typedef struct {
    float lightness, saturation;
    float hue[3]; // the pure colour, with channels from -0.5 to 0.5
} Shade;

static Shade shade_of(Color color) {
    const float channels[] = {(float)color.r / 255, (float)color.g / 255, (float)color.b / 255};
    const float high = max_float(channels[0], max_float(channels[1], channels[2]));
    const float low = min_float(channels[0], min_float(channels[1], channels[2]));
    Shade shade = {.lightness = (high + low) / 2};
    if (high == low)
        return shade;
    shade.saturation = (high - low) / (1 - fabsf(high + low - 1));
    for (int i = 0; i < 3; i++)
        shade.hue[i] = (channels[i] - shade.lightness) / (high - low);
    return shade;
}

static Color color_of(Shade shade, uint8_t alpha) {
    const float chroma = min_float(shade.saturation, 1) * (1 - fabsf(2 * shade.lightness - 1));
    uint8_t channels[3];
    for (int i = 0; i < 3; i++)
        channels[i] =
            (uint8_t)clamp_int(round_int(255 * (shade.lightness + chroma * shade.hue[i])), 0, 255);
    return (Color){channels[0], channels[1], channels[2], alpha};
}

// Black and white stay as they are.
static float brightened(float lightness, float gain) {
    return lightness * gain / (1 + lightness * (gain - 1));
}

// Compares the shares of red, green and blue, so brightness does not count. From 0 to 2.
static float hue_distance(Color a, Color b) {
    const float a_sum = (float)(a.r + a.g + a.b + 3), b_sum = (float)(b.r + b.g + b.b + 3);
    return fabsf((float)(a.r + 1) / a_sum - (float)(b.r + 1) / b_sum) +
           fabsf((float)(a.g + 1) / a_sum - (float)(b.g + 1) / b_sum) +
           fabsf((float)(a.b + 1) / a_sum - (float)(b.b + 1) / b_sum);
}

Color dye_apply(Dye dye, Color color) {
    const Shade old = shade_of(color), from = shade_of(dye.from);
    Shade dyed = shade_of(dye.to);
    const float lightness = max_float(dyed.lightness, 0.02f);
    if (dye.from.a == 0) {
        dyed.saturation *= max_float(old.saturation, GREY_SATURATION);
        dyed.lightness = brightened(old.lightness, lightness / USUAL_LIGHTNESS);
        return color_of(dyed, color.a);
    }
    dyed.saturation *= clamp_float(old.saturation / max_float(from.saturation, 0.05f), 0.5f, 1.5f);
    dyed.lightness = brightened(old.lightness, lightness / max_float(from.lightness, 0.02f));
    const float share = (FAR_HUE - hue_distance(color, dye.from)) / (FAR_HUE - NEAR_HUE);
    return color_mix(color, color_of(dyed, color.a), share);
}

SpriteId sprite_undyed(SpriteId sprite) {
    return sprite == NO_SPRITE ? NO_SPRITE : sprite & ((1 << SPRITE_INDEX_BITS) - 1);
}

static SpriteId with_dye(SpriteId sprite, int number) {
    return sprite == NO_SPRITE ? NO_SPRITE : sprite_undyed(sprite) | number << SPRITE_INDEX_BITS;
}

SpriteId canvas_dye_sprite(const Canvas *canvas, SpriteId sprite, Dye dye) {
    Dyes *dyes = canvas->dyes;
    for (int i = dyes->count - 1; i >= 0; i--)
        if (memcmp(&dyes->items[i], &dye, sizeof dye) == 0)
            return with_dye(sprite, i + 1);
    if (dyes->count == MAX_DYES)
        return sprite;
    dyes->items[dyes->count++] = dye;
    return with_dye(sprite, dyes->count);
}

SpriteId sprite_dyed_like(SpriteId sprite, SpriteId dyed) {
    return with_dye(sprite, sprite_dye_number(dyed));
}

Color color_dyed_like(const Canvas *canvas, Color color, SpriteId dyed) {
    const Dye *dye = dyes_get(canvas->dyes, sprite_dye_number(dyed));
    return dye ? dye_apply(*dye, color) : color;
}
