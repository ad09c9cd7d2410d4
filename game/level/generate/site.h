// The ground on which a level is laid out: its rooms, turned and placed, and the links between
// their doorways. Positions are in the site's tiles.
#pragma once

#include "base/math/rng.h"
#include "level/generate/room.h"

enum { SITE_SIDE = 224, SITE_MAX_ROOMS = 10, SITE_MAX_LINKS = SITE_MAX_ROOMS + 1, NO_ROOM = -1 };

typedef struct {
    const Room *room;
    Transform transform;
    Doorway doors[ROOM_MAX_DOORS];
    bool door_used[ROOM_MAX_DOORS];
} PlacedRoom;

// Rooms that share a wall have both ends in one place, and no legs.
typedef struct {
    int from, to;
    Doorway leaves, arrives; // in the walls of `from` and of `to`
    TileRect legs[2];
    int leg_count;
} Link;

typedef struct {
    uint8_t ground; // a Ground
    uint8_t owner;  // 1 + the index of its room, or of the room that its link leads to
    bool crowded;   // it or a neighbour is not rock
} SiteTile;

// A zeroed value is all rock.
typedef struct {
    SiteTile tiles[SITE_SIDE][SITE_SIDE];
    TileRect bounds; // of all that is not rock
    PlacedRoom rooms[SITE_MAX_ROOMS];
    Link links[SITE_MAX_LINKS];
    int room_count, link_count;
} Site;

typedef enum {
    AIM_COMPACT, // keep the level small, and wider than tall
    AIM_ONWARD,  // get away from the first room
    AIM_HOME,    // bring a spare doorway near one of the first room's
    AIM_SNUG,    // share a wall, by any doorway: for a secret
} SiteAim;

void site_place_first(Site *site, Rng *rng, const Room *room);

// Adds a room, and a link to it from room `from`. Returns its index, or NO_ROOM if it did not fit.
int site_attach(Site *site, Rng *rng, int from, const Room *room, SiteAim aim);

// Links two rooms that are already there. False when no short corridor joins them.
bool site_join(Site *site, int from, int to);

// Digs away the rock round a link, so that its two rooms run into each other.
void site_widen(Site *site, const Link *link);

Ground site_ground(const Site *site, MapCell cell); // rock beyond the site
bool site_is_rock(const Site *site, TileRect rect);

static inline TileRect tiles_grown(TileRect rect, int by) {
    return (TileRect){rect.x - by, rect.y - by, rect.width + 2 * by, rect.height + 2 * by};
}

static inline bool tiles_hold(TileRect rect, MapCell cell) {
    return cell.x >= rect.x && cell.y >= rect.y && cell.x < rect.x + rect.width &&
           cell.y < rect.y + rect.height;
}

static inline TileRect tiles_between(MapCell a, MapCell b) {
    return (TileRect){min_int(a.x, b.x), min_int(a.y, b.y), abs(a.x - b.x) + 1, abs(a.y - b.y) + 1};
}

static inline TileRect doorway_tiles(Doorway door) {
    const MapCell along = cell_across(door.out);
    return tiles_between(cell_moved(door.at, along, -1), cell_moved(door.at, along, 1));
}

static inline TileRect placed_tiles(const PlacedRoom *placed) {
    return transform_tiles(placed->transform,
                           (TileRect){0, 0, placed->room->width, placed->room->height});
}
