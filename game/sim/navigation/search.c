#include "sim/navigation/search.h"

#define NARROW_COST 32.0f // a way that is this much longer is better than a narrow gap

Search search_create(const MeshPlan *plan) {
    Mesh *mesh = mesh_create(plan);
    return (Search){.mesh = mesh,
                    .trails = NEW_ARRAY(Trail, mesh->pool.cells.capacity),
                    .heap = NEW_ARRAY(HeapEntry, mesh->pool.cells.capacity)};
}

void search_free(Search *search) {
    mesh_free(search->mesh);
    free(search->trails);
    free(search->heap);
}

void search_begin(Search *search, int body, const bool *absent) {
    mesh_begin(search->mesh, body, absent);
    search->round++;
    search->heap_count = 0;
}

static void put(Search *search, int place, HeapEntry entry) {
    search->heap[place] = entry;
    search->trails[entry.cell].place = place;
}

static void rise(Search *search, int place, HeapEntry entry) {
    for (; place > 0 && search->heap[(place - 1) / 2].cost > entry.cost; place = (place - 1) / 2)
        put(search, place, search->heap[(place - 1) / 2]);
    put(search, place, entry);
}

// The hole sinks all the way before the last entry rises into it, which needs fewer branches.
static int take_cheapest(Search *search) {
    const HeapEntry *heap = search->heap;
    const int cheapest = heap[0].cell, count = --search->heap_count;
    int hole = 0;
    for (int child = 1; child < count; child = 2 * hole + 1) {
        child += heap[child + 1].cost < heap[child].cost;
        put(search, hole, heap[child]);
        hole = child;
    }
    if (hole < count)
        rise(search, hole, heap[count]);
    search->trails[cheapest].place = SETTLED;
    return cheapest;
}

static inline void offer(Search *search, MeshPoint entry, float cost, int from, int portal) {
    Trail *trail = &search->trails[entry.cell];
    const bool known = trail->round == search->round;
    if (known && trail->cost <= cost)
        return;
    const int place = known ? trail->place : search->heap_count++;
    *trail = (Trail){entry.at, cost, from, portal, place, search->round};
    rise(search, place, (HeapEntry){cost, entry.cell});
}

void search_add_goal(Search *search, MeshPoint goal, float cost, int arrival) {
    if (goal.cell != NO_CELL)
        offer(search, goal, cost, NO_CELL, arrival);
}

static void settle_next(Search *search) {
    const int index = take_cheapest(search);
    const Cell *cell = mesh_joined_cell(search->mesh, index);
    const Trail trail = search->trails[index];
    for (int i = cell->first_portal; i < cell->first_portal + cell->portal_count; i++) {
        const Portal *portal = &search->mesh->pool.portals.items[i];
        if (search_has_settled(search, portal->to))
            continue;
        const Vec2 entry = segment_nearest_point(portal->left, portal->right, trail.entry);
        const float step = vec2_distance(trail.entry, entry);
        const bool narrow = portal_is_narrow(portal) ||
                            (cell->thickness < NARROW_WIDTH && cell_is_lengthwise(cell, step));
        const float cost = trail.cost + step + (narrow ? NARROW_COST : 0);
        offer(search, (MeshPoint){portal->to, entry}, cost, index, i);
    }
}

bool search_reaches(Search *search, int cell) {
    if (cell == NO_CELL)
        return false;
    while (!search_has_settled(search, cell) && search->heap_count > 0)
        settle_next(search);
    return search_has_settled(search, cell);
}

void search_settle_below(Search *search, float cost) {
    while (search->heap_count > 0 && search->heap[0].cost < cost)
        settle_next(search);
}

// Once the search has ended, a sector that it never went into holds nothing of interest.
static CellCursor cells_worth_trying(const Search *search, Aabb area) {
    CellCursor cursor = cells_in(search->mesh, area);
    cursor.only_joined = search->heap_count == 0;
    return cursor;
}

bool search_reaches_area(Search *search, Aabb area) {
    const CellPool *pool = &search->mesh->pool;
    for (CellCursor at = cells_worth_trying(search, area); cells_next(search->mesh, &at);)
        if (cell_overlaps(pool, &pool->cells.items[at.cell], area) &&
            search_reaches(search, at.cell))
            return true;
    return false;
}

bool search_reaches_line(Search *search, Vec2 from, Vec2 motion) {
    const CellPool *pool = &search->mesh->pool;
    const Aabb area = aabb_union(aabb_of_point(from), aabb_of_point(vec2_add(from, motion)));
    for (CellCursor at = cells_worth_trying(search, area); cells_next(search->mesh, &at);) {
        const Stretch inside = cell_clip_line(pool, &pool->cells.items[at.cell], from, motion);
        if (inside.enter <= inside.leave && search_reaches(search, at.cell))
            return true;
    }
    return false;
}

bool search_nearest_reached(Search *search, Vec2 point, Vec2 *nearest) {
    const CellPool *pool = &search->mesh->pool;
    const float farthest = 2 * vec2_length(search->mesh->plan.size);
    search_settle_below(search, INFINITY);
    for (int doubling = 0; SECTOR_SIZE / 8 * (float)(1 << doubling) < farthest; doubling++) {
        const float range = SECTOR_SIZE / 4 * (float)(1 << doubling);
        const Aabb area = aabb_grown(aabb_of_point(point), range);
        float least = range;
        for (CellCursor at = cells_worth_trying(search, area); cells_next(search->mesh, &at);) {
            if (!search_has_settled(search, at.cell))
                continue;
            const Vec2 spot = cell_nearest_point(pool, &pool->cells.items[at.cell], point);
            if (vec2_distance(spot, point) < least) {
                least = vec2_distance(spot, point);
                *nearest = spot;
            }
        }
        if (least < range)
            return true;
    }
    return false;
}
