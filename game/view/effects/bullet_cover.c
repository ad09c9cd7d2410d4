#include "view/effects/bullet_cover.h"

#include <string.h>

#define COVERED_SHARE 0.5f // of a bullet's radius, on each side of its centre

void bullet_cover_start(BulletCover *cover, Aabb view) {
    const Vec2 size = vec2_sub(view.max, view.min);
    cover->view = view;
    cover->area_left = COVER_FREE_VIEWS * size.x * size.y;
    cover->in_use = false;
}

bool bullet_cover_spend(BulletCover *cover, float area) {
    cover->area_left -= area;
    if (cover->area_left < 0 && !cover->in_use) {
        memset(cover->radii, 0, sizeof cover->radii);
        cover->in_use = true;
    }
    return cover->in_use;
}

static int cell_of(float at, float from, float to) {
    return clamp_int(floor_int((at - from) / (to - from) * COVER_CELLS), 0, COVER_CELLS - 1);
}

bool bullet_cover_add(BulletCover *cover, Vec2 center, float radius) {
    const Vec2 min = cover->view.min, max = cover->view.max;
    const uint8_t size = (uint8_t)clamp_int(round_int(radius), 1, UINT8_MAX);
    const int over = cover->radii[cell_of(center.y, min.y, max.y)][cell_of(center.x, min.x, max.x)];
    if (3 * over >= 2 * size)
        return false;
    const float reach = COVERED_SHARE * radius;
    const int left = cell_of(center.x - reach, min.x, max.x);
    const int right = cell_of(center.x + reach, min.x, max.x);
    const int bottom = cell_of(center.y + reach, min.y, max.y);
    for (int y = cell_of(center.y - reach, min.y, max.y); y <= bottom; y++)
        for (int x = left; x <= right; x++)
            cover->radii[y][x] = (uint8_t)max_int(cover->radii[y][x], size);
    return true;
}
