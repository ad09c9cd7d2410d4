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
    Contact contact; // the way to move `a` out of `b`

    // PHASE_STAY unless the rule is tracked. At PHASE_END only the groups and slots are set.
    ContactPhase phase;
} Collision;

typedef void ContactHandler(World *world, const Collision *collision);

// A bullet's path meets a hitbox.
typedef struct {
    Bullets *bullets;
    int bullet;
    Collider target;
    Hit hit;
} BulletHit;

// Returns true when the bullet's flight ends there for this tick, so that it hits nothing later.
typedef bool ShotHandler(World *world, const BulletHit *shot);

static inline BodyRef collider_ref(const Collider *collider) {
    return (BodyRef){GROUP_TRAITS[collider->group].list, collider->slot};
}

// bodies.c
ContactHandler player_meets_enemy, enemy_rams_player, player_meets_obstacle, enemy_meets_enemy,
    body_meets_obstacle;

// places.c
ContactHandler body_on_floor, body_on_plate, player_meets_pickup, player_in_zone;

// projectiles.c
ContactHandler projectile_meets_body, bullet_meets_projectile;

// shots.c
ContactHandler bullet_grazes_player;
ShotHandler bullet_hits_wall, bullet_hits_obstacle, bullet_hits_enemy, bullet_hits_player;
