// A rig replaces one sprite with a stack of animated layers. This module reads rigs, drawable.h
// draws them, and docs/art.md describes the file.
#pragma once

#include "base/config.h"
#include "view/canvas.h"

typedef enum {
    SHOW_ALWAYS,
    SHOW_MOVING,
    SHOW_WINDUP,
    SHOW_ATTACKING,
    SHOW_ACTIVE, // a plate is down, a mine armed, an exit open, an enemy awake
    SHOW_INACTIVE,
    SHOW_COUNT
} LayerCondition;

typedef struct {
    SpriteId sprite;
    Color tint;
    Vec2 offset;
    float angle, scale, opacity;
    bool mirror; // drawn again, flipped to the other side
    bool fixed;  // never turns
    bool aim;    // turns with the gun rather than the hull
    bool add;    // a light: additive, over every body, without a shadow
    bool gait;   // swings only as fast as the actor moves

    float rate;  // cycles a second, of the next four
    float swing; // degrees
    float bob;   // units, up and down the screen
    float pulse; // share of the scale
    float blink; // share of the opacity
    float spin;  // degrees a second
    float tread; // slides back as the actor moves, and wraps after this many units

    float recoil;                              // units back, on firing
    float windup_x, windup_turn, windup_scale; // added in full as a wind-up ends

    LayerCondition when;
    float above, below; // shown while `above` < the share of health <= `below`
    float phase;        // shown from this phase of a boss, counted from 1
} RigLayer;

typedef struct {
    SpriteId sprite; // the one that it replaces
    LIST(RigLayer) layers;
} SpriteRig;

typedef LIST(SpriteRig) SpriteRigs;

// Adds every rig of the config, in place of any earlier one of its sprite. False after errors,
// which name line and column.
bool rigs_read(SpriteRigs *rigs, const Config *config, const Canvas *canvas,
               Diagnostics *diagnostics);
void rigs_free(SpriteRigs *rigs);

const SpriteRig *rigs_find(const SpriteRigs *rigs, SpriteId sprite); // or NULL

// Returns a layer that always shows the sprite, with no animation.
RigLayer layer_plain(SpriteId sprite);
