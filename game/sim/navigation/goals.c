#include "sim/navigation/goals.h"

#define DETOUR_PER_UNIT 16.0f // a body goes this much further to end one unit nearer
#define HIDDEN_COST 4096.0f   // of a place from which a wall hides the target
#define NOOK_RANGE 256.0f

typedef struct {
    Vec2 center;
    int wall; // its own, or -1
} Quarry;

static Vec2 place_in(const Mesh *mesh, int cell, Quarry quarry) {
    return cell_nearest_point(&mesh->pool, &mesh->pool.cells.items[cell], quarry.center);
}

// Adds the best place of each cell within `range`. False when there was none.
static bool add_places(Search *search, Quarry quarry, float range, bool even_hidden) {
    Mesh *mesh = search->mesh;
    const WallFilter walls = mesh_walls(mesh);
    const Aabb area = aabb_grown(aabb_of_point(quarry.center), range);
    float least = range;
    for (CellCursor at = cells_in(mesh, area); cells_next(mesh, &at);)
        least = min_float(least, vec2_distance(place_in(mesh, at.cell, quarry), quarry.center));

    bool any = false;
    for (CellCursor at = cells_in(mesh, area); cells_next(mesh, &at);) {
        const Vec2 place = place_in(mesh, at.cell, quarry);
        const float distance = vec2_distance(place, quarry.center);
        if (distance > range)
            continue;
        const int between = walls_raycast(&walls, place, quarry.center, NULL);
        const bool hidden = between >= 0 && between != quarry.wall;
        if (hidden && !even_hidden)
            continue;
        any = true;
        search_add_goal(search, (MeshPoint){at.cell, place},
                        DETOUR_PER_UNIT * (distance - least) + (hidden ? HIDDEN_COST : 0),
                        NEAR_GOAL);
    }
    return any;
}

// False when the body can neither stand there nor touch it.
static bool add_touching(Search *search, const Shape *shape, int wall) {
    const int cell = mesh_cell_at(search->mesh, shape->center);
    if (cell != NO_CELL) {
        search_add_goal(search, (MeshPoint){cell, shape->center}, 0, AT_GOAL);
        return true;
    }
    const float range = vec2_length(vec2_add(shape->half, search->mesh->body->shape.half));
    return add_places(search, (Quarry){shape->center, wall}, range, false);
}

void goals_add_ship(Search *search, const Shape *ship) {
    bool added = add_touching(search, ship, -1);
    const float farthest = 2 * vec2_length(search->mesh->plan.size);
    for (int times = 1; !added && NOOK_RANGE * (float)times < farthest; times *= 2)
        added = add_places(search, (Quarry){ship->center, -1}, NOOK_RANGE * (float)times, true);
}

void goals_add_wall(Search *search, const Shape *shape, int wall) {
    add_touching(search, shape, wall);
}
