#include "view/actors/ship_paint.h"

#include "profile/career/paints.h"
#include "view/actors/ship_art.h"

// A light shade of the player's colour for the lighter of a paint's two, and a dark one otherwise.
static Color in_own_colour(Color own, bool lighter) {
    return lighter ? color_mix(own, WHITE, 0.7f) : color_mix(own, RGB(0x000000u), 0.55f);
}

static int brightness(Color color) {
    return 2 * color.r + 5 * color.g + color.b;
}

Dye ship_paint_dye(const Look *look, Livery livery) {
    const Paint *paint = &PAINTS[livery.paint];
    const Color own = palette_for(look).players[livery.player];
    const Color ground = RGB(paint->ground), mark = RGB(paint->mark);
    if (!livery.in_crew && look->palette == PALETTE_STANDARD && !look->high_contrast)
        return (Dye){own, RGB(paint->trim), {(uint8_t)paint->pattern, ground, mark}};
    const bool light_ground = brightness(ground) > brightness(mark);
    return (Dye){.coat = {(uint8_t)paint->pattern, in_own_colour(own, light_ground),
                          in_own_colour(own, !light_ground)}};
}

SpriteId ship_paint(const Canvas *canvas, SpriteId hull, const Look *look, Livery livery) {
    if (livery.paint == PLAIN_PAINT || hull != sprite_undyed(hull) ||
        art_ship_gun(canvas, hull, livery.player) == NO_SPRITE || sprite_is_from_pack(canvas, hull))
        return hull;
    return canvas_dye_sprite(canvas, hull, ship_paint_dye(look, livery));
}
