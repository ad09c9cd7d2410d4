// What every part of the bot is given for one tick.
#pragma once

#include "bot/navigation/terrain.h"
#include "bot/sight.h"

// What tells the skills apart.
typedef struct {
    int lag;           // ticks from seeing to acting
    float aim_error;   // degrees either way
    float turn_rate;   // degrees a tick
    int attention;     // how many moving threats it keeps track of
    int flinch;        // ticks that it holds a dodge before it thinks again
    float dodge_error; // degrees either way
    int dash_rest;     // ticks before it thinks of dashing again
    bool dodges;       // also dashes and pulses
    bool seeks_slams;
} Traits;

enum { MAX_CLUTTER = 48 };

typedef struct {
    const World *world;
    const Traits *traits;
    const Player *ship;
    int player;
    Vec2 position;
    Terrain *terrain;
    const Sight *sight;   // as it was `traits->lag` ticks ago
    const Obstacle *core; // the nearest of those that the goal is to defend, or NULL
    bool may_dash;
    bool made_a_dent; // a ship damaged something on the last tick
    bool bold;        // caution has got it nowhere: it chances mines, barrels and crushers
    bool needs_loads; // the level has plates that must be held down

    // The obstacles nearby that the terrain leaves out: crates, glass, belts and the like.
    const Obstacle *clutter[MAX_CLUTTER];
    int clutter_count;
} Situation;

// Where the foe should be by now.
static inline Vec2 foe_position(const Situation *now, const Foe *foe) {
    return vec2_add_scaled(foe->position, foe->velocity, (float)now->traits->lag);
}

// NULL once it is gone.
static inline const Enemy *foe_enemy(const Situation *now, const Foe *foe) {
    const Enemy *enemy = &now->world->enemies.items[foe->slot];
    return enemy->alive && enemy->generation == foe->generation ? enemy : NULL;
}
