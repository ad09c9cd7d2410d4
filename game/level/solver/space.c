// Builds the k-d tree of a Space.
#include "level/solver/space.h"

// Where two rounded corners cross, cutting stops at this size, in world units.
static const float SMALLEST_CELL = 0.25f;

enum { MAX_NODES = 2000000, MAX_LINKS = 2000000, MAX_STEPS = 50000000 };

typedef LIST(int) IndexStack;

static float along(Vec2 v, bool vertical) {
    return vertical ? v.y : v.x;
}

// Finds the line nearest to the box's middle among the patches' edges. A round one is cut through
// its centre instead, which leaves it one corner in each piece.
static bool find_cut(const Space *space, const int *patches, int count, Aabb box, bool vertical,
                     float *cut) {
    const float low = along(box.min, vertical), high = along(box.max, vertical);
    const float middle = (low + high) / 2;
    float nearest = INFINITY;
    for (int i = 0; i < count; i++) {
        const Zone *zone = &space->patches[patches[i]].zone;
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

static bool choose_cut(const Space *space, const int *patches, int count, Aabb box, bool *vertical,
                       float *cut) {
    const Vec2 size = vec2_sub(box.max, box.min);
    const bool tall = size.y > size.x;
    for (int attempt = 0; attempt < 2; attempt++) {
        *vertical = tall != (attempt == 1);
        if (find_cut(space, patches, count, box, *vertical, cut))
            return true;
    }
    *vertical = tall;
    *cut = along(vec2_lerp(box.min, box.max, 0.5f), tall);
    return count > 1 && along(size, tall) > SMALLEST_CELL;
}

// Pushes those of the stack's patches from `first` on that cut into the node, and marks it with
// those that cover it. False when it is solid.
static bool filter_patches(Space *space, SpaceNode *node, IndexStack *stack, int first) {
    const int end = stack->count;
    space->steps += end - first;
    for (int i = first; i < end; i++) {
        const int id = stack->items[i];
        const Patch *patch = &space->patches[id];
        if (!zone_overlaps(&patch->zone, node->box))
            continue;
        if (!zone_covers(&patch->zone, node->box)) {
            LIST_PUSH(stack, id);
        } else if (patch->mark == SOLID_PATCH) {
            return false;
        } else {
            const Hash key = space->links.items[node->marks].key + patch->key;
            LIST_PUSH(&space->links, (MarkLink){patch->mark, node->marks, key});
            node->marks = space->links.count - 1;
        }
    }
    return true;
}

static void build(Space *space, int index, IndexStack *stack, int first) {
    space->over_budget |= space->nodes.count > MAX_NODES || space->links.count > MAX_LINKS ||
                          space->steps > MAX_STEPS;
    const int own = stack->count;
    SpaceNode *node = &space->nodes.items[index];
    if (space->over_budget || !filter_patches(space, node, stack, first)) {
        stack->count = own;
        return;
    }
    const int count = stack->count - own;
    bool vertical = false;
    float cut = 0;
    if (count > 0 && choose_cut(space, &stack->items[own], count, node->box, &vertical, &cut)) {
        SpaceNode low = *node, high = *node;
        *(vertical ? &low.box.max.y : &low.box.max.x) = cut;
        *(vertical ? &high.box.min.y : &high.box.min.x) = cut;
        const int children = node->children = space->nodes.count;
        LIST_PUSH(&space->nodes, low);
        LIST_PUSH(&space->nodes, high);
        build(space, children, stack, own);
        build(space, children + 1, stack, own);
    } else {
        node->round = count > 0 ? stack->items[own] : -1;
        node->region = 0; // it is free, and space_join numbers it
    }
    stack->count = own;
}

Space *space_create(Aabb bounds, const Patch *patches, int count) {
    Space *space = NEW(Space);
    space->patches = NEW_ARRAY(Patch, count);
    IndexStack stack = {0};
    for (int i = 0; i < count; i++) {
        space->patches[i] = patches[i];
        if (patches[i].mark != SOLID_PATCH) // a leaf's rounded corner cannot open
            space->patches[i].zone = (Zone){zone_bounds(&patches[i].zone), 0};
        LIST_PUSH(&stack, i);
    }
    LIST_PUSH(&space->links, (MarkLink){0});
    const SpaceNode root = {.box = bounds, .round = -1, .region = NO_REGION};
    LIST_PUSH(&space->nodes, root);
    build(space, 0, &stack, 0);
    free(stack.items);
    if (space->over_budget) {
        space->nodes.items[0] = root;
        space->nodes.count = 1;
    }
    space_join(space);
    space->steps = 0;
    return space;
}

void space_free(Space *space) {
    free(space->patches);
    free(space->nodes.items);
    free(space->links.items);
    free(space->first_neighbour);
    free(space->neighbours);
    free(space->regions.items);
    free(space->borders.items);
    free(space);
}
