#include "profile/career/paints.h"
#include "support/test.h"
#include "view/actors/ship_paint.h"
#include "view/canvas/coat.h"

#define PANEL RGB(0xdce4f2u)

enum { HALF = 12, SIDE = 2 * HALF };

static Color painted(const Dye *dye, Color color, int pixel) {
    const int column = pixel % SIDE - HALF, row = pixel / SIDE - HALF;
    return coat_apply(dye, color, vec2((float)column, (float)row), 1);
}

static int difference(Color a, Color b) {
    return abs(a.r - b.r) + abs(a.g - b.g) + abs(a.b - b.b);
}

// Whether its channels are in the same order as the other's, which a change of hue would upset.
static bool leans_like(Color color, Color other) {
    return (color.r - color.g) * (other.r - other.g) >= 0 &&
           (color.g - color.b) * (other.g - other.b) >= 0 &&
           (color.r - color.b) * (other.r - other.b) >= 0;
}

TEST(in_a_crew_or_another_palette_a_paint_has_only_its_players_hue) {
    Look look = LOOK_DEFAULT;
    for (look.palette = 0; look.palette < PALETTE_COUNT; look.palette++)
        for (int player = 0; player < MAX_PLAYERS; player++)
            for (int paint = 1; paint < PAINT_COUNT; paint++) {
                const Color own = palette_for(&look).players[player];
                const Dye dye = ship_paint_dye(
                    &look, (Livery){player, paint, look.palette == PALETTE_STANDARD});
                for (int pixel = 0; pixel < SIDE * SIDE; pixel += 37)
                    ck_assert(leans_like(painted(&dye, PANEL, pixel), own) &&
                              leans_like(painted(&dye, own, pixel), own));
            }
}

TEST(even_in_a_crew_no_two_paints_look_alike_and_outlines_stay) {
    const Look look = LOOK_DEFAULT;
    static Color coats[PAINT_COUNT][SIDE * SIDE];
    for (int paint = 1; paint < PAINT_COUNT; paint++) {
        const Dye dye = ship_paint_dye(&look, (Livery){0, paint, true});
        for (int pixel = 0; pixel < SIDE * SIDE; pixel++) {
            coats[paint][pixel] = painted(&dye, PANEL, pixel);
            ck_assert_int_eq(difference(painted(&dye, RGB(0x080b14u), pixel), RGB(0x080b14u)), 0);
        }
        for (int other = 1; other < paint; other++) {
            int differing = 0;
            for (int pixel = 0; pixel < SIDE * SIDE; pixel++)
                differing += difference(coats[paint][pixel], coats[other][pixel]) > 100;
            ck_assert_msg(differing > SIDE * SIDE / 8, "%s is like %s", PAINTS[paint].name,
                          PAINTS[other].name);
        }
    }
}
