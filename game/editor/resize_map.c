// Makes the map larger or smaller.
#include "editor/paint.h"

static bool is_all_wall(const Blueprint *map, int first, int stride, int count) {
    while (count > 0 && blueprint_is_wall(map, map->tiles[first + (count - 1) * stride]))
        count--;
    return count == 0;
}

// One axis of a map that is being resized.
typedef struct {
    int old_size, size, shift;
    bool low_border, high_border;
} ResizeAxis;

// Which old row or column the new one copies, or -1.
static int source_of(ResizeAxis axis, int at) {
    const int old = at - axis.shift, last = axis.old_size - 1;
    if (at == 0 && axis.low_border)
        return 0;
    if (at == axis.size - 1 && axis.high_border)
        return last;
    return old < axis.low_border || old > last - axis.high_border ? -1 : old;
}

static bool is_border(ResizeAxis axis, int at) {
    return (at == 0 && axis.low_border) || (at == axis.size - 1 && axis.high_border);
}

static void shift_objects(ParsedLevel *parsed, Vec2 shift) {
    StringPool strings = {0};
    for (int i = parsed->map_things; i < parsed->things.count && !vec2_is_zero(shift); i++) {
        Thing thing = parsed->things.items[i];
        thing_transform(parsed->blueprint.schema, &thing, transform_shift(shift), &strings);
        edit_thing(&parsed->document, parsed->blueprint.schema, &thing);
    }
    pool_free(&strings);
}

bool paint_resize_map(Editor *editor, Margins margins) {
    ParsedLevel *parsed = editor->parsed;
    const Blueprint *map = &parsed->blueprint;
    const int old_width = map->width, old_height = map->height;
    const int width = max_int(old_width, 1) + margins.left + margins.right;
    const int height = max_int(old_height, 1) + margins.top + margins.bottom;
    if (min_int(width, height) < 1 || max_int(width, height) > LEVEL_MAX_SIDE)
        return false;
    const bool framed = old_width > 2 && old_height > 2;
    const ResizeAxis across = {old_width, width, margins.left,
                               framed && is_all_wall(map, 0, old_width, old_height),
                               framed && is_all_wall(map, old_width - 1, old_width, old_height)};
    const ResizeAxis down = {
        old_height, height, margins.top, framed && is_all_wall(map, 0, 1, old_width),
        framed && is_all_wall(map, (old_height - 1) * old_width, 1, old_width)};
    uint32_t *tiles = NEW_ARRAY(uint32_t, width * height);
    for (int i = 0; i < width * height; i++) {
        const int x = source_of(across, i % width), y = source_of(down, i / width);
        const bool kept =
            (x >= 0 && y >= 0) || is_border(across, i % width) || is_border(down, i / width);
        tiles[i] = kept ? map->tiles[max_int(y, 0) * old_width + max_int(x, 0)] : '.';
    }
    shift_objects(parsed, vec2((float)margins.left, (float)margins.top));
    edit_map(&parsed->document, map, tiles, width, height);
    free(tiles);
    return editor_commit(editor);
}
