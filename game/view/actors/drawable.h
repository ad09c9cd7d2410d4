// A Drawable is the state of one actor in one frame, and is the input to its rig. Each is drawn
// once in every pass, so that all shadows lie under all bodies and all lights share one batch.
#pragma once

#include "content/looks/looks.h"
#include "view/actors/rig.h"

#define INK RGB(0x080b14u) // the outline of every sprite

typedef struct {
    SpriteId sprite;       // drawn by its rig, or as it is when it has none
    SpriteId painted;      // if it has a dye, it is drawn in place of the layer that is `sprite`
    const ThemeDef *theme; // which may have its own pictures of the layers; NULL for none
    Vec2 center;
    float heading, aim; // degrees
    Vec2 scale;
    Vec2 squash;  // the direction of an impact; its length is the share of size lost
    float height; // over the floor, which moves the shadow; 0 casts none
    float opacity;
    Color tint;
    Color flash;   // laid over the whole shape, as strong as its alpha
    Color outline; // its outline in high contrast

    float seconds;
    float pace;           // 0 at rest, 1 at full speed
    float windup, recoil; // 0 to 1
    float health;         // 0 to 1
    int phase;            // of a boss, from 0
    bool attacking, active;
} Drawable;

typedef enum { PASS_SHADOW, PASS_OUTLINE, PASS_BODY, PASS_LIGHT } DrawPass;

// Returns a drawable at full health, at rest and facing right.
Drawable drawable_make(SpriteId sprite, Vec2 center);

bool layer_is_shown(const RigLayer *layer, const Drawable *drawable);

// `side` is 1, or -1 for the mirrored copy.
Pose layer_pose(const RigLayer *layer, const Drawable *drawable, float side);

// The caller sets the additive blend for PASS_LIGHT.
void drawable_draw(Canvas *canvas, const SpriteRigs *rigs, const Drawable *drawable, DrawPass pass);

// The offset of the shadow of something this high. The light comes from the top left.
Vec2 shadow_offset(float height);
#define SHADOW_COLOR ((Color){2, 3, 10, 110})
