// Joins the leaves of a Space into regions, and answers questions about them.
#include "level/solver/space.h"

typedef struct {
    int leaves[2];
} LeafPair;

typedef LIST(LeafPair) LeafPairs;

static bool is_solid(const SpaceNode *node) {
    return !node->children && node->region == NO_REGION;
}

static Aabb common_part(Aabb a, Aabb b) {
    return (Aabb){{max_float(a.min.x, b.min.x), max_float(a.min.y, b.min.y)},
                  {min_float(a.max.x, b.max.x), min_float(a.max.y, b.max.y)}};
}

Aabb space_portal(const Space *space, int leaf, int other) {
    return common_part(space->nodes.items[leaf].box, space->nodes.items[other].box);
}

static bool free_somewhere(const Space *space, const SpaceNode *leaf, Aabb part) {
    return leaf->round < 0 || !zone_covers(&space->patches[leaf->round].zone, part);
}

static float girth(const SpaceNode *node) {
    return node->box.max.x - node->box.min.x + node->box.max.y - node->box.min.y;
}

// Lists the free leaves below `a` and below `b` that share a free stretch of edge.
static void pair_up(const Space *space, int a, int b, LeafPairs *pairs) {
    const SpaceNode *first = &space->nodes.items[a], *second = &space->nodes.items[b];
    if (is_solid(first) || is_solid(second) || !aabb_overlap(first->box, second->box))
        return;
    const Aabb edge = common_part(first->box, second->box);
    if (edge.min.x == edge.max.x && edge.min.y == edge.max.y)
        return;
    if (first->children && (!second->children || girth(first) >= girth(second))) {
        pair_up(space, first->children, b, pairs);
        pair_up(space, first->children + 1, b, pairs);
    } else if (second->children) {
        pair_up(space, a, second->children, pairs);
        pair_up(space, a, second->children + 1, pairs);
    } else if (free_somewhere(space, first, edge) && free_somewhere(space, second, edge)) {
        LIST_PUSH(pairs, (LeafPair){{a, b}});
    }
}

static void find_neighbours(Space *space) {
    LeafPairs pairs = {0};
    for (int i = 0; i < space->nodes.count; i++)
        if (space->nodes.items[i].children)
            pair_up(space, space->nodes.items[i].children, space->nodes.items[i].children + 1,
                    &pairs);
    int *first = space->first_neighbour = NEW_ARRAY(int, space->nodes.count + 1);
    space->neighbours = NEW_ARRAY(int, 2 * pairs.count);
    for (int i = 0; i < 2 * pairs.count; i++)
        first[pairs.items[i / 2].leaves[i % 2]]++;
    for (int i = 0; i < space->nodes.count; i++)
        first[i + 1] += first[i];
    for (int i = 0; i < 2 * pairs.count; i++)
        space->neighbours[--first[pairs.items[i / 2].leaves[i % 2]]] =
            pairs.items[i / 2].leaves[1 - i % 2];
    free(pairs.items);
}

static Hash key_of(const Space *space, int leaf) {
    return space->links.items[space->nodes.items[leaf].marks].key;
}

// The middle of the leaf, unless its rounded corner covers that. The opposite corner is then free.
static Vec2 free_point(const Space *space, const SpaceNode *leaf) {
    const Vec2 middle = vec2_lerp(leaf->box.min, leaf->box.max, 0.5f);
    if (free_somewhere(space, leaf, aabb_of_point(middle)))
        return middle;
    const Aabb core = space->patches[leaf->round].zone.core;
    return vec2(2 * middle.x < core.min.x + core.max.x ? leaf->box.min.x : leaf->box.max.x,
                2 * middle.y < core.min.y + core.max.y ? leaf->box.min.y : leaf->box.max.y);
}

// Fills `order` with the free leaves, region by region, and returns how many there are.
static int find_regions(Space *space, int *order) {
    bool *seen = NEW_ARRAY(bool, space->nodes.count);
    int count = 0;
    for (int seed = 0; seed < space->nodes.count; seed++) {
        const SpaceNode *node = &space->nodes.items[seed];
        if (node->region == NO_REGION || seen[seed])
            continue;
        seen[seed] = true;
        order[count++] = seed;
        for (int at = count - 1; at < count; at++) {
            const int leaf = order[at];
            space->nodes.items[leaf].region = space->regions.count;
            for (int i = space->first_neighbour[leaf]; i < space->first_neighbour[leaf + 1]; i++) {
                const int next = space->neighbours[i];
                if (!seen[next] && key_of(space, next) == key_of(space, seed)) {
                    seen[next] = true;
                    order[count++] = next;
                }
            }
        }
        LIST_PUSH(&space->regions,
                  (Region){.marks = node->marks, .inside = free_point(space, node)});
    }
    free(seen);
    return count;
}

