// This module draws bullets and projectiles. A weapon's look is chosen by its name, or by its
// properties if no look has that name.
#pragma once

#include "view/effects/enemy_bullets.h"

typedef enum {
    SHOT_LOOK_BLASTER,
    SHOT_LOOK_SCATTER,
    SHOT_LOOK_REPEATER,
    SHOT_LOOK_RICOCHET,
    SHOT_LOOK_RAIL,
    SHOT_LOOK_ROCKET,
    SHOT_LOOK_FLAMER,
    SHOT_LOOK_SEEKER,
    SHOT_LOOK_RAM,
    SHOT_LOOK_SAW,
    SHOT_LOOK_COUNT
} ShotLookId;

typedef struct {
    const char *weapon;
    uint32_t color; // 0 takes the player's
    float flash;    // the length of the muzzle flash
    float kick;     // of the camera
    bool casing;
} ShotLook;

extern const ShotLook SHOT_LOOKS[SHOT_LOOK_COUNT];

// Both take any kind and any player, NO_KIND and NO_PLAYER too.
ShotLookId shot_look_for(const Defs *defs, int weapon);
Color shot_color(ShotLookId look, const Palette *palette, int player);

typedef struct {
    SpriteId own[SHOT_LOOK_COUNT];
    BulletArt enemy;
    SpriteId trail;
} ShotArt;

// A missing sprite adds an error.
ShotArt shot_art_find(const Canvas *canvas, Diagnostics *diagnostics);

void shots_draw_glow(const ShotArt *art, const Frame *frame); // additive
void shots_draw_players(const ShotArt *art, const Frame *frame);
