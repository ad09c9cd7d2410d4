#include "view/canvas/symbols.h"

// In font sizes.
#define ADVANCE 0.92f
#define REACH 0.33f  // from a symbol's middle to its edge
#define MIDDLE 0.33f // above the baseline
#define STROKE 0.085f
#define BOLD_STROKE 0.125f

enum { MAX_POINTS = 5 };

// A line through the points, which lie between -1 and 1. With no points it is a circle.
typedef struct {
    uint32_t character;
    int count;
    Vec2 points[MAX_POINTS];
} Symbol;

static const Symbol SYMBOLS[] = {
    {U'←', 5, {{1, 0}, {-1, 0}, {-0.25f, -0.75f}, {-1, 0}, {-0.25f, 0.75f}}},
    {U'→', 5, {{-1, 0}, {1, 0}, {0.25f, -0.75f}, {1, 0}, {0.25f, 0.75f}}},
    {U'↑', 5, {{0, 1}, {0, -1}, {-0.75f, -0.25f}, {0, -1}, {0.75f, -0.25f}}},
    {U'↓', 5, {{0, -1}, {0, 1}, {-0.75f, 0.25f}, {0, 1}, {0.75f, 0.25f}}},
    {U'□', 5, {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}},
    {U'◇', 5, {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}}},
    {U'△', 4, {{0, -1}, {1.1f, 1}, {-1.1f, 1}, {0, -1}}},
    {U'○', 0, {{0, 0}}},
};

static const Symbol *find_symbol(uint32_t character) {
    for (int i = 0; i < COUNT_OF(SYMBOLS); i++)
        if (SYMBOLS[i].character == character)
            return &SYMBOLS[i];
    return NULL;
}

bool symbol_exists(uint32_t character) {
    return find_symbol(character) != NULL;
}

int symbol_advance(GlyphKey key) {
    return round_int(ADVANCE * (float)key.pixels);
}

static float distance_to(const Symbol *symbol, Vec2 point) {
    float nearest = symbol->count == 0 ? fabsf(vec2_length(point) - 1) : INFINITY;
    for (int i = 1; i < symbol->count; i++) {
        const Vec2 along = vec2_sub(symbol->points[i], symbol->points[i - 1]);
        const Vec2 offset = vec2_sub(point, symbol->points[i - 1]);
        const float share = clamp_float(vec2_dot(offset, along) / vec2_dot(along, along), 0, 1);
        nearest = min_float(nearest, vec2_length(vec2_add_scaled(offset, along, -share)));
    }
    return nearest;
}

// The stroke and the reach are whole pixels, so that level and upright lines are crisp.
Bitmap symbol_rasterise(Glyph *glyph) {
    const Symbol *symbol = find_symbol(glyph->key.character);
    const float size = (float)glyph->key.pixels;
    const int stroke = max_int(round_int(size * (glyph->key.bold ? BOLD_STROKE : STROKE)), 1);
    const int reach = max_int(round_int(size * REACH - (float)stroke / 4), 1);
    const int side = 2 * (reach + reach / 8 + 2) + stroke;
    const float half = (float)side / 2;
    Bitmap ink = bitmap_blank(side, side);
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++) {
            const Vec2 point = {(float)x + 0.5f - half, (float)y + 0.5f - half};
            const float away =
                distance_to(symbol, vec2_scale(point, 1 / (float)reach)) * (float)reach;
            const float cover = clamp_float((float)stroke / 2 + 0.5f - away, 0, 1);
            ink.pixels[y * side + x] = (Color){255, 255, 255, (uint8_t)round_int(255 * cover)};
        }
    const Vec2 corner = {(float)round_int((float)symbol_advance(glyph->key) / 2 - half),
                         (float)round_int(-MIDDLE * size - half)};
    glyph->box = (Aabb){corner, vec2_add(corner, vec2((float)side, (float)side))};
    return ink;
}
