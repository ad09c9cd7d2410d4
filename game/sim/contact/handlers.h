// The handlers that the tables in rules.c name, and what each is told about a collision. The
// comments at the end say which file defines which.
#pragma once

#include "sim/contact/body.h"

typedef enum { PHASE_BEGIN, PHASE_STAY, PHASE_END } ContactPhase;

// One side of a collision, with its shape as it is at that moment.
typedef struct {
    Group group;
    int slot, part;
    Shape shape;
} Collider;

typedef struct {
    Collider a, b;
    Contact contact; // the way to move `a` out of `b`, from `met_at`
    Path path;       // along which `a` was swept
    Vec2 met_at;     // the centre of `a` as it first touched `b`

    // PHASE_STAY unless the rule is tracked. At PHASE_END only the groups and slots are set.
    ContactPhase phase;
} Collision;

typedef void ContactHandler(World *world, const Collision *collision);

// A shot's path meets a hitbox.
typedef struct {
    int slot;         // of the shot, in its list
    Bullets *bullets; // that list, or NULL for a ray
    Vec2 met_at;      // the shot's centre at that moment
    Collider target;
    Hit hit;
} ShotHit;

// Returns true when the shot's flight ends there for this tick, so that it hits nothing later.
typedef bool ShotHandler(World *world, const ShotHit *shot);

static inline BodyRef collider_ref(const Collider *collider) {
    return (BodyRef){GROUP_TRAITS[collider->group].list, collider->slot};
}

// bodies.c
ContactHandler player_meets_enemy, enemy_rams_player, player_meets_obstacle, enemy_meets_enemy,
    body_meets_obstacle;

// places.c
ContactHandler body_on_floor, ship_passes_floor, body_on_plate, player_meets_pickup, player_in_zone,
    flyer_over_floor, pickup_over_floor, target_wakes_sleeper, player_trips_sensor;

// projectiles.c
ContactHandler projectile_meets_body, bullet_meets_projectile;

// shots.c
ContactHandler bullet_grazes_player;
ShotHandler bullet_hits_wall, bullet_hits_built_wall, bullet_hits_obstacle, bullet_hits_enemy,
    bullet_hits_player;

// ships/pulse.c, pickup.c and party.c
ContactHandler pulse_shoves_body, pulse_clears_bullet, magnet_pulls_pickup, friend_revives_wreck,
    obstacle_covers_wreck;

// ships/hook.c
ShotHandler wall_cuts_line, obstacle_cuts_line;

// weapons/homing.c, blast.c and rail.c
ContactHandler seeker_finds_enemy, blast_hits_player, blast_hits_body;
ShotHandler rail_hits_wall, rail_hits_obstacle, rail_hits_enemy;

// enemies/ward.c and hazard.c
ContactHandler warden_wards_ally, minion_wards_boss, hazard_hits_player, shell_hits_obstacle;
ShotHandler beam_hits_wall, beam_hits_obstacle;

// enemies/abilities/abilities.c and link.c
ContactHandler aura_reaches_body, link_hits_player, link_hits_enemy;

// fixtures/door.c
ContactHandler body_in_doorway;

// fixtures/teleporter.c and way_back.c
ContactHandler body_over_teleporter, ship_crosses_gateway;
// fixtures/moving_wall_push.c and moving_wall_stop.c
ContactHandler wall_pushes_body, wall_pushes_wreck, wall_pushes_pickup, wall_pushes_projectile,
    wall_pushes_bullet;
ContactHandler body_stops_wall, wreck_stops_wall, pickup_stops_wall, wall_ends_projectile,
    wall_ends_bullet;
