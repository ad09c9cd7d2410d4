#include "level/tiles.h"

#include <string.h>

#include "base/math/scalar.h"
#include "base/math/units.h"

static int run_length(const uint32_t *row, uint32_t tile, int limit) {
    int length = 0;
    while (length < limit && row[length] == tile)
        length++;
    return length;
}

TileRect tiles_take_rect(uint32_t *tiles, int width, int height, int x, int y) {
    uint32_t *row = &tiles[y * width + x];
    const uint32_t tile = *row;
    TileRect rect = {x, y, run_length(row, tile, width - x), 0};
    for (; y + rect.height < height; rect.height++) {
        row = &tiles[(y + rect.height) * width + x];
        if (run_length(row, tile, rect.width) < rect.width)
            break;
        memset(row, 0, (size_t)rect.width * sizeof *row);
    }
    return rect;
}

Shape tiles_shape(TileRect rect) {
    return shape_box((float)rect.x * TILE, (float)rect.y * TILE,
                     (float)(rect.x + rect.width) * TILE, (float)(rect.y + rect.height) * TILE);
}

bool tiles_match_shape(const Shape *shape, int width, int height, TileRect *rect) {
    const Aabb box = shape_bounds(shape);
    *rect = (TileRect){round_int(box.min.x / TILE), round_int(box.min.y / TILE),
                       round_int(2 * shape->half.x / TILE), round_int(2 * shape->half.y / TILE)};
    const Shape snapped = tiles_shape(*rect);
    return vec2_is_zero(vec2_sub(snapped.center, shape->center)) &&
           vec2_is_zero(vec2_sub(snapped.half, shape->half)) && rect->x >= 0 && rect->y >= 0 &&
           rect->x + rect->width <= width && rect->y + rect->height <= height;
}
