// Where a body can go, found exactly rather than on a grid.
//
// Growing each wall by the body's half size shrinks the body to a point. A k-d tree then cuts the
// map along the grown edges until each leaf is solid, free, or free but for one rounded corner.
// It also cuts along marked patches, such as gates. Free leaves that touch and lie under the same
// marks form a region, so whatever opens or closes, a flood only has to visit regions.
#pragma once

#include "base/math/hash.h"
#include "base/memory.h"
#include "level/zone.h"

enum { SOLID_PATCH = -1, NO_REGION = -1 };

typedef struct {
    Zone zone; // a marked one counts by its bounds
    int mark;  // any number from 0, or SOLID_PATCH
    Hash key;  // neighbouring patches with the same key make one region
} Patch;

typedef struct {
    Aabb box;
    int children; // the first of two, or 0 for a leaf
    int round;    // the patch whose rounded corner cuts into a leaf, or -1
    int marks;    // a chain of those that cover it
    int region;   // of a free leaf; otherwise NO_REGION
} SpaceNode;

// Chains share one array and their tails, and end at index 0.
typedef struct {
    int mark, next;
    Hash key; // of the chain from here on
} MarkLink;

typedef struct {
    int marks;
    int first_border, border_count; // in order of where they lead
    Vec2 inside;                    // one of its points
} Region;

// Where one region meets another.
typedef struct {
    int to;
    int back; // the border that leads the other way
} Border;

typedef struct {
    Patch *patches;
    LIST(SpaceNode) nodes;
    LIST(MarkLink) links;
    int *first_neighbour, *neighbours; // by node, and the free leaves that it touches
    LIST(Region) regions;
    LIST(Border) borders;
    bool over_budget; // thousands of shapes overlap, so it was left unfinished
    int64_t steps;    // the work done so far, queries included
} Space;

Space *space_create(Aabb bounds, const Patch *patches, int count);
void space_free(Space *space);

// Used by space_create: finds the neighbours, the regions and their borders.
void space_join(Space *space);

// The stretch of edge that two neighbouring leaves share.
Aabb space_portal(const Space *space, int leaf, int other);

// A set of regions that is emptied by raising `stamp`.
typedef struct {
    int *stamps;
    int stamp;
} RegionSet;

static inline bool region_set_has(const RegionSet *set, int region) {
    return region != NO_REGION && set->stamps[region] == set->stamp;
}

// The first region of the set that has a free point in the zone, or NO_REGION. A NULL set has all.
int space_find(Space *space, const RegionSet *set, Zone zone);

// True when the line crosses a region of the set.
bool space_crosses(Space *space, const RegionSet *set, Vec2 from, Vec2 to);

// Lists up to `capacity` of the free leaves in the zone, and returns how many it listed.
int space_leaves_in(Space *space, Zone zone, int *leaves, int capacity);

static inline Zone zone_near(Vec2 point, float margin) {
    return (Zone){aabb_grown(aabb_of_point(point), margin), 0};
}
