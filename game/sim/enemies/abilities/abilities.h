// The abilities of content/abilities.h in play, and the chill and pull that weapons leave on an
// enemy. The rest of the simulation calls these at the moments that their names give.
#pragma once

#include "sim/contact/handlers.h"
#include "sim/query.h"

#define LINK_RADIUS 4.0f
#define FRAGILE_FACTOR 3.0f // for a slam on one that is chilled, or on rubber that is spent
#define TOW_REACH 0.6f // the share of its reach within which a flying puller takes allies along

enum { LINK_WARNING_TICKS = 48, WELD_TICKS = 45 };

static inline const Abilities *enemy_abilities(const World *world, const Enemy *enemy) {
    return &enemy_def(world, enemy)->abilities;
}

// abilities.c
// Each tick, before the enemy thinks. True when an ability steers it instead.
bool abilities_update(World *world, Enemy *enemy);
// After it has chosen its velocity, and before it moves.
void abilities_restrain(const World *world, Enemy *enemy);
// The factor for a slam's damage to it. It is 0 when slams do nothing.
float abilities_slam_factor(const World *world, const Enemy *enemy);
// A slam has taken the last of its health.
void abilities_on_slam_death(World *world, Enemy *enemy);
// False when it has no aura, or that is off for now.
bool aura_is_on(const World *world, const Enemy *enemy);
// Shoves a body as part of a break, so that it passes through the others that fly with it.
void abilities_scatter(World *world, BodyRef entity, Vec2 direction, float strength, int player);

// anchor.c
void anchor_chain(World *world, const Enemy *anchor, Enemy *ally);
void chain_update(World *world, Enemy *enemy);
void chain_restrain(const World *world, Enemy *enemy);
// True for an anchor and for what it has chained. No shove moves them.
bool body_is_braced(const World *world, BodyRef entity);

// link.c
void link_offer(const World *world, Enemy *enemy, const Enemy *other);
void link_update(World *world, Enemy *enemy);
// The far end of its beam, or NULL. Of each pair, only one has the beam.
const Enemy *link_far_end(const World *world, const Enemy *enemy);
// The ship whose shove is sweeping that beam, or NO_PLAYER.
int link_sweeper(const Enemy *enemy, const Enemy *far_end);

// weld.c
void weld_begin(const World *world, Enemy *welder, Enemy *ally);
void weld_update(World *world, Enemy *enemy);

// pull.c
void pull_body(World *world, const Enemy *source, BodyRef entity);
// For a moment the enemy slides toward `point` instead of walking.
void pull_enemy_to(const World *world, Enemy *enemy, Vec2 point);
void pull_restrain(const World *world, Enemy *enemy);

// rebound.c
bool rebound_update(World *world, Enemy *enemy);
void rebound_on_shove(World *world, BodyRef entity);
// The factor for its slam's damage to something that stops it.
float rebound_strike_factor(const World *world, BodyRef flier);
void rebound_on_hard_slam(World *world, BodyRef flier, Vec2 normal);

// explosive.c
// For one with a blast whose health has reached 0. It bursts within a tick.
void explosive_prime(Enemy *enemy, Damage damage);
void explosive_burst(World *world, const Enemy *enemy, int player, bool slammed);

// plough.c
// For two enemies that touch. True when the first rushes on as if the second were not there.
bool plough_aside(World *world, const Enemy *rusher, const Enemy *ally);

// spikes.c
// True when a dash from there would meet its spikes.
bool spikes_face(const World *world, BodyRef entity, Vec2 from);
// For a dashing ship that touches the enemy. True when spikes have ended the dash.
bool spikes_stop_dash(World *world, const Collision *collision);

// A shoved body takes no new dash, unless it is springing back at a ship.
static inline bool body_is_in_flight(const World *world, BodyRef entity) {
    return body_view(world, entity)->shoved > 0 &&
           (entity.list != LIST_ENEMIES ||
            world->enemies.items[entity.slot].rebound != REBOUND_RETURNING);
}
