#include "view/actors/nine_slice.h"

#include "base/math/units.h"

#define BORDER_SHARE 0.125f // of the sprite: 4 units of 32

// How one axis is cut: a border, `tiles` repeats of the middle, and a border.
typedef struct {
    float start, border, step;
    int tiles;
} AxisSlices;

// A stretch of one axis, and the stretch of the sprite that fills it.
typedef struct {
    float from, to, part_from, part_to;
} Slice;

static AxisSlices axis_make(float from, float to, float sprite_length) {
    const float length = to - from;
    const float border = min_float(sprite_length * BORDER_SHARE, length / 2);
    const float middle = length - 2 * border;
    const int tiles = max_int(round_int(length / sprite_length), 1);
    return (AxisSlices){from, border, middle / (float)tiles, tiles};
}

static Slice axis_slice(const AxisSlices *axis, int index) {
    const float inner = axis->start + axis->border;
    if (index == 0)
        return (Slice){axis->start, inner, 0, BORDER_SHARE};
    const float from = inner + axis->step * (float)(index - 1);
    if (index > axis->tiles)
        return (Slice){from, from + axis->border, 1 - BORDER_SHARE, 1};
    return (Slice){from, inner + axis->step * (float)index, BORDER_SHARE, 1 - BORDER_SHARE};
}

static bool slice_shows(const Slice *slice, float min, float max) {
    return slice->to > slice->from && slice->to >= min && slice->from <= max;
}

void draw_nine_slice(Canvas *canvas, SpriteId sprite, Aabb area, Color tint) {
    if (sprite == NO_SPRITE)
        return;
    const Vec2 size =
        sprite_is_from_pack(canvas, sprite) ? vec2(TILE, TILE) : sprite_size(canvas, sprite);
    const Aabb visible = canvas_visible(canvas);
    const AxisSlices columns = axis_make(area.min.x, area.max.x, size.x);
    const AxisSlices rows = axis_make(area.min.y, area.max.y, size.y);
    for (int row = 0; row < rows.tiles + 2; row++) {
        const Slice y = axis_slice(&rows, row);
        if (!slice_shows(&y, visible.min.y, visible.max.y))
            continue;
        for (int column = 0; column < columns.tiles + 2; column++) {
            const Slice x = axis_slice(&columns, column);
            if (slice_shows(&x, visible.min.x, visible.max.x))
                draw_sprite_part(canvas, sprite,
                                 (Aabb){{x.part_from, y.part_from}, {x.part_to, y.part_to}},
                                 (Aabb){{x.from, y.from}, {x.to, y.to}}, tint);
        }
    }
}
