// This module draws enemies, one sprite for each hitbox. An enemy's state changes its colour and
// shape.
#pragma once

#include "view/actors/common.h"

// Of an enemy that is about to arrive. It cannot hurt yet, so it must not have the bullets' colour.
#define ARRIVAL_COLOR RGB(0xe9dfc8u)

void enemies_draw(const struct Actors *actors, const Frame *frame, bool flying, DrawPass pass);

// The distance from an enemy's centre to the far side of its farthest hitbox.
float enemy_reach(const EnemyDef *def);

// The drawable of one hitbox, given that of the whole enemy.
Drawable enemy_part_drawable(const Canvas *canvas, const EnemyDef *def, int part, Drawable whole);
