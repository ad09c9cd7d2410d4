// Cuts the free part of one sector into cells. The sector is split along a side of some outline,
// and each piece again, until a piece is inside an outline or clear of them all.
#pragma once

#include "sim/navigation/cells.h"
#include "sim/navigation/outline.h"

// Working memory for carving.
typedef struct {
    Zone *zones; // the caller lists those of the sector here
    int zone_count;
    Outline outlines[MAX_OUTLINES];
} Carver;

// Adds the cells to the pool, and leaves the zones changed.
void carve_sector(Carver *carver, CellPool *pool, int sector, Aabb bounds, OutlineStyle style);
