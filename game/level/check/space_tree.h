// The k-d tree of a FreeSpace. space_tree.c builds it, and space.c floods it.
#pragma once

#include "level/check/space.h"

enum { SPACE_MAX_NODES = 3000000, SPACE_MAX_LINKS = 6000000, SPACE_MAX_STEPS = 80000000 };

typedef struct {
    Aabb box;
    int parent;
    int children; // the first of two, or 0 for a leaf
    int round;    // the blocker whose rounded corner cuts into a leaf, or -1
    int closed;   // how many shut doors cover all of it
    int watchers; // a chain of ids
    int waiting;  // a chain of flooded leaves that those doors have stopped
    bool solid;
    bool flooded; // this node or a leaf below it
} SpaceNode;

// Chains share one array, and end at index 0.
typedef struct {
    int value, next;
} SpaceLink;

typedef LIST(int) IndexStack;

struct FreeSpace {
    Blocker *blockers;
    LIST(SpaceNode) nodes;
    LIST(SpaceLink) links;
    int *door_nodes; // for each door, a chain of the nodes that it covers
    IndexStack frontier, met;
    int steps;
};

void space_link(FreeSpace *space, int *chain, int value);
