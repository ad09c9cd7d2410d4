// A room is a level file that the generator builds into larger levels. This is what it needs to
// know of one. Positions are in the room's own tiles.
#pragma once

#include "level/format/transform.h"

// The names that mean something to the generator.
#define ROOM_SPOT_NAME "spot"
#define ROOM_POST_NAME "post"

enum { DOOR_WIDTH = 3, ROOM_MAX_DOORS = 8, ROOM_MAX_SIDE = 64, ROOM_MAX_NAME = 32 };

typedef enum { DOOR_EITHER, DOOR_IN, DOOR_OUT, DOOR_USE_COUNT } DoorUse;

typedef struct {
    MapCell at;  // its middle tile
    MapCell out; // one step away from the room
    DoorUse use;
} Doorway;

typedef enum {
    GROUND_ROCK,
    GROUND_OPEN,
    GROUND_KEPT, // wall that a thing lies or moves in, so that no other room may have it
} Ground;

typedef LIST(MapCell) CellList;

typedef struct {
    const Blueprint *blueprint; // must outlive the room
    RoomRole role;
    int width, height;
    Ground *ground;   // row by row. Doorways are rock until they are used
    ThingList things; // without the start, doorways, spots and posts
    MapCell start;
    Doorway doors[ROOM_MAX_DOORS];
    int door_count;
    CellList spots, posts;
    bool calls_waves;  // a trigger spawns the spots' waves
    bool awaits_waves; // a trigger waits for the last of them
    bool wins;         // a trigger says when the room is done
} Room;

// False after errors. Free the room either way.
bool room_survey(Room *room, const Blueprint *blueprint, const Document *document,
                 Diagnostics *diagnostics);
void room_free(Room *room);

// Reports what a surveyed room lacks, or has that cannot go into a generated level.
void room_check_rules(const Room *room, const Document *document, Diagnostics *diagnostics);

// True when no wall or solid obstacle is on that tile or the eight round it.
bool room_has_clearance(const Room *room, MapCell cell);

static inline Ground room_ground(const Room *room, MapCell cell) {
    const bool inside = cell.x >= 0 && cell.y >= 0 && cell.x < room->width && cell.y < room->height;
    return inside ? room->ground[cell.y * room->width + cell.x] : GROUND_ROCK;
}

// A secret or an exit: a dead end with no fight.
static inline bool role_is_closet(RoomRole role) {
    return role == ROOM_SECRET || role == ROOM_EXIT;
}

bool name_is_spot(const char *name); // NULL is allowed

// Those of an obstacle, or of what a wall becomes. NULL for any other thing.
const ObstacleDef *thing_obstacle(const Schema *schema, const Thing *thing);

static inline MapCell cell_moved(MapCell cell, MapCell step, int times) {
    return (MapCell){cell.x + step.x * times, cell.y + step.y * times};
}

static inline MapCell cell_across(MapCell step) {
    return (MapCell){abs(step.y), abs(step.x)};
}

static inline int cell_distance(MapCell a, MapCell b) {
    return abs(a.x - b.x) + abs(a.y - b.y);
}

static inline Vec2 cell_center(MapCell cell) {
    return vec2((float)cell.x + 0.5f, (float)cell.y + 0.5f);
}
