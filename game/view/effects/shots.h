// This module draws bullets and projectiles.
#pragma once

#include "view/effects/enemy_bullets.h"
#include "view/effects/shot_sprite.h"
#include "view/frame.h"

typedef struct {
    BulletArt enemy;
    SpriteId trail;
} ShotArt;

// A missing sprite adds an error.
ShotArt shot_art_find(const Canvas *canvas, Diagnostics *diagnostics);

void shots_draw_glow(const ShotArt *art, const Frame *frame); // additive
void shots_draw_players(const ShotArt *art, const Frame *frame);
