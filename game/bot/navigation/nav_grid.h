// The navigation grid records where the ship fits and which neighbouring cells it can move between.
//
// Cells are half a tile wide. Each has a spot for the ship, which is moved off the cell's centre
// when a wall is in the way, so a gap of exactly the ship's width is found wherever it lies. Cells
// are computed on first use. An obstacle that can be shot or pushed is not a wall here, and only
// adds a penalty. Nor is a door that the ship has the key to.
#pragma once

#include "sim/world.h"

#define CELL_SIZE (TILE / 2)

enum { NO_CELL = -1, HEADING_COUNT = 8, ALL_HEADINGS = 255 }; // even headings are along an axis

typedef struct {
    Vec2 spot;
    uint16_t penalty; // the extra cost of entering, in world units of travel
    uint8_t links;    // a bit for each heading that leads to a neighbour
    bool computed : 1, linked : 1, fits : 1, roomy : 1;

    // These are marks, as the penalty is: see marks.h.
    bool marked : 1;
    bool hidden : 1; // inside what looks like a wall
    bool swept : 1;  // by a wall that follows a path
    uint8_t barred;  // a bit for each heading along which it cannot be entered
    uint16_t portal; // an index into the portals plus one, or 0
} NavCell;

// A teleporter that is running.
typedef struct {
    Shape pad;
    Vec2 arrival;
    bool one_way;
} Portal;

typedef struct {
    int columns, rows;
    int steps[HEADING_COUNT]; // from a cell's index to its neighbours'
    NavCell *cells;
    LIST(Wall) fixed;
    Walls *walls;
    bool *ship_passes;   // by wall: a ship can pass, or has the key
    bool *shots_pass;    // by wall: a shot can pass
    bool *transient;     // by name: see fixtures_find_transient_gates
    int *obstacle_slots; // by wall; -1 for the level's own
    bool *seen_through;  // by obstacle slot: a ship has been inside this false wall
    LIST(Shape) mirrors;
    LIST(int) marked;
    LIST(Portal) portals;
    Hash stopped; // of the machines that were stopped
    Hash parked;  // of the moving walls that were standing still, and so are among `fixed`
    int revision; // incremented whenever a way opens or closes, or a machine starts or stops
} NavGrid;

// The cells from `left` to `right` and `top` to `bottom`, all included.
typedef struct {
    int left, top, right, bottom;
} NavRange;

NavGrid nav_grid_create(const World *world);
void nav_grid_free(NavGrid *grid);

// Updates which doors, gates and moving walls this ship can pass.
void nav_grid_update(NavGrid *grid, const World *world, int player);

// Lets the ship pass one of `fixed`, or not, until the next update.
void nav_grid_set_passable(NavGrid *grid, int wall, bool passable);

// The walls that block these layers (see Blocks) and that the bot cannot remove.
WallFilter nav_grid_walls(const NavGrid *grid, uint32_t layers);

int nav_grid_cell_at(const NavGrid *grid, Vec2 position);
Vec2 nav_grid_cell_center(const NavGrid *grid, int cell);
NavRange nav_grid_range(const NavGrid *grid, Aabb area);
const NavCell *nav_grid_cell(NavGrid *grid, int index);
unsigned nav_grid_links(NavGrid *grid, int index);

// The corners on the way between linked neighbours: none, or two where it squeezes through a gap.
int nav_grid_corners(NavGrid *grid, int from, int to, Vec2 corners[2]);

// True when a square body of this half size can go straight there.
bool nav_grid_is_clear(const NavGrid *grid, float half, Vec2 from, Vec2 to);

// The unit vector of a heading.
Vec2 nav_grid_heading(int heading);

static inline Shape ship_at(Vec2 center) {
    return shape_rect(center, vec2(SHIP_HALF, SHIP_HALF));
}
