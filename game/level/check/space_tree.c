#include "level/check/space_tree.h"

// Where two rounded corners cross, cutting stops at this size, in world units.
static const float SMALLEST_CELL = 0.25f;

bool space_is_over_budget(const FreeSpace *space) {
    return space->nodes.count > SPACE_MAX_NODES || space->links.count > SPACE_MAX_LINKS ||
           space->steps > SPACE_MAX_STEPS;
}

void space_link(FreeSpace *space, int *chain, int value) {
    LIST_PUSH(&space->links, (SpaceLink){value, *chain});
    *chain = space->links.count - 1;
}

static float along(Vec2 v, bool vertical) {
    return vertical ? v.y : v.x;
}

// Finds the line nearest to the box's middle among the blockers' edges. A round one is cut through
// its centre instead, which leaves it one corner in each piece.
static bool find_cut(const FreeSpace *space, const int *blockers, int count, Aabb box,
                     bool vertical, float *cut) {
    const float low = along(box.min, vertical), high = along(box.max, vertical);
    const float middle = (low + high) / 2;
    float nearest = INFINITY;
    for (int i = 0; i < count; i++) {
        const Zone *zone = &space->blockers[blockers[i]].zone;
        float lines[] = {along(zone->core.min, vertical), along(zone->core.max, vertical)};
        if (zone->radius > 0)
            lines[0] = lines[1] = (lines[0] + lines[1]) / 2;
        for (int j = 0; j < COUNT_OF(lines); j++) {
            if (lines[j] > low && lines[j] < high && fabsf(lines[j] - middle) < nearest) {
                nearest = fabsf(lines[j] - middle);
                *cut = lines[j];
            }
        }
    }
    return nearest < INFINITY;
}

static bool choose_cut(const FreeSpace *space, const int *blockers, int count, Aabb box,
                       bool *vertical, float *cut) {
    const Vec2 size = vec2_sub(box.max, box.min);
    const bool tall = size.y > size.x;
    for (int attempt = 0; attempt < 2; attempt++) {
        *vertical = tall != (attempt == 1);
        if (find_cut(space, blockers, count, box, *vertical, cut))
            return true;
    }
    *vertical = tall;
    *cut = along(vec2_lerp(box.min, box.max, 0.5f), tall);
    return count > 1 && along(size, tall) > SMALLEST_CELL;
}

// Pushes those of the stack's blockers from `first` on that cut into the node. False when it is
// solid.
static bool filter_blockers(FreeSpace *space, int index, IndexStack *stack, int first) {
    SpaceNode *node = &space->nodes.items[index];
    const int end = stack->count;
    space->steps += end - first;
    for (int i = first; i < end; i++) {
        const int id = stack->items[i];
        const Blocker *blocker = &space->blockers[id];
        if (!zone_overlaps(&blocker->zone, node->box))
            continue;
        if (!zone_covers(&blocker->zone, node->box)) {
            LIST_PUSH(stack, id);
        } else if (blocker->door == NO_DOOR) {
            return false;
        } else {
            node->closed++;
            space_link(space, &space->door_nodes[blocker->door], index);
        }
    }
    return true;
}

static void build(FreeSpace *space, int index, IndexStack *stack, int first) {
    const int own = stack->count;
    const Aabb box = space->nodes.items[index].box;
    const bool solid = space_is_over_budget(space) || !filter_blockers(space, index, stack, first);
    space->nodes.items[index].solid = solid;
    const int count = solid ? 0 : stack->count - own;
    bool vertical = false;
    float cut = 0;
    if (count > 0 && choose_cut(space, &stack->items[own], count, box, &vertical, &cut)) {
        SpaceNode low = {.box = box, .parent = index, .round = -1}, high = low;
        *(vertical ? &low.box.max.y : &low.box.max.x) = cut;
        *(vertical ? &high.box.min.y : &high.box.min.x) = cut;
        const int children = space->nodes.items[index].children = space->nodes.count;
        LIST_PUSH(&space->nodes, low);
        LIST_PUSH(&space->nodes, high);
        build(space, children, stack, own);
        build(space, children + 1, stack, own);
    } else if (count > 0) {
        space->nodes.items[index].round = stack->items[own];
    }
    stack->count = own;
}

FreeSpace *space_create(Aabb bounds, const Blocker *blockers, int count, int door_count) {
    FreeSpace *space = NEW(FreeSpace);
    space->blockers = NEW_ARRAY(Blocker, count);
    space->door_nodes = NEW_ARRAY(int, door_count);
    IndexStack stack = {0};
    for (int i = 0; i < count; i++) {
        space->blockers[i] = blockers[i];
        if (blockers[i].door != NO_DOOR) // a leaf's rounded corner cannot open
            space->blockers[i].zone = (Zone){zone_bounds(&blockers[i].zone), 0};
        LIST_PUSH(&stack, i);
    }
    LIST_PUSH(&space->links, (SpaceLink){0});
    LIST_PUSH(&space->nodes, (SpaceNode){.box = bounds, .parent = -1, .round = -1});
    build(space, 0, &stack, 0);
    free(stack.items);
    return space;
}

void space_free(FreeSpace *space) {
    free(space->blockers);
    free(space->nodes.items);
    free(space->links.items);
    free(space->door_nodes);
    free(space->frontier.items);
    free(space->met.items);
    free(space);
}
