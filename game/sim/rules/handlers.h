// The handlers that the tables in rules.c name.
#pragma once

#include "sim/thing.h"

typedef enum { PHASE_BEGIN, PHASE_STAY, PHASE_END } Phase;

// One side of a meeting, with its shape as it is at that moment.
typedef struct {
    Group group;
    int slot, part;
    Shape shape;
} Member;

typedef struct {
    Member a, b;
    Contact contact; // the way to move `a` out of `b`
    Phase phase;     // PHASE_STAY unless the rule is tracked. At PHASE_END only the slots are given
} Meeting;

typedef void ContactHandler(World *world, const Meeting *meeting);

// A bullet's path meets a hitbox.
typedef struct {
    Bullets *bullets;
    int bullet;
    Member target;
    Hit hit;
} Shot;

// Returns true when the bullet's flight ends there for this tick, so that it hits nothing later.
typedef bool ShotHandler(World *world, const Shot *shot);

static inline Thing member_thing(const Member *member) {
    return (Thing){member->group == GROUP_HURT ? GROUP_PLAYER : member->group, member->slot};
}

// bodies.c
ContactHandler player_meets_enemy, enemy_rams_player, player_meets_obstacle, enemy_meets_enemy,
    body_meets_obstacle;

// places.c
ContactHandler body_on_floor, body_on_plate, player_meets_pickup, player_in_zone;

// slugs.c
ContactHandler slug_meets_body, bullet_meets_slug;

// shots.c
ContactHandler bullet_grazes_player;
ShotHandler bullet_hits_wall, bullet_hits_obstacle, bullet_hits_enemy, bullet_hits_player;
