// Nine-slice drawing, with a middle that repeats.
#include "view/actors/cast.h"

#define BORDER_SHARE 0.125f // of the sprite: 4 units of 32

// How one axis is cut: a border, `tiles` repeats of the middle, and a border.
typedef struct {
    float start, border, step;
    int tiles;
} Cuts;

// A stretch of one axis, and the stretch of the sprite that fills it.
typedef struct {
    float from, to, part_from, part_to;
} Slice;

static Cuts cuts_make(float from, float to, float sprite_length) {
    const float length = to - from;
    const float border = min_float(sprite_length * BORDER_SHARE, length / 2);
    const float middle = length - 2 * border;
    const int tiles = max_int(round_int(length / sprite_length), 1);
    return (Cuts){from, border, middle / (float)tiles, tiles};
}

static Slice cuts_slice(const Cuts *cuts, int index) {
    const float inner = cuts->start + cuts->border;
    if (index == 0)
        return (Slice){cuts->start, inner, 0, BORDER_SHARE};
    const float from = inner + cuts->step * (float)(index - 1);
    if (index > cuts->tiles)
        return (Slice){from, from + cuts->border, 1 - BORDER_SHARE, 1};
    return (Slice){from, inner + cuts->step * (float)index, BORDER_SHARE, 1 - BORDER_SHARE};
}

static bool slice_shows(const Slice *slice, float min, float max) {
    return slice->to > slice->from && slice->to >= min && slice->from <= max;
}

void draw_sliced(Canvas *canvas, SpriteId sprite, Aabb area, Color tint) {
    if (sprite == NO_SPRITE)
        return;
    const Vec2 size = sprite_size(canvas, sprite);
    const Aabb visible = canvas_visible(canvas);
    const Cuts columns = cuts_make(area.min.x, area.max.x, size.x);
    const Cuts rows = cuts_make(area.min.y, area.max.y, size.y);
    for (int row = 0; row < rows.tiles + 2; row++) {
        const Slice y = cuts_slice(&rows, row);
        if (!slice_shows(&y, visible.min.y, visible.max.y))
            continue;
        for (int column = 0; column < columns.tiles + 2; column++) {
            const Slice x = cuts_slice(&columns, column);
            if (slice_shows(&x, visible.min.x, visible.max.x))
                draw_sprite_part(canvas, sprite,
                                 (Aabb){{x.part_from, y.part_from}, {x.part_to, y.part_to}},
                                 (Aabb){{x.from, y.from}, {x.to, y.to}}, tint);
        }
    }
}
