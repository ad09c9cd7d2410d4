// The groups of shapes that are tested against each other, and a record of the last tick's tests.
// The hitbox overlay draws from here, so it shows the very shapes that the rules use.
#pragma once

#include "sim/world.h"

typedef enum {
    GROUP_PLAYER, // the rect body
    GROUP_HURT,   // the ship's small circle
    GROUP_GRAZE,  // and its ring
    GROUP_ENEMY,
    GROUP_FLYER, // enemies that obstacles do not stop
    GROUP_OBSTACLE,
    GROUP_FLOOR, // conveyors and pits
    GROUP_PLATE,
    GROUP_PICKUP,
    GROUP_ZONE, // exits and areas
    GROUP_PROJECTILE,
    GROUP_HAZARD,
    GROUP_WALL,
    GROUP_PLAYER_BULLET,
    GROUP_ENEMY_BULLET,
    GROUP_COUNT
} Group;

extern const char *const GROUP_NAMES[GROUP_COUNT];

// One hitbox of a group.
typedef struct {
    Shape shape;
    int slot; // in the group's list; a level object for a zone, and a level wall for a wall
    int part;
} Hitbox;

// Walks a group as it is now. Start with a zeroed cursor:
//     for (HitboxCursor at = {0}; group_next(world, group, &at);) use(at.hitbox);
typedef struct {
    Hitbox hitbox;
    int next_slot, next_part;
} HitboxCursor;

bool group_next(const World *world, Group group, HitboxCursor *cursor);

// The grid that the last tick used. NULL for bullets, which are never targets.
const Grid *group_grid(const World *world, Group group);

typedef struct {
    Group a, b;
    PassStats stats;
} RuleReport;

int rule_count(void);
RuleReport rule_report(const World *world, int rule);

typedef enum {
    MARK_CONTACT,  // at `from`; `vector` is the normal
    MARK_PUSH_OUT, // from `from` by `vector`
    MARK_RAY,      // from `from` by `vector`, up to what stopped it
} DebugMarkType;

typedef struct {
    DebugMarkType type;
    Group group;
    Vec2 from, vector;
} DebugMark;

enum { MAX_MARKS = 2048 };

// The contacts, push-outs and rays of the last tick, as many as fit.
const DebugMark *world_marks(const World *world, int *count);
