// How a boss is beaten by collision. Slams strip its plating, which staggers it. While it is
// staggered it is harmless, and light enough to shove. A wall then deals it a blow that takes a
// share of its whole health, and its plating comes back.
#pragma once

#include "sim/contact/body.h"

enum { REPLATING_TICKS = 50 };

// Call after a slam or a crusher has taken some of its plating.
void stagger_after_stripping(World *world, Enemy *boss, Damage damage);

// Each tick, for any enemy.
void stagger_update(World *world, Enemy *boss);

// The staggered boss has hit something that stops it. `slam` is what any other body would take.
void stagger_take_blow(World *world, Enemy *boss, Damage slam);

// How long a stagger lasts on this difficulty.
int stagger_ticks(const World *world, const Enemy *boss);

static inline bool body_is_staggered(const World *world, BodyRef entity) {
    return entity.list == LIST_ENEMIES && world->enemies.items[entity.slot].staggered > 0;
}
