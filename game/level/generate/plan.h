// The plan is the generator's working state. generate.c runs the steps below on it in the order
// listed, then writes it as text. Positions are in tiles.
#pragma once

#include "base/math/rng.h"
#include "level/generate/motifs.h"
#include "level/generate/roster.h"

enum { GRID_COLUMNS = 5, GRID_ROWS = 4, MAX_ROOMS = 14, MAX_LINKS = 2 * MAX_ROOMS, NO_ROOM = -1 };
enum { ROOM_MAX_SIDE = 29, CORRIDOR_WIDTH = 3, NO_LOCK = -1 };

typedef struct {
    int x, y;
} Spot;

typedef enum {
    ROOM_START,
    ROOM_HALL,  // its guards sleep until they see a ship
    ROOM_ARENA, // locks the ships in until its waves are dead
    ROOM_VAULT, // a hall off the main path, with a key
    ROOM_CACHE, // supplies, off the main path
    ROOM_EXIT,
    ROOM_ROLE_COUNT
} RoomRole;

typedef struct {
    RoomRole role;
    Spot grid;
    int section; // how many locked doors lie between it and the start
    bool last;   // the arena before the exit
    const Motif *motif;
    Spot center, half; // it spans center - half to center + half
    char cells[ROOM_MAX_SIDE][ROOM_MAX_SIDE];
} PlanRoom;

// A straight corridor between the middles of two neighbours.
typedef struct {
    int from, to;
    int lock; // the section whose key opens its door, or NO_LOCK
} RoomLink;

typedef struct {
    Rng rng;
    int depth;
    StockTheme theme;
    Goal goal;
    EnemyCast cast;
    int first_color; // of the keys
    PlanRoom rooms[MAX_ROOMS];
    RoomLink links[MAX_LINKS];
    int room_count, link_count;

    int width, height;
    char *map;
    int enemies;            // how many have been placed
    Text objects, triggers; // the lines of those sections
} LevelPlan;

void plan_layout(LevelPlan *plan); // which rooms there are, and what joins them
void plan_shape_room(LevelPlan *plan, PlanRoom *room);
void plan_carve(LevelPlan *plan); // places the rooms, and digs rooms and corridors
void plan_furnish_room(LevelPlan *plan, int index);
void plan_populate_room(LevelPlan *plan, int index);
void plan_furnish_corridors(LevelPlan *plan);
void plan_add_landmarks(LevelPlan *plan);

// The map's tiles that hold `cell` in a room, row by row, so that first and last are opposite.
enum { MAX_SPOTS = 32 };
typedef struct {
    Spot items[MAX_SPOTS];
    int count;
} Spots;

Spots room_spots(const PlanRoom *room, MotifCell cell);

// A corridor's first tile outside `room`, the step away from that room, and its length.
typedef struct {
    Spot mouth, step;
    int length;
} Corridor;

Corridor plan_corridor(const LevelPlan *plan, const RoomLink *link, int room);

static inline Spot spot_moved(Spot spot, Spot step, int times) {
    return (Spot){spot.x + step.x * times, spot.y + step.y * times};
}

static inline char *plan_tile(const LevelPlan *plan, Spot spot) {
    return &plan->map[spot.y * plan->width + spot.x];
}

static inline Vec2 spot_center(Spot spot) {
    return vec2((float)spot.x + 0.5f, (float)spot.y + 0.5f);
}

static inline bool plan_roll(LevelPlan *plan, int percent) {
    return rng_int(&plan->rng, 0, 99) < percent;
}

// Adds a line to the objects. `size` may be zero, and the keys from `format` start with a space.
__attribute__((format(printf, 5, 6))) void
plan_object(LevelPlan *plan, const char *kind, Vec2 center, Vec2 size, const char *format, ...);
const char *plan_pick_weapon(LevelPlan *plan);
