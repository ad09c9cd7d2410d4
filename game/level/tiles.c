#include "level/tiles.h"

#include <string.h>

#include "base/units.h"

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
