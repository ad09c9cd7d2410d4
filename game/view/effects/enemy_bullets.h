// This module draws enemy bullets. Each is one triangle, so that 100,000 fit in a frame.
#pragma once

#include "view/frame.h"

typedef struct {
    SpriteId shapes[BULLET_SHAPE_COUNT];
    SpriteId fuse; // the ring around a bullet that will split
} BulletArt;

// A missing sprite adds an error.
BulletArt bullet_art_find(const Canvas *canvas, Diagnostics *diagnostics);

// The sprite in bullets/ that a kind asks for, or NO_SPRITE.
SpriteId enemy_bullet_own_sprite(const Canvas *canvas, const BulletDef *def);

// A kind's own colour gives way to the danger colour in the palettes for colour blindness.
Color enemy_bullet_color(const BulletDef *def, const Look *look, const Palette *palette);

void enemy_bullets_draw_halos(const Frame *frame); // additive
void enemy_bullets_draw(const BulletArt *art, const Frame *frame);

// Where a bullet of either list is between two ticks.
static inline Vec2 bullet_drawn_at(const Bullets *bullets, int i, float between_ticks) {
    return vec2(bullets->x[i] - bullets->vx[i] * (1 - between_ticks),
                bullets->y[i] - bullets->vy[i] * (1 - between_ticks));
}
