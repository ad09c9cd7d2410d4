// Chooses the sprite and the colour of a weapon's shots.
#pragma once

#include "view/frame.h"

// Both take any kind and any player, NO_KIND and NO_PLAYER too.
const ShotLook *shot_look_for(const Defs *defs, int weapon);
Color shot_color(const ShotLook *look, const Palette *palette, int player);

typedef struct {
    SpriteId sprite;
    float scale; // of a bullet, for its radius
    bool tinted; // the sprite does not have the shot's colour in it
} ShotSprite;

ShotSprite shot_sprite_for(const Canvas *canvas, const WeaponDef *def);
