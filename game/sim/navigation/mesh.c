#include "sim/navigation/mesh.h"

#include <string.h>

#define ELBOW_ROOM 6.0f
#define CUT_TOLERANCE 0.01f // by which the bounds of two cells on one cut may miss each other

enum {
    CELLS_PER_WALL = 12,
    CELLS_PER_ROUND_WALL = 40,
    UNITS_OF_WALL_PER_CELL = 16, // long walls cross others, and the borders of sectors
    SPARE_CELLS = 4096,
    MAX_CELLS = 400000,
    CROWDED_WALL_COUNT = 10000, // from here on, no cells are spent on elbow room
};

int mesh_cells_expected(const MeshPlan *plan) {
    float cells = plan->size.x * plan->size.y / (SECTOR_SIZE * SECTOR_SIZE) +
                  (float)(CELLS_PER_ROUND_WALL * plan->posts_in_use);
    for (int i = 0; i < plan->wall_count; i++) {
        const Shape *shape = &plan->wall_list[i].shape;
        const int around = shape->type == SHAPE_CIRCLE ? CELLS_PER_ROUND_WALL : CELLS_PER_WALL;
        cells += (float)around + max_float(shape->half.x, shape->half.y) / UNITS_OF_WALL_PER_CELL;
    }
    return floor_int(cells * (float)plan->bodies_in_use);
}

static int sector_count(const Mesh *mesh) {
    return mesh->columns * mesh->rows;
}

static Sector *sectors_of(const Mesh *mesh, int body) {
    return mesh->all_sectors + (ptrdiff_t)body * sector_count(mesh);
}

Mesh *mesh_create(const MeshPlan *plan) {
    Mesh *mesh = NEW(Mesh);
    mesh->plan = *plan;
    mesh->columns = -floor_int(-plan->size.x / SECTOR_SIZE);
    mesh->rows = -floor_int(-plan->size.y / SECTOR_SIZE);
    mesh->all_sectors = NEW_ARRAY(Sector, plan->body_count * sector_count(mesh));
    mesh->absent = NEW_ARRAY(bool, plan->wall_count);
    mesh->found = NEW_ARRAY(int32_t, plan->wall_count);
    mesh->carver.zones =
        NEW_ARRAY(Zone, plan->wall_count + (plan->posts ? plan->posts->capacity : 0));
    mesh->pool = cell_pool_create(min_int(mesh_cells_expected(plan) + SPARE_CELLS, MAX_CELLS));
    return mesh;
}

void mesh_free(Mesh *mesh) {
    free(mesh->all_sectors);
    free(mesh->absent);
    free(mesh->found);
    free(mesh->carver.zones);
    cell_pool_free(&mesh->pool);
    free(mesh);
}

SectorRange mesh_sectors_in(const Mesh *mesh, Aabb area) {
    return (SectorRange){clamp_int(floor_int(area.min.x / SECTOR_SIZE), 0, mesh->columns - 1),
                         clamp_int(floor_int(area.min.y / SECTOR_SIZE), 0, mesh->rows - 1),
                         clamp_int(floor_int(area.max.x / SECTOR_SIZE), 0, mesh->columns - 1),
                         clamp_int(floor_int(area.max.y / SECTOR_SIZE), 0, mesh->rows - 1)};
}

// All that a body's centre could be in while it touches the box, and a little more.
static Aabb within_reach(Aabb box, const NavBody *body) {
    return aabb_grown(box, max_float(body->shape.half.x, body->shape.half.y) + 1);
}

// The sectors around those that are carved anew have portals to the old cells.
static void forget_area(const Mesh *mesh, Sector *sectors, Aabb area) {
    const SectorRange inner = mesh_sectors_in(mesh, area);
    const SectorRange outer = mesh_sectors_in(mesh, aabb_grown(area, SECTOR_SIZE));
    for (int row = outer.top; row <= outer.bottom; row++)
        for (int column = outer.left; column <= outer.right; column++)
            sectors[row * mesh->columns + column].joined = false;
    for (int row = inner.top; row <= inner.bottom; row++)
        for (int column = inner.left; column <= inner.right; column++)
            sectors[row * mesh->columns + column].carved = false;
}

void mesh_note_change(Mesh *mesh, const Wall *wall) {
    for (int i = 0; i < mesh->plan.body_count && mesh->pool.cells.count > 0; i++)
        if (wall->layers & mesh->plan.bodies[i].layers)
            forget_area(mesh, sectors_of(mesh, i),
                        within_reach(shape_bounds(&wall->shape), &mesh->plan.bodies[i]));
}

void mesh_begin(Mesh *mesh, int body, const bool *absent) {
    const MeshPlan *plan = &mesh->plan;
    if (mesh->pool.overflowed || mesh->pool.cells.count == 0) {
        cell_pool_clear(&mesh->pool);
        memset(mesh->all_sectors, 0,
               (size_t)plan->body_count * (size_t)sector_count(mesh) * sizeof(Sector));
    }
    if (memcmp(mesh->absent, absent, (size_t)plan->wall_count * sizeof *absent) != 0) {
        for (int i = 0; i < plan->wall_count; i++) {
            if (mesh->absent[i] != absent[i])
                mesh_note_change(mesh, &plan->wall_list[i]);
            mesh->absent[i] = absent[i];
        }
    }
    mesh->started_empty = mesh->pool.cells.count == 0;
    mesh->body = &plan->bodies[body];
    mesh->sectors = sectors_of(mesh, body);
}

