#include "support/test.h"
#include "view/frame.h"

// The usual linear simulation of each dichromacy.
static const float EYES[PALETTE_COUNT][3][3] = {
    [PALETTE_STANDARD] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
    [PALETTE_DEUTERANOPIA] = {{0.367f, 0.861f, -0.228f},
                              {0.280f, 0.673f, 0.047f},
                              {-0.012f, 0.043f, 0.969f}},
    [PALETTE_PROTANOPIA] = {{0.152f, 1.053f, -0.205f},
                            {0.115f, 0.786f, 0.099f},
                            {-0.004f, -0.048f, 1.052f}},
    [PALETTE_TRITANOPIA] = {{1.256f, -0.077f, -0.179f},
                            {-0.078f, 0.931f, 0.148f},
                            {0.005f, 0.691f, 0.304f}},
};

static float seen(PaletteId eye, int channel, Color color) {
    const float stored[] = {color.r, color.g, color.b};
    float light = 0;
    for (int i = 0; i < 3; i++)
        light += EYES[eye][channel][i] * powf(stored[i] / 255, 2.2f);
    return 255 * powf(clamp_float(light, 0, 1), 1 / 2.2f);
}

static float apart(PaletteId eye, Color a, Color b) {
    float squares = 0;
    for (int channel = 0; channel < 3; channel++)
        squares += powf(seen(eye, channel, a) - seen(eye, channel, b), 2);
    return sqrtf(squares);
}

static float danger_to_nearest_ship(PaletteId palette, PaletteId eye) {
    const Palette colors = palette_for(&(Look){.palette = palette});
    float nearest = INFINITY;
    for (int i = 0; i < MAX_PLAYERS; i++)
        nearest = min_float(nearest, apart(eye, colors.danger, colors.players[i]));
    return nearest;
}

TEST(each_palette_keeps_enemy_fire_apart_from_every_ship_for_its_own_eyes) {
    for (PaletteId eye = 0; eye < PALETTE_COUNT; eye++)
        ck_assert_float_gt(danger_to_nearest_ship(eye, eye), 120);
    ck_assert_float_lt(danger_to_nearest_ship(PALETTE_STANDARD, PALETTE_DEUTERANOPIA), 120);
}

TEST(each_player_has_a_colour_of_their_own_in_every_palette) {
    for (PaletteId eye = 0; eye < PALETTE_COUNT; eye++) {
        const Palette colors = palette_for(&(Look){.palette = eye});
        for (int a = 0; a < MAX_PLAYERS; a++)
            for (int b = 0; b < a; b++)
                ck_assert_float_gt(apart(eye, colors.players[a], colors.players[b]), 45);
    }
}
