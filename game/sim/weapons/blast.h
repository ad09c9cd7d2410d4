// Explosions. Each lasts for one tick, in which the blast rules test it.
#pragma once

#include "sim/contact/handlers.h"

// All but the first come from a ship's effects.
typedef enum {
    BLAST_DAMAGE,
    BLAST_SHOVE,
    BLAST_PULL,
    BLAST_IGNITE,
    BLAST_STUN,
    BLAST_CHILL,
    BLAST_GATHER,
    BLAST_CLEAR, // only in events: the bullets are gone at once
    BLAST_QUAKE, // it does damage as one that `slams`
    BLAST_ARC,   // its radius is that of each leap: see arc.h
} BlastType;

typedef struct {
    Vec2 center;
    float radius;
    float damage;       // or the strength of a shove, or the ticks of a fire, a stun or a chill
    int player;         // who set it off, or NO_PLAYER
    bool hurts_players; // enemies and obstacles are damaged either way
    BlastType type;
    int obstacle;  // if it hurts ships, the kind that exploded,
    int enemy;     // or else this kind, when `obstacle` is NO_KIND
    bool slams;    // a slam set it off, so it shoves enemies and its damage is a slam's
    int leaps;     // of an arc,
    Handle spared; // which leaves this enemy alone
} Blast;

typedef LIST(Blast) Blasts;

void blasts_create(World *world);
void blasts_free(World *world);

// Those of the last tick.
const Blasts *world_blasts(const World *world);
void blasts_clear(World *world);

// Call before the blast rules of this tick.
void blast_queue(World *world, Blast blast);

// What a blast that does no damage does to a body, which lies `outward` from it.
void blast_affect(World *world, const Blast *blast, BodyRef entity, Vec2 outward);

// Damages and knocks an enemy or obstacle that the blast has touched, unless a wall shelters it.
// True when it did.
bool blast_damage(World *world, const Blast *blast, const Collider *target);
