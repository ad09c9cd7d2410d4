#include "editor/symmetry.h"

static float on_axis(float offset, int size) {
    return (float)clamp_int(size + round_int(2 * offset), 0, 2 * size) / 2;
}

Vec2 symmetry_center(Symmetry symmetry, const Blueprint *map) {
    return vec2(on_axis(symmetry.offset.x, map->width), on_axis(symmetry.offset.y, map->height));
}

void symmetry_set_center(Symmetry *symmetry, const Blueprint *map, Vec2 center) {
    symmetry->offset = vec2(center.x - (float)map->width / 2, center.y - (float)map->height / 2);
}

Images symmetry_images(Symmetry symmetry, const Blueprint *map) {
    const Vec2 center = symmetry_center(symmetry, map);
    const bool both = symmetry.mode == SYMMETRY_BOTH;
    Images images = {.count = 1};
    if (both || symmetry.mode == SYMMETRY_LEFT_RIGHT)
        images.items[images.count++] = transform_about(MIRROR_LEFT_RIGHT, center);
    if (both || symmetry.mode == SYMMETRY_TOP_BOTTOM)
        images.items[images.count++] = transform_about(MIRROR_TOP_BOTTOM, center);
    if (both || symmetry.mode == SYMMETRY_HALF_TURN)
        images.items[images.count++] = transform_about(TURN_HALF, center);
    return images;
}
