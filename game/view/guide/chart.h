// The floor as the player knows it, as a lattice of places for a ship's centre. False walls and
// secrets count as walls, so no route gives one away. The simulation's meshes know them for what
// they are, and cannot say which shut gate is in the way.
#pragma once

#include "sim/world.h"

// Less than a ship's width, so two free neighbours have no wall between them.
#define NODE_PITCH (TILE / 2)

enum { NO_NODE = -1, NO_SLOT = -1 };

typedef struct {
    int columns, rows;
    int object_count;
    uint16_t *fixed;    // by node: a bit for each nudge at which a ship meets a lasting wall,
    uint16_t *blocked;  // and the same with all else that it cannot or must not pass
    int *owners;        // by node: the slot of a barrier or teleporter, or NO_SLOT
    bool *seen_through; // by object: a ship has been inside this false wall
} Chart;

Chart chart_create(const World *world);
void chart_free(Chart *chart);

// Notes the false walls that ships are in. Returns a digest of what chart_update would draw.
Hash chart_watch(Chart *chart, const World *world);

// Draws the barriers, teleporters and places that lose the level, as they now stand.
void chart_update(Chart *chart, const World *world);
void chart_block(Chart *chart, const Shape *shape); // until the next update

// True for what bars the way until it is opened, broken or started.
bool obstacle_is_barrier(const World *world, const Obstacle *obstacle);

// The nodes within a box, both ends included.
typedef struct {
    int left, top, right, bottom;
} NodeRect;

NodeRect chart_nodes_in(const Chart *chart, Aabb box);
bool chart_is_free(const Chart *chart, int node);
Vec2 chart_point(const Chart *chart, int node);

// The best of the four free nodes around a point, or NO_NODE.
int chart_node_near(const Chart *chart, Vec2 point);

// True when the line meets no wall, and no barrier or teleporter but those at its ends.
bool chart_line_is_clear(const Chart *chart, Vec2 from, Vec2 to);
