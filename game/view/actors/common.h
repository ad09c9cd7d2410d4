// This header is private to actors/. It defines the Actors struct, and the helpers that ships,
// enemies, obstacles and pickups are all drawn with.
#pragma once

#include "view/actors/animation.h"
#include "view/actors/art.h"
#include "view/actors/drawable.h"
#include "view/draw_math.h"
#include "view/frame.h"

#define SLAM_SQUASH 0.45f // the share of its size that a slam flattens
#define FIRE_COLOR RGB(0xff8a2au)
#define WARNING_COLOR RGB(0xffcf33u)

struct Actors {
    SpriteRigs rigs;
    Animation animation;
};

// False when neither the shape nor its lights and shadow can be on screen, or a secret hides it.
bool actor_is_visible(const Frame *frame, const Shape *shape);

// The colour of a hit flash with `ticks` left, dimmed by the player's flash setting.
Color actor_flash(const Frame *frame, int ticks);

// Offsets an actor's clock by its slot, so that a crowd does not move in step.
float actor_seconds(const Frame *frame, int slot);

// Draws a health bar, unless health is full.
void actor_draw_health(const Frame *frame, const Shape *shape, float share, Color color);
void actor_draw_fire(const Frame *frame, const Shape *shape, float seconds);
