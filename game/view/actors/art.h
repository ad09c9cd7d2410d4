// This module chooses the sprite for each kind. A kind for which kind_sprite.h finds none gets a
// stand-in, so that nothing in a level is invisible.
#pragma once

#include "level/level.h"
#include "view/canvas.h"

// The sprite named `prefix` + `name`, or NO_SPRITE.
SpriteId art_named(const Canvas *canvas, const char *prefix, const char *name);

// The sprite named `prefix` + the player's number, from 1: "ships/tug_" gives "ships/tug_1".
SpriteId art_for_player(const Canvas *canvas, const char *prefix, int player);

typedef struct {
    SpriteId sprite;
    Vec2 scale; // that makes it cover its hitbox
} FittedSprite;

// NO_SPRITE when the part is covered by the art of another.
FittedSprite art_enemy_part(const Canvas *canvas, const EnemyDef *def, int part);

SpriteId art_obstacle(const Canvas *canvas, const ObstacleDef *def, KeyColor color);
FittedSprite art_obstacle_fitted(const Canvas *canvas, const ObstacleDef *def, KeyColor color,
                                 Vec2 half);
SpriteId art_weapon(const Canvas *canvas, const WeaponDef *def);

// `detail` is the KeyColor of a key.
SpriteId art_pickup(const Canvas *canvas, PickupKind kind, int detail);

// Adds an error for each missing sprite that the actors or the HUD ask for by name.
void art_require_built_in(const Canvas *canvas, Diagnostics *diagnostics);

// Adds an error for each missing sprite named `prefix` + one of `names`.
void art_require(const Canvas *canvas, const char *prefix, const char *const *names, int count,
                 Diagnostics *diagnostics);

// Warns of each enemy, weapon and upgrade that uses a fallback sprite.
void art_report_fallbacks(const Canvas *canvas, const char *assets, const Defs *defs,
                          Diagnostics *diagnostics);
