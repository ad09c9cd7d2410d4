// Navigation meshes, one for each size of body. The map is divided into square sectors. A sector is
// carved into cells when a query first needs it, and again after one of its walls has come or gone.
// This is only a cache: no answer depends on what was asked before.
#pragma once

#include "sim/navigation/carve.h"
#include "sim/navigation/posts.h"

#define SECTOR_SIZE 512.0f

// What a mesh is for.
typedef struct {
    Shape shape;     // its centre does not matter
    uint32_t layers; // of the walls that stop it
    float standoff;  // see OutlineStyle
} NavBody;

// All of it must outlive the meshes.
typedef struct {
    Vec2 size;
    const Walls *walls;
    const Wall *wall_list;
    int wall_count;
    const NavBody *bodies;
    int body_count;
    int bodies_in_use;  // about so many are expected, which decides how much memory is set aside
    int posts_in_use;   // the same
    const Posts *posts; // or NULL; report each change with mesh_note_change
} MeshPlan;

typedef struct {
    int first_cell, cell_count;
    bool carved, joined;
} Sector;

typedef struct {
    MeshPlan plan;
    int columns, rows;
    Sector *all_sectors; // of one body after another
    bool *absent;        // by wall, as the sectors were carved
    int32_t *found;      // walls, from the grid
    Carver carver;
    CellPool pool;
    bool started_empty;

    const NavBody *body; // the one that queries are about
    Sector *sectors;     // and its sectors
} Mesh;

// A generous guess at the cells of all the bodies in use.
int mesh_cells_expected(const MeshPlan *plan);

Mesh *mesh_create(const MeshPlan *plan);
void mesh_free(Mesh *mesh);

// Starts a round of queries about one body, while these walls are absent.
void mesh_begin(Mesh *mesh, int body, const bool *absent);

// Ask at the end of a round. True when what earlier rounds left in memory crowded out cells that
// this one needed: its answers are void, and it must begin again.
bool mesh_must_repeat(const Mesh *mesh);

void mesh_note_change(Mesh *mesh, const Wall *wall);

// The walls that stop the body in this round.
WallFilter mesh_walls(const Mesh *mesh);

typedef struct {
    int left, top, right, bottom;
} SectorRange;

SectorRange mesh_sectors_in(const Mesh *mesh, Aabb area);

// Carves it if need be.
const Sector *mesh_sector(Mesh *mesh, int column, int row);

void mesh_join_sector(Mesh *mesh, int index);

// The cell, with its portals.
static inline const Cell *mesh_joined_cell(Mesh *mesh, int index) {
    const Cell *cell = &mesh->pool.cells.items[index];
    if (!mesh->sectors[cell->sector].joined)
        mesh_join_sector(mesh, cell->sector);
    return cell;
}
