// Keeps a heap of bullets quick to draw. A pack can stack thousands of large ones, and filling
// their pixels would take seconds. Once those drawn could fill the view several times, a bullet is
// left out when its centre lies under another of about its size.
#pragma once

#include <stdint.h>

#include "collision/shape.h"

enum { COVER_CELLS = 128, COVER_FREE_VIEWS = 3 };

typedef struct {
    Aabb view;
    float area_left; // of hitboxes, before any is left out
    bool in_use;
    uint8_t radii[COVER_CELLS][COVER_CELLS]; // of the largest bullet that was drawn over each cell
} BulletCover;

void bullet_cover_start(BulletCover *cover, Aabb view);

// Counts `area` as drawn. From when this returns true, ask bullet_cover_add about each bullet.
bool bullet_cover_spend(BulletCover *cover, float area);

// False when the bullet is hidden, and need not be drawn.
bool bullet_cover_add(BulletCover *cover, Vec2 center, float radius);
