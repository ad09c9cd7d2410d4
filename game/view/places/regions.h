// Divides a level's floor into regions: stretches that no wall parts. Each secret, gate, pit and
// the like is a region of its own. A flood over them finds what lies behind a secret, and which
// teleporter is on the way somewhere. It knows no body sizes, so a slit joins two rooms.
#pragma once

#include "level/level.h"

#define REGION_CELL (TILE / 2) // narrower than a ship, so that no passage is missed

enum { NO_REGION = -1, NO_OWNER = -1 };

typedef struct {
    int owner;        // the level object that it stands for, or NO_OWNER for plain floor
    int first_border; // an index into `borders`, or -1
} Region;

typedef struct {
    int neighbour; // a region
    int next;      // border of the same region, or -1
} RegionBorder;

typedef struct {
    int columns, rows;
    int *cells; // the region of each, row by row; NO_REGION in a wall
    LIST(Region) all;
    LIST(RegionBorder) borders;
} Regions;

Regions regions_build(const Level *level);
void regions_free(Regions *regions);

int regions_cell(const Regions *regions, int column, int row); // NO_REGION off the map
int regions_at(const Regions *regions, Vec2 point);

// A teleport, from one region to another.
typedef struct {
    int from, to;
    int object; // the teleporter, or NO_OWNER for a trigger
} RegionLink;

typedef LIST(RegionLink) RegionLinks;

// What a flood says of a region, unless it is the `object` of the first link on the way there.
enum { NOT_REACHED = -3, REACHED_DIRECTLY = -2 };

// Floods from the regions that `reached` marks, into those that are not `shut`. It takes as few
// links as it can, and of two equal ways the earlier link. `shut` may be NULL.
void regions_flood(const Regions *regions, const bool *shut, const RegionLinks *links,
                   int *reached);

// By region, with only `start` reached. The caller frees it.
int *regions_begin_flood(const Regions *regions, int start);