bool mesh_must_repeat(const Mesh *mesh) {
    return mesh->pool.overflowed && !mesh->started_empty;
}

WallFilter mesh_walls(const Mesh *mesh) {
    return (WallFilter){mesh->plan.walls, mesh->body->layers, mesh->absent};
}

// Copies of one wall come one after another, and only the first is kept.
static void add_zone(Mesh *mesh, const Wall *wall) {
    Carver *carver = &mesh->carver;
    const Zone zone = zone_blocking(&wall->shape, &mesh->body->shape);
    const Zone *last = &carver->zones[max_int(0, carver->zone_count - 1)];
    const bool copy = carver->zone_count > 0 && zone.radius == last->radius &&
                      vec2_is_zero(vec2_sub(zone.core.min, last->core.min)) &&
                      vec2_is_zero(vec2_sub(zone.core.max, last->core.max));
    if (!copy)
        carver->zones[carver->zone_count++] = zone;
}

static void list_zones(Mesh *mesh, Aabb bounds) {
    const MeshPlan *plan = &mesh->plan;
    const uint32_t layers = mesh->body->layers;
    const Aabb area = within_reach(bounds, mesh->body);
    mesh->carver.zone_count = 0;
    const int found = grid_query(walls_grid(plan->walls), area, mesh->found, plan->wall_count);
    for (int i = 0; i < found; i++)
        if ((plan->wall_list[mesh->found[i]].layers & layers) && !mesh->absent[mesh->found[i]])
            add_zone(mesh, &plan->wall_list[mesh->found[i]]);
    for (int i = 0; plan->posts && i < plan->posts->count; i++) {
        const Wall *post = &plan->posts->items[i].wall;
        if ((post->layers & layers) && aabb_overlap(area, shape_bounds(&post->shape)))
            add_zone(mesh, post);
    }
}

const Sector *mesh_sector(Mesh *mesh, int column, int row) {
    const int index = row * mesh->columns + column;
    Sector *sector = &mesh->sectors[index];
    if (sector->carved)
        return sector;
    const Vec2 corner = vec2_scale(vec2((float)column, (float)row), SECTOR_SIZE);
    const Aabb bounds = {corner,
                         {min_float(corner.x + SECTOR_SIZE, mesh->plan.size.x),
                          min_float(corner.y + SECTOR_SIZE, mesh->plan.size.y)}};
    const OutlineStyle style = {mesh->body->standoff,
                                mesh->plan.wall_count < CROWDED_WALL_COUNT ? ELBOW_ROOM : 0};
    *sector = (Sector){.first_cell = mesh->pool.cells.count, .carved = true};
    list_zones(mesh, bounds);
    carve_sector(&mesh->carver, &mesh->pool, index, bounds, style);
    sector->cell_count = mesh->pool.cells.count - sector->first_cell;
    return sector;
}

static void join_to_sector(Mesh *mesh, int cell, const Sector *sector, int only_cut) {
    const Cell *cells = mesh->pool.cells.items;
    const Aabb around = aabb_grown(cells[cell].bounds, CUT_TOLERANCE);
    for (int other = sector->first_cell; other < sector->first_cell + sector->cell_count; other++)
        if (aabb_overlap(around, cells[other].bounds) && other != cell)
            cell_join(&mesh->pool, cell, other, only_cut);
}

static void join_across_border(Mesh *mesh, int cell, int cut) {
    const int sector = mesh->pool.cells.items[cell].sector;
    const int column =
        sector % mesh->columns + (cut == CUT_RIGHT_BORDER) - (cut == -CUT_RIGHT_BORDER);
    const int row =
        sector / mesh->columns + (cut == CUT_BOTTOM_BORDER) - (cut == -CUT_BOTTOM_BORDER);
    if (column >= 0 && column < mesh->columns && row >= 0 && row < mesh->rows)
        join_to_sector(mesh, cell, mesh_sector(mesh, column, row), cut);
}

void mesh_join_sector(Mesh *mesh, int index) {
    Sector *sector = &mesh->sectors[index];
    sector->joined = true;
    for (int i = sector->first_cell; i < sector->first_cell + sector->cell_count; i++) {
        Cell *cell = &mesh->pool.cells.items[i];
        cell->first_portal = mesh->pool.portals.count;
        cell->portal_count = 0;
        join_to_sector(mesh, i, sector, 0);
        for (int j = 0; j < cell->corner_count; j++) {
            const int cut = mesh->pool.corners.items[cell->first_corner + j].cut;
            if (abs(cut) < CUT_FIRST_INNER)
                join_across_border(mesh, i, cut);
        }
    }
}
