// The collision groups: sets of hitboxes that the rules test against each other. The hitbox overlay
// draws from here, so it shows exactly the shapes that the rules use. The rows are in
// group_table.h.
#pragma once

#include "sim/world.h"

typedef enum {
#define GROUP(UPPER, ...) GROUP_##UPPER,
#include "sim/contact/group_table.h"
#undef GROUP
    GROUP_COUNT
} Group;

// The list whose slots a group's hitboxes belong to. Several groups may share one.
typedef enum {
    LIST_SHIPS,
    LIST_ENEMIES,
    LIST_OBSTACLES,
    LIST_PICKUPS,
    LIST_PROJECTILES,
    LIST_HAZARDS,
    LIST_BLASTS,
    LIST_RAILS,
    LIST_PLAYER_BULLETS,
    LIST_ENEMY_BULLETS,
    LIST_OBJECTS,     // the level's
    LIST_WALLS,       // the level's
    LIST_BUILT_WALLS, // MAX_BUILT_WALLS for each ship
    ENTITY_LIST_COUNT
} EntityList;

typedef enum {
    GRID_OWN,
    GRID_OF_SOLIDS, // the one that solids.c keeps
    GRID_NONE,      // it is never the second group of a rule
} GroupGrid;

// The line along which a hitbox's centre is swept.
typedef struct {
    Vec2 from, to;
} Path;

// One hitbox of a group.
typedef struct {
    Shape shape;
    int slot; // in the group's list
    int part; // of an enemy; otherwise 0
} Hitbox;

typedef struct {
    EntityList list;
    GroupGrid grid;
    bool fixed;        // its hitboxes never move, so they are indexed only once
    bool has_parts;    // an entity may have several
    bool bullets;      // it is a whole list of Bullets, whose arrays the passes read as they are
    bool capped;       // a sweep against it stops at PAIRS_PER_HITBOX hits on average
    bool passes_walls; // no obstacle that is a wall is swept against it

    // For a body, the way that it came in this tick; for a shot, the way that it goes. May be NULL.
    Path (*path)(const World *world, Hitbox hitbox);

    // A dormant hitbox, such as a beam's during its warning, is drawn but not tested. May be NULL.
    bool (*is_dormant)(const World *world, int slot);
} GroupTraits;

extern const char *const GROUP_NAMES[GROUP_COUNT];
extern const GroupTraits GROUP_TRAITS[GROUP_COUNT];

// Sets `shape` to the hitbox as it is now. False when it is not in the group, as after its death.
bool group_shape(const World *world, Group group, int slot, int part, Shape *shape);

// Both ends are the hitbox's centre in a group without paths.
Path group_path(const World *world, Group group, Hitbox hitbox);

bool group_is_dormant(const World *world, Group group, int slot);

// Walks a group as it is now. Start with a zeroed cursor:
//     for (HitboxCursor at = {0}; group_next(world, group, &at);) use(at.hitbox);
typedef struct {
    Hitbox hitbox;
    int next_slot, next_part;
} HitboxCursor;

bool group_next(const World *world, Group group, HitboxCursor *cursor);

// Writes the hitboxes that are not dormant, and returns how many.
int group_gather(const World *world, Group group, Hitbox *hitboxes, int capacity);

// The slots in use in the group's list. Not all of them have a hitbox in the group.
int group_slot_count(const World *world, Group group);

// The most hitboxes that the group can have in this level.
int group_capacity(const World *world, Group group);

Handle group_handle(const World *world, Group group, int slot);
