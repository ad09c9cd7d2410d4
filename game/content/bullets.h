// A kind of enemy bullet, as a [bullet] section defines it. Lengths are world units, speeds are
// units a tick, turns are degrees a tick, and times are ticks.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/math/units.h"
#include "content/lineage.h"

typedef struct Defs Defs;

// The first kinds of assets/defs/bullets.def. Release 1.0's keyframes store these numbers.
enum { BULLET_ROUND, BULLET_NEEDLE, BULLET_ORB };

enum {
    MAX_BULLET_KINDS = 220,
    MAX_BULLET_FAMILY = 1000, // one bullet and all of its descendants
    MAX_BULLET_LIFE = 180 * TICKS_PER_SECOND,
    SPLIT_WARNING_TICKS = 36, // for this long a bullet shows that it is about to split
};

#define ENEMY_BULLET_RANGE (36 * TILE)
#define MAX_BULLET_RANGE (256 * TILE)
#define MAX_BULLET_SPEED 120.0f

// A bullet that has stopped keeps this speed, so that its velocity still says which way it points.
#define MIN_BULLET_SPEED (1.0f / 4096)

// The share of its speeds that a bullet has on easy.
#define SLOWEST_BULLET_PACE 0.8f

typedef enum {
    BULLET_SHAPE_ROUND,
    BULLET_SHAPE_NEEDLE,
    BULLET_SHAPE_ORB,
    BULLET_SHAPE_PETAL,
    BULLET_SHAPE_STAR,
    BULLET_SHAPE_RING,
    BULLET_SHAPE_DART,
    BULLET_SHAPE_DIAMOND,
    BULLET_SHAPE_CRESCENT,
    BULLET_SHAPE_COUNT
} BulletShape;

extern const char *const BULLET_SHAPE_NAMES[BULLET_SHAPE_COUNT];

// What a bullet splits into, and when. One that becomes another kind splits into one bullet.
typedef struct {
    int kind;  // NO_KIND when it never splits
    int after; // its age then, or 0
    bool at_wall, at_end;
    int counts[3]; // on easy, normal and hard
    float spread;  // degrees from the first child to the last; 360 is a ring
    float turn;    // degrees from the way that they would face
    bool aimed;    // they face the nearest ship, rather than along the parent's path
    bool becomes;
} BulletSplit;

typedef struct {
    char name[NAME_SIZE];
    float radius;
    float speed; // 0 takes its enemy's, or the speed at which its parent started
    int damage;
    int life; // it ends at its life or its range, whichever comes first
    float range;
    float accel; // units a tick, each tick; below 0 it slows down
    int accel_after;
    float min_speed, max_speed;
    float curve;
    int curve_time;
    float weave; // degrees to either side
    int weave_time;
    float homing;
    int homing_time;
    int bounces;
    BulletSplit split;

    BulletShape shape;
    Lineage look; // the sprites in bullets/ that it prefers to its shape
    float spin;
    bool upright; // its sprite does not turn with its path
    bool colored;
    uint32_t color;
    char sound[NAME_SIZE]; // "" for none
    bool replaceable;

    bool steered; // something happens to it in flight, so it needs work on each tick
} BulletDef;

// How a bullet set out. `pace` is the difficulty's factor on the speeds of its definition.
typedef struct {
    float speed, pace;
} BulletLaunch;

// Its speed on the step that it takes at this age, from 0.
float bullet_def_speed_at(const BulletDef *def, BulletLaunch launch, int age);

// How far curving and weaving turn it before that step.
float bullet_def_turn_at(const BulletDef *def, int age);

// How many steps it takes unless something stops it.
int bullet_def_life(const BulletDef *def, BulletLaunch launch);

// At least the ticks for which one bullet, fired at `speed`, and its descendants hold list slots.
double bullet_def_slot_ticks(const Defs *defs, int kind, float speed);

// The most bullets that one can become, itself included.
int bullet_def_family(const Defs *defs, int kind);
