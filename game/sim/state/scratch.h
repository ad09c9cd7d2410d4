// What a tick works with but does not need to remember. Nothing here is hashed or stored, so
// nothing here may carry a fact from one tick to the next that the world's state does not hold.
#pragma once

#include "sim/contact/groups.h"
#include "sim/enemies/nav.h"
#include "sim/fixtures/fixtures.h"
#include "sim/weapons/blast.h"

enum { MAX_RULES = 32, MAX_BLASTS = 512, MAX_FOUND = 2048, MAX_CORES = 8 };

// Radius plus half a tick's motion of nearly every bullet.
#define BULLET_REACH 12.0f

// A group as it stood when it was last indexed.
typedef struct {
    Hitbox *hitboxes;
    Shape *shapes; // the same, packed for the pass
    int count, capacity;
    Grid *grid;
} GroupIndex;

// Something on a bullet's path. Those of one bullet are linked, earliest first.
typedef struct {
    SweptPair pair;
    int rule, next;
} QueuedHit;

// What may yet become of the things of one name.
typedef struct {
    bool at_hand; // a ship can get to one of them
    bool cut_off; // one of its enemies can be neither got to nor shot
    bool comes;   // the wave can still be spawned
    bool opens;
    // Of the plates that open it: one can still go down, one is up and out of reach, and how many
    // must be held.
    bool has_a_lever, jammed;
    int weights_needed;
} Prospect;

// What the gates of one name have been told since they last obeyed.
typedef struct {
    bool opened;
    DoorOrder last;
} DoorOrders;

struct Scratch {
    GroupIndex groups[GROUP_COUNT];
    Pairs pairs;
    SweptPairs swept;
    LIST(QueuedHit) hits;
    int *first_hit;   // by bullet: an index into `strikes` plus one, or 0
    bool *touch_seen; // by touch
    PassStats stats[MAX_RULES];
    int row_pushes; // of obstacles, in this tick

    // The level's walls, then one for each obstacle that is fixed and solid.
    LIST(Wall) wall_list;
    Walls *walls;
    bool *absent;
    bool *passable; // for reach.c to try other states of the doors
    bool has_crushers;
    int *wall_owner; // an obstacle's slot, or -1

    Nav *paths; // to the enemies' targets
    Nav *probe; // for questions of reach
    int cores[MAX_CORES];
    int core_count;

    DoorOrders *door_orders; // by name
    bool doors_ordered;
    LIST(int) loose; // see fixtures_list_loose

    LIST(int) wave_objects;
    bool *attainable; // by object: a ship could get to it when the level began
    bool *expected;   // by name: a wave that some trigger can bring
    int *entered;     // by name: the player inside that area plus one, or 0
    int *living;      // by name: the things that are there or yet to come
    bool *pressed;    // by name: a plate of that name is down

    Prospect *prospects; // by name
    int keys_in_prospect;
    bool wary_look_holds; // see reach_calibrate

    Blast blasts[MAX_BLASTS];
    int blast_count;
    DebugMark marks[MAX_MARKS];
    int mark_count;
};
