// This module draws pickups, and the landmarks that lie on the floor, which are exits and signs.
#pragma once

#include "view/actors/common.h"

void pickups_draw(const struct Actors *actors, const Frame *frame, DrawPass pass);
void pickup_draw(const struct Actors *actors, Canvas *canvas, const Drawable *drawable,
                 const WeaponDef *weapon, DrawPass pass);

// Exits and signs.
void landmarks_draw(const struct Actors *actors, const Frame *frame, DrawPass pass);
Drawable landmark_drawable(const Canvas *canvas, const LevelObject *object);
