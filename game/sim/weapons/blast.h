// Explosions, and the line-of-fire test that all damage at a distance uses.
#pragma once

#include "sim/contact/body.h"

typedef struct {
    Vec2 center;
    float radius, damage;
    int player;                        // who set it off, or NO_PLAYER
    bool hurts_enemies, hurts_players; // obstacles are damaged either way
    int shooter,
        obstacle; // if it hurts ships, the kind of enemy or obstacle behind it, and NO_KIND
} Blast;

void blasts_create(World *world);
void blasts_free(World *world);

// It goes off later in this tick, once the groups are indexed.
void blast_queue(World *world, Blast blast);
void blasts_resolve(World *world);

// False when a wall, a closed door or a crusher stands between `from` and this hitbox of the body.
bool damage_reaches(World *world, Vec2 from, BodyRef entity, const Shape *hitbox);

typedef void BlastHandler(World *world, const Blast *blast, BodyRef entity, int part);

// Calls `reached` once for each body of the list that the blast's circle touches and can reach.
void blast_visit(World *world, const Blast *blast, EntityList list, BlastHandler *reached);
