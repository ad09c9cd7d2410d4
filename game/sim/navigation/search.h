// Dijkstra's search over the cells of a mesh, outward from any number of goals. It runs only as far
// as the queries need, and tells each cell that it reaches the portal that leads back.
#pragma once

#include "sim/navigation/locate.h"

// In place of a portal, in the cell of a goal.
enum { AT_GOAL = -1, NEAR_GOAL = -2 };

enum { SETTLED = -1 };

typedef struct {
    Vec2 entry; // where the search came into the cell
    float cost; // of the way from there to the goal
    int from;   // the cell before
    int portal; // of that cell, or AT_GOAL or NEAR_GOAL
    int place;  // in the heap, or SETTLED
    uint32_t round;
} Trail;

typedef struct {
    float cost;
    int cell;
} HeapEntry;

typedef struct {
    Mesh *mesh;
    Trail *trails; // by cell; those of an earlier round mean nothing
    uint32_t round;
    HeapEntry *heap;
    int heap_count;
} Search;

Search search_create(const MeshPlan *plan);
void search_free(Search *search);

// Starts a round of the mesh, with no goals yet.
void search_begin(Search *search, int body, const bool *absent);

// Add all goals before the first query. `arrival` is AT_GOAL or NEAR_GOAL.
void search_add_goal(Search *search, MeshPoint goal, float cost, int arrival);

// True when a way leads from the cell to a goal. It is false for NO_CELL.
bool search_reaches(Search *search, int cell);

// The same for any point of an area.
bool search_reaches_area(Search *search, Aabb area);

// The same for any point on a line.
bool search_reaches_line(Search *search, Vec2 from, Vec2 motion);

// The point nearest to `point` from which a way leads to a goal. False when there is none.
bool search_nearest_reached(Search *search, Vec2 point, Vec2 *nearest);

// Finds the way from every cell that has one of less than `cost`. After INFINITY, no query adds to
// the mesh.
void search_settle_below(Search *search, float cost);

// True when the cell's trail is final.
static inline bool search_has_settled(const Search *search, int cell) {
    return search->trails[cell].round == search->round && search->trails[cell].place == SETTLED;
}
