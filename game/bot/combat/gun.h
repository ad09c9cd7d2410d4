// Aims at the chosen target, decides when to fire, and switches to the better of the two weapons.
#pragma once

#include "base/math/rng.h"
#include "bot/combat/target.h"

// A zeroed struct is ready to use once `rng` is seeded.
typedef struct {
    float aim;         // degrees
    float error, sway; // the aim's error in degrees, and the value that it drifts toward
    int next_swap;     // the first tick at which it may swap weapons again
    Rng rng;
} Gun;

// Turns toward the target, or along `move` without one, and returns the buttons to hold.
unsigned gun_update(Gun *gun, const BotContext *context, AimTarget target, Vec2 move);

// The distance at which the current weapon does best.
float gun_preferred_range(const BotContext *context);

// The reliable range of the default weapon, which never runs out of ammunition.
float gun_usual_range(const BotContext *context);

// The same for the weapon that reaches furthest, of those that the ship can fire now.
float gun_longest_range(const BotContext *context);

// True when the weapon in hand is one that gathers or chills enemies for a shove.
bool gun_sets_up(const BotContext *context);

// True for a weapon whose shots shove, and so can crack plating.
bool weapon_shoves(const WeaponDef *weapon);
bool gun_can_shove(const BotContext *context); // with either loaded weapon

// True when the ship can fire a weapon whose shots explode.
bool gun_has_explosives(const BotContext *context);
