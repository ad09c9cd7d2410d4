// Finds places on the mesh.
#pragma once

#include "sim/navigation/mesh.h"

typedef struct {
    int cell; // or NO_CELL
    Vec2 at;
} MeshPoint;

// Goes through the cells whose bounds touch an area:
//
//     for (CellCursor at = cells_in(mesh, area); cells_next(mesh, &at);)
typedef struct {
    int cell;
    Aabb area;
    SectorRange sectors;
    int column, row, end;
    bool only_joined; // pass over the sectors that no search has been in, rather than carve them
} CellCursor;

CellCursor cells_in(const Mesh *mesh, Aabb area);
bool cells_next(Mesh *mesh, CellCursor *cursor);

// The cell that holds the point, or NO_CELL.
int mesh_cell_at(Mesh *mesh, Vec2 point);

// Where a body that stands here gets onto the mesh. Outlines stand off rounded corners, so that may
// be a few steps away.
MeshPoint mesh_locate(Mesh *mesh, Vec2 position);

typedef struct {
    float share;   // of the line that lies within cells, from its start
    MeshPoint end; // where that is 1
} Trace;

// Follows a straight line from cell to cell.
Trace mesh_trace(Mesh *mesh, MeshPoint from, Vec2 to);
