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
    LIST_PLAYER_BULLETS,
    LIST_ENEMY_BULLETS,
    LIST_OBJECTS, // the level's
    LIST_WALLS,   // the level's
    ENTITY_LIST_COUNT
} EntityList;

// The points of a tick at which a group's grid is rebuilt. Zero is for a group that never moves.
typedef enum {
    REINDEX_AFTER_MOVING = 1 << 0,  // for the contact rules
    REINDEX_AFTER_PUSHING = 1 << 1, // for shots and blasts, as the contact rules push bodies about
    REINDEX_ALWAYS = REINDEX_AFTER_MOVING | REINDEX_AFTER_PUSHING,
} Reindex;

typedef enum {
    GRID_OWN,
    GRID_OF_SOLIDS, // the one that solids.c keeps
    GRID_NONE,      // it is never the second group of a rule
} GroupGrid;

typedef struct {
    EntityList list;
    GroupGrid grid;
    Reindex reindex;
    bool vulnerable; // blasts and homing shots find their list's bodies by these hitboxes
    bool swept;      // bullets, which are tested along their whole path
    bool backdrop;   // its shapes are large and lie under others, so the overlay fills them lightly
} GroupTraits;

extern const char *const GROUP_NAMES[GROUP_COUNT];
extern const GroupTraits GROUP_TRAITS[GROUP_COUNT];

// One hitbox of a group.
typedef struct {
    Shape shape;
    int slot; // in the group's list
    int part; // of an enemy; otherwise 0
} Hitbox;

// Sets `shape` to the hitbox as it is now. False when it is not in the group, as after its death.
bool group_shape(const World *world, Group group, int slot, int part, Shape *shape);

// Walks a group as it is now. Start with a zeroed cursor:
//     for (HitboxCursor at = {0}; group_next(world, group, &at);) use(at.hitbox);
typedef struct {
    Hitbox hitbox;
    int next_slot, next_part;
} HitboxCursor;

bool group_next(const World *world, Group group, HitboxCursor *cursor);

// The most hitboxes that the group can ever have in this world.
int group_capacity(const World *world, Group group);

Handle group_handle(const World *world, Group group, int slot);
