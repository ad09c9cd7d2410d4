// A Blow holds a kind and a shape. This finds the very bullet, beam, shell, enemy or obstacle that
// dealt it, so that a replay can follow it.
#pragma once

#include "sim/world.h"

typedef enum {
    CULPRIT_NONE,
    CULPRIT_BULLET,
    CULPRIT_HAZARD,
    CULPRIT_ENEMY,
    CULPRIT_OBSTACLE,
} CulpritType;

typedef struct {
    CulpritType type;
    Handle handle; // a bullet's slot holds for one tick only, and a hazard has no generation
    int part;      // of an enemy

    // A bullet has no handle. It shares its owner, its kind and its birth only with the rest of its
    // volley.
    BulletInfo bullet;
    bool forebears[MAX_BULLET_KINDS]; // the kinds that it may have split from
} Culprit;

// A hitbox, and the line along which it is drawn out when it is a beam.
typedef struct {
    Shape shape;
    Vec2 reach;
} Threat;

// `world` is on the tick before the blow. What appeared on the blow's own tick is not found.
Culprit culprit_find(const World *world, const Blow *blow);

// The culprit's hitbox on an earlier tick. For a blast, that is the circle that it will fill.
// False when the culprit is not in the world, and for a bullet.
bool culprit_threat(const World *world, const Culprit *culprit, const Blow *blow, Threat *threat);

// Whether this enemy bullet may be the culprit, or one that the culprit split from.
bool culprit_may_be(const World *world, const Culprit *culprit, int bullet);

// The step that an enemy bullet will take on the next tick, unless something stops it.
Vec2 culprit_next_step(const World *world, int bullet);

// The living enemy of this kind that is nearest to `point`, or a handle to nothing.
Handle culprit_nearest_enemy(const World *world, int kind, Vec2 point);