static void find_borders(Space *space, const int *order, int count) {
    int *met_from = NEW_ARRAY(int, space->regions.count); // a region plus one
    for (int at = 0; at < count; at++) {
        const int leaf = order[at], from = space->nodes.items[leaf].region;
        Region *region = &space->regions.items[from];
        if (region->border_count == 0)
            region->first_border = space->borders.count;
        for (int i = space->first_neighbour[leaf]; i < space->first_neighbour[leaf + 1]; i++) {
            const int to = space->nodes.items[space->neighbours[i]].region;
            if (to == from || met_from[to] == from + 1)
                continue;
            met_from[to] = from + 1;
            LIST_PUSH(&space->borders, (Border){.to = to});
            region->border_count++;
        }
    }
    free(met_from);
}

// Every border has a reverse, so listing the reverses region by region sorts each region's borders.
// A second pass over the sorted list gives the same order, with the right `back`.
static void sort_and_pair_borders(Space *space) {
    Border *sorted = NEW_ARRAY(Border, space->borders.count);
    int *filled = NEW_ARRAY(int, space->regions.count);
    for (int pass = 0; pass < 2; pass++) {
        for (int from = 0; from < space->regions.count; from++) {
            const Region *region = &space->regions.items[from];
            for (int i = 0; i < region->border_count; i++) {
                const int index = region->first_border + i, to = space->borders.items[index].to;
                sorted[space->regions.items[to].first_border + filled[to]++] =
                    (Border){from, index};
            }
        }
        for (int i = 0; i < space->borders.count; i++)
            space->borders.items[i] = sorted[i];
        for (int i = 0; i < space->regions.count; i++)
            filled[i] = 0;
    }
    free(sorted);
    free(filled);
}

void space_join(Space *space) {
    find_neighbours(space);
    int *order = NEW_ARRAY(int, space->nodes.count);
    find_borders(space, order, find_regions(space, order));
    sort_and_pair_borders(space);
    free(order);
}

// Where a rounded corner and a zone share a leaf, halving tells whether the zone is free anywhere.
static bool free_in_zone(const Space *space, const SpaceNode *leaf, const Zone *zone, Aabb part) {
    if (!zone_overlaps(zone, part) || !free_somewhere(space, leaf, part))
        return false;
    const Vec2 size = vec2_sub(part.max, part.min);
    if (leaf->round < 0 || zone_covers(zone, part) || max_float(size.x, size.y) < 1 ||
        !zone_overlaps(&space->patches[leaf->round].zone, part))
        return true;
    Aabb low = part, high = part;
    if (size.x > size.y)
        low.max.x = high.min.x = part.min.x + size.x / 2;
    else
        low.max.y = high.min.y = part.min.y + size.y / 2;
    return free_in_zone(space, leaf, zone, low) || free_in_zone(space, leaf, zone, high);
}

typedef struct {
    const RegionSet *set;
    Zone zone;
    int *leaves;
    int count, capacity;
} LeafQuery;

static void collect(Space *space, int index, LeafQuery *query) {
    const SpaceNode *node = &space->nodes.items[index];
    space->steps++;
    if (query->count == query->capacity || is_solid(node) ||
        !zone_overlaps(&query->zone, node->box))
        return;
    if (node->children) {
        collect(space, node->children, query);
        collect(space, node->children + 1, query);
    } else if ((!query->set || region_set_has(query->set, node->region)) &&
               free_in_zone(space, node, &query->zone, node->box)) {
        query->leaves[query->count++] = index;
    }
}

int space_find(Space *space, const RegionSet *set, Zone zone) {
    int leaf;
    LeafQuery query = {.set = set, .zone = zone, .leaves = &leaf, .capacity = 1};
    collect(space, 0, &query);
    return query.count > 0 ? space->nodes.items[leaf].region : NO_REGION;
}

int space_leaves_in(Space *space, Zone zone, int *leaves, int capacity) {
    LeafQuery query = {.zone = zone, .capacity = capacity};
    query.leaves = leaves;
    collect(space, 0, &query);
    return query.count;
}

static bool crosses_below(Space *space, const RegionSet *set, int index, Aabb area, Vec2 from,
                          Vec2 way) {
    const SpaceNode *node = &space->nodes.items[index];
    space->steps++;
    if (!aabb_overlap(node->box, area))
        return false;
    const Vec2 half = vec2_scale(vec2_sub(node->box.max, node->box.min), 0.5f);
    const Vec2 offset = vec2_sub(vec2_add(node->box.min, half), from);
    if (fabsf(vec2_cross(way, offset)) > fabsf(way.x) * half.y + fabsf(way.y) * half.x)
        return false; // the box lies to one side of the line
    if (!node->children)
        return region_set_has(set, node->region) &&
               free_somewhere(space, node, common_part(node->box, area));
    return crosses_below(space, set, node->children, area, from, way) ||
           crosses_below(space, set, node->children + 1, area, from, way);
}

bool space_crosses(Space *space, const RegionSet *set, Vec2 from, Vec2 to) {
    const Aabb area = aabb_union(aabb_of_point(from), aabb_of_point(to));
    return crosses_below(space, set, 0, area, from, vec2_sub(to, from));
}
