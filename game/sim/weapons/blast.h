// Explosions. Each lasts for one tick, in which the blast rules test it.
#pragma once

#include "sim/contact/handlers.h"

typedef struct {
    Vec2 center;
    float radius, damage;
    int player;         // who set it off, or NO_PLAYER
    bool hurts_players; // enemies and obstacles are damaged either way
    int obstacle;       // if it hurts ships, the kind that exploded
} Blast;

typedef LIST(Blast) Blasts;

void blasts_create(World *world);
void blasts_free(World *world);

// Those of the last tick.
const Blasts *world_blasts(const World *world);
void blasts_clear(World *world);

// Call before the blast rules of this tick.
void blast_queue(World *world, Blast blast);

// Damages and knocks an enemy or obstacle that the blast has touched, unless a wall shelters it.
// True when it did.
bool blast_damage(World *world, const Blast *blast, const Collider *target);
