// Moves, pushes and damages ships, enemies and obstacles through one interface. A BodyRef says
// which entity is meant. Every move goes through walls_move, so no body ever ends up inside or
// beyond a wall.
#pragma once

#include "sim/contact/groups.h"

#define HEAVY_MASS 3.0f // an enemy of this mass or more blocks a ship, and can pin it

typedef struct {
    EntityList list; // LIST_SHIPS, LIST_ENEMIES or LIST_OBSTACLES
    int slot;
} BodyRef;

typedef enum { CAUSE_SHOT, CAUSE_BLAST, CAUSE_FIRE, CAUSE_SLAM, CAUSE_CRUSH } DamageCause;

typedef struct {
    DamageCause cause;
    float amount; // to enemies and obstacles; a ship always loses one point
    int player;   // who did it, or NO_PLAYER
    Vec2 position;
    Vec2 normal; // out of the victim, toward what hit it
} Damage;

Body body_make(Shape shape);

static inline BodyRef ship_ref(int player) {
    return (BodyRef){LIST_SHIPS, player};
}

static inline BodyRef enemy_ref(const World *world, const Enemy *enemy) {
    return (BodyRef){LIST_ENEMIES, (int)(enemy - world->enemies.items)};
}

static inline BodyRef obstacle_ref(const World *world, const Obstacle *obstacle) {
    return (BodyRef){LIST_OBSTACLES, (int)(obstacle - world->obstacles.items)};
}

// The group of its solid shape.
Group body_group(const World *world, BodyRef entity);

Body *body_of(World *world, BodyRef entity);
float body_mass(const World *world, BodyRef entity); // 0 when it cannot be moved
bool body_is_alive(const World *world, BodyRef entity);

// Moves it by its velocity and slides it along the walls. A shoved body slams into them.
Move body_travel(World *world, BodyRef entity);

// Displaces it as far as the walls allow, and returns how far that was.
Vec2 body_displace(World *world, BodyRef entity, Vec2 offset);

// Adds to its velocity, less for a heavy body.
void body_knock(World *world, BodyRef entity, Vec2 impulse);

// For enemies and obstacles. A ship is hurt by player_hurt, which asks what dealt the blow.
void body_damage(World *world, BodyRef entity, Damage damage);
void body_ignite(World *world, BodyRef entity, int ticks, int player);

// Where a shape touches what pushed it along `normal`.
static inline Vec2 contact_point(const Shape *shape, Vec2 normal) {
    return vec2(shape->center.x - normal.x * shape->half.x,
                shape->center.y - normal.y * shape->half.y);
}
