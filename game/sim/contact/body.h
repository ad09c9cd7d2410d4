// Moves, pushes and damages ships, enemies and obstacles through one interface. A BodyRef says
// which entity is meant. Every move goes through walls_move, so no body ever ends up inside or
// beyond a wall.
#pragma once

#include "sim/contact/groups.h"

#define HEAVY_MASS 3.0f // an enemy of this mass or more blocks a ship, and can pin it

enum { HELD_TICKS = 30 }; // for which an enemy counts as held back by other bodies or a belt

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

// Numbers every body that the world has room for, from 0 to below body_index_count.
static inline int body_index(const World *world, BodyRef entity) {
    const int first = entity.list == LIST_SHIPS     ? 0
                      : entity.list == LIST_ENEMIES ? MAX_PLAYERS
                                                    : MAX_PLAYERS + world->enemies.capacity;
    return first + entity.slot;
}

static inline int body_index_count(const World *world) {
    return MAX_PLAYERS + world->enemies.capacity + world->obstacles.capacity;
}

static inline const Body *body_view(const World *world, BodyRef entity) {
    if (entity.list == LIST_SHIPS)
        return &world->players[entity.slot].body;
    if (entity.list == LIST_OBSTACLES)
        return &world->obstacles.items[entity.slot].body;
    return &world->enemies.items[entity.slot].body;
}

static inline Body *body_of(World *world, BodyRef entity) {
    return (Body *)body_view(world, entity);
}

float body_mass(const World *world, BodyRef entity); // 0 when it cannot be moved
bool body_is_alive(const World *world, BodyRef entity);

// False for a staggered boss that cannot be pushed out. The edge of a pit stops it like a wall.
bool body_can_fall(const World *world, BodyRef entity);

// Moves it by its velocity and slides it along the walls. A shoved body slams into them.
Move body_travel(World *world, BodyRef entity);

// Displaces it as far as the walls allow, and returns how far that was.
Vec2 body_displace(World *world, BodyRef entity, Vec2 offset);

// The move that it would make among the walls if it set out from `from`. It stays where it is.
Move body_try_move(const World *world, BodyRef entity, Vec2 from, Vec2 motion);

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
