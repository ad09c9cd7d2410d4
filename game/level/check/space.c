#include "level/check/space_tree.h"

enum { FROM_START = -1 };

static Aabb common_part(Aabb a, Aabb b) {
    return (Aabb){{max_float(a.min.x, b.min.x), max_float(a.min.y, b.min.y)},
                  {min_float(a.max.x, b.max.x), min_float(a.max.y, b.max.y)}};
}

static bool free_somewhere(const FreeSpace *space, const SpaceNode *leaf, Aabb part) {
    return leaf->round < 0 || !zone_covers(&space->blockers[leaf->round].zone, part);
}

// Where a rounded corner and a zone share a leaf, halving tells whether the zone is free anywhere.
static bool free_in_zone(const FreeSpace *space, const SpaceNode *leaf, const Zone *zone,
                         Aabb part) {
    if (!zone_overlaps(zone, part) || !free_somewhere(space, leaf, part))
        return false;
    const Vec2 size = vec2_sub(part.max, part.min);
    if (leaf->round < 0 || zone_covers(zone, part) || max_float(size.x, size.y) < 1 ||
        !zone_overlaps(&space->blockers[leaf->round].zone, part))
        return true;
    Aabb low = part, high = part;
    if (size.x > size.y)
        low.max.x = high.min.x = part.min.x + size.x / 2;
    else
        low.max.y = high.min.y = part.min.y + size.y / 2;
    return free_in_zone(space, leaf, zone, low) || free_in_zone(space, leaf, zone, high);
}

static void watch_below(FreeSpace *space, int index, const Zone *zone, int id) {
    SpaceNode *node = &space->nodes.items[index];
    space->steps += 4;
    if (node->solid || !zone_overlaps(zone, node->box) || space_is_over_budget(space))
        return;
    if (node->children && !zone_covers(zone, node->box)) {
        watch_below(space, node->children, zone, id);
        watch_below(space, node->children + 1, zone, id);
    } else if (node->children || free_in_zone(space, node, zone, node->box)) {
        space_link(space, &node->watchers, id);
    }
}

void space_watch(FreeSpace *space, Zone zone, int id) {
    watch_below(space, 0, &zone, id);
}

static void flood_leaf(FreeSpace *space, int index) {
    LIST_PUSH(&space->frontier, index);
    for (; index >= 0 && !space->nodes.items[index].flooded;
         index = space->nodes.items[index].parent) {
        SpaceNode *node = &space->nodes.items[index];
        node->flooded = true;
        for (int link = node->watchers; link; link = space->links.items[link].next)
            LIST_PUSH(&space->met, space->links.items[link].value);
    }
}

// Floods the leaves below `index` that share a free stretch of edge with `area`.
static void spread(FreeSpace *space, int index, Aabb area, int from) {
    SpaceNode *node = &space->nodes.items[index];
    if (node->solid || !aabb_overlap(node->box, area))
        return;
    const Aabb edge = common_part(node->box, area);
    if (edge.min.x == edge.max.x && edge.min.y == edge.max.y)
        return;
    if (node->closed > 0) {
        if (from != FROM_START)
            space_link(space, &node->waiting, from);
    } else if (node->children) {
        spread(space, node->children, area, from);
        spread(space, node->children + 1, area, from);
    } else if (!node->flooded && free_somewhere(space, node, edge) &&
               (from == FROM_START || free_somewhere(space, &space->nodes.items[from], edge))) {
        flood_leaf(space, index);
    }
}

void space_enter(FreeSpace *space, Aabb area) {
    spread(space, 0, area, FROM_START);
}

void space_open(FreeSpace *space, int door) {
    const SpaceLink *links = space->links.items;
    for (int covered = space->door_nodes[door]; covered; covered = links[covered].next) {
        SpaceNode *node = &space->nodes.items[links[covered].value];
        if (--node->closed > 0)
            continue;
        for (int link = node->waiting; link; link = links[link].next)
            LIST_PUSH(&space->frontier, links[link].value);
    }
    space->door_nodes[door] = 0;
}

int space_flood(FreeSpace *space) {
    while (space->met.count == 0 && space->frontier.count > 0 && !space_is_over_budget(space)) {
        const int leaf = space->frontier.items[--space->frontier.count];
        space->steps += 20;
        spread(space, 0, space->nodes.items[leaf].box, leaf);
    }
    return space->met.count > 0 ? space->met.items[--space->met.count] : -1;
}

static bool flooded_below(const FreeSpace *space, int index, Aabb area, Vec2 from, Vec2 way) {
    const SpaceNode *node = &space->nodes.items[index];
    if (!node->flooded || !aabb_overlap(node->box, area))
        return false;
    const Vec2 half = vec2_scale(vec2_sub(node->box.max, node->box.min), 0.5f);
    const Vec2 offset = vec2_sub(vec2_add(node->box.min, half), from);
    if (fabsf(vec2_cross(way, offset)) > fabsf(way.x) * half.y + fabsf(way.y) * half.x)
        return false; // the box lies to one side of the line
    if (!node->children)
        return free_somewhere(space, node, common_part(node->box, area));
    return flooded_below(space, node->children, area, from, way) ||
           flooded_below(space, node->children + 1, area, from, way);
}

bool space_flooded_within(const FreeSpace *space, Aabb area) {
    return flooded_below(space, 0, area, area.min, vec2(0, 0));
}

bool space_flooded_along(const FreeSpace *space, Vec2 from, Vec2 to) {
    const Aabb area = {{min_float(from.x, to.x), min_float(from.y, to.y)},
                       {max_float(from.x, to.x), max_float(from.y, to.y)}};
    return flooded_below(space, 0, area, from, vec2_sub(to, from));
}
