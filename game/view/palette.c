#include "view/frame.h"

// Each palette keeps the danger colour distinct from every player's, for the kind of colour vision
// that it is named after. The ships' sprites are not recoloured, so a player's colour stays close
// to that of the sprite in every palette.
static const struct {
    uint32_t players[MAX_PLAYERS], danger, good, accent, keys[KEY_COLOR_COUNT];
} PALETTES[PALETTE_COUNT] = {
    [PALETTE_STANDARD] = {{0x4fe3ff, 0x4fe09a, 0xffe07a, 0xa283f7},
                          0xff3d94,
                          0x5df2a0,
                          0xffc247,
                          {0xffd83d, 0xf7603f, 0x5b9bff, 0x8fd648}},
    [PALETTE_DEUTERANOPIA] = {{0x56c8ff, 0xa6ecd0, 0xffffff, 0x7d86ff},
                              0xffa200,
                              0x6fb8ff,
                              0xfff3b0,
                              {0xfff04d, 0xd9541a, 0x3d7bff, 0xb5f7ec}},
    [PALETTE_PROTANOPIA] = {{0x56c8ff, 0xa6ecd0, 0xffffff, 0x7d86ff},
                            0xffc800,
                            0x6fb8ff,
                            0xfff3c8,
                            {0xfff04d, 0xe8662a, 0x3d7bff, 0xb5f7ec}},
    [PALETTE_TRITANOPIA] = {{0x3df0f0, 0x2fae9e, 0xffffff, 0xcdbcf5},
                            0xff4655,
                            0x4de8d8,
                            0xffd9dc,
                            {0xfff2e0, 0xff4a3d, 0x2f7fe0, 0x5cf5c8}},
};

#define HIGH_CONTRAST_LIFT 0.15f // toward white

static Color shown(const Look *look, uint32_t hex) {
    return color_mix(RGB(hex), WHITE, look->high_contrast ? HIGH_CONTRAST_LIFT : 0);
}

Palette palette_for(const Look *look) {
    const int id = clamp_int((int)look->palette, 0, PALETTE_COUNT - 1);
    Palette palette = {.danger = shown(look, PALETTES[id].danger),
                       .good = shown(look, PALETTES[id].good),
                       .accent = shown(look, PALETTES[id].accent)};
    for (int i = 0; i < MAX_PLAYERS; i++)
        palette.players[i] = shown(look, PALETTES[id].players[i]);
    for (int i = 0; i < KEY_COLOR_COUNT; i++)
        palette.keys[i] = shown(look, PALETTES[id].keys[i]);
    return palette;
}
