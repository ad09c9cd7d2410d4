#include "sim/navigation/locate.h"

#define ROUNDING 0.02f
#define SLIMMER 0.005f // the edge of a cell is a hair inside the walls

// How far to look for a cell. Only the crease between two huge round walls needs the second.
static const float LOCATE_RANGES[] = {24, 256};

enum { MAX_CELLS_CROSSED = 64 };

CellCursor cells_in(const Mesh *mesh, Aabb area) {
    const SectorRange sectors = mesh_sectors_in(mesh, area);
    return (CellCursor){NO_CELL, area, sectors, sectors.left, sectors.top, 0, false};
}

bool cells_next(Mesh *mesh, CellCursor *cursor) {
    for (;;) {
        while (++cursor->cell < cursor->end)
            if (aabb_overlap(mesh->pool.cells.items[cursor->cell].bounds, cursor->area))
                return true;
        if (cursor->row > cursor->sectors.bottom)
            return false;
        if (!cursor->only_joined ||
            mesh->sectors[cursor->row * mesh->columns + cursor->column].joined) {
            const Sector *sector = mesh_sector(mesh, cursor->column, cursor->row);
            cursor->cell = sector->first_cell - 1;
            cursor->end = sector->first_cell + sector->cell_count;
        }
        if (++cursor->column > cursor->sectors.right) {
            cursor->column = cursor->sectors.left;
            cursor->row++;
        }
    }
}

int mesh_cell_at(Mesh *mesh, Vec2 point) {
    for (CellCursor at = cells_in(mesh, aabb_of_point(point)); cells_next(mesh, &at);)
        if (cell_contains(&mesh->pool, &mesh->pool.cells.items[at.cell], point))
            return at.cell;
    return NO_CELL;
}

// The nearest cell that the body can go straight to.
static MeshPoint nearest_in_range(Mesh *mesh, const Shape *body, float range) {
    const WallFilter walls = mesh_walls(mesh);
    const Aabb area = aabb_grown(aabb_of_point(body->center), range);
    MeshPoint nearest = {NO_CELL, body->center};
    for (CellCursor at = cells_in(mesh, area); cells_next(mesh, &at);) {
        const Vec2 point =
            cell_nearest_point(&mesh->pool, &mesh->pool.cells.items[at.cell], body->center);
        const Vec2 step = vec2_sub(point, body->center);
        const float distance = vec2_length(step);
        if (distance < range &&
            (distance < ROUNDING || walls_sweep(&walls, body, step, NULL) < 0)) {
            nearest = (MeshPoint){at.cell, point};
            range = distance;
            at.area = aabb_grown(aabb_of_point(body->center), range);
        }
    }
    return nearest;
}

MeshPoint mesh_locate(Mesh *mesh, Vec2 position) {
    MeshPoint found = {mesh_cell_at(mesh, position), position};
    if (found.cell != NO_CELL)
        return found;
    const WallFilter walls = mesh_walls(mesh);
    Shape body = shape_at(mesh->body->shape, position);
    body.center = walls_move(&walls, &body, vec2(0, 0)).center; // as its next move will
    body.half = vec2_sub(body.half, vec2(SLIMMER, SLIMMER));
    if (walls_overlap(&walls, &body))
        return found;
    for (int i = 0; i < COUNT_OF(LOCATE_RANGES) && found.cell == NO_CELL; i++)
        found = nearest_in_range(mesh, &body, LOCATE_RANGES[i]);
    return found;
}

// The cell that the line goes on into, or NO_CELL where it runs into a wall.
static int next_on_line(const Mesh *mesh, const Cell *cell, Vec2 from, Vec2 way) {
    for (int i = 0; i < cell->portal_count; i++) {
        const Portal *portal = &mesh->pool.portals.items[cell->first_portal + i];
        if (vec2_cross(way, vec2_sub(portal->left, from)) <= 0 &&
            vec2_cross(way, vec2_sub(portal->right, from)) > 0)
            return portal->to;
    }
    return NO_CELL;
}

Trace mesh_trace(Mesh *mesh, MeshPoint from, Vec2 to) {
    const Aabb end = aabb_grown(aabb_of_point(to), ROUNDING);
    const Vec2 way = vec2_sub(to, from.at);
    const Cell *cell = NULL;
    for (int i = 0, index = from.cell; i < MAX_CELLS_CROSSED && index != NO_CELL; i++) {
        cell = mesh_joined_cell(mesh, index);
        if (cell_overlaps(&mesh->pool, cell, end))
            return (Trace){1, {index, to}};
        index = next_on_line(mesh, cell, from.at, way);
    }
    const float share = cell ? cell_clip_line(&mesh->pool, cell, from.at, way).leave : 0;
    return (Trace){clamp_float(share, 0, 0.99f), from};
}
