// The touches are a list in the world's state. For the length of a tick, a hash table indexes it.
#include "sim/contact/touches.h"

#include <string.h>

#include "sim/query.h"

#define SMALL_BODY 8.0f // across

enum { SPARE_TOUCHES = 1024, MOST_TOUCHES = 1 << 20, PER_BODY = 4, PER_PROJECTILE = 64 };

// Links are an index into the world's touches plus one, or 0.
typedef struct {
    int next;  // in the same bucket
    bool seen; // in this tick
} TouchLink;

typedef struct TouchIndex {
    int *buckets;
    TouchLink *links; // by touch
} TouchIndex;

// Room for every plate to be covered with small bodies.
int touches_capacity(const World *world) {
    const int bodies = world->enemies.capacity + world->obstacles.capacity;
    int capacity = SPARE_TOUCHES + PER_BODY * bodies + PER_PROJECTILE * world->projectiles.capacity;
    for (int i = 0; i < world->level->objects.count && capacity < MOST_TOUCHES; i++) {
        const LevelObject *object = world_object(world, i);
        if (object->class != OBJECT_OBSTACLE ||
            obstacle_def_traits(&world->defs->obstacles[object->kind])->contact != CONTACT_PRESSED)
            continue;
        const Vec2 across = vec2_scale(object->shape.half, 2 / SMALL_BODY);
        capacity += min_int(bodies, floor_int((across.x + 2) * (across.y + 2)));
    }
    return capacity;
}

void touches_create(World *world) {
    world->scratch.touches = NEW(TouchIndex);
    *world->scratch.touches = (TouchIndex){NEW_ARRAY(int, world->touches.capacity),
                                           NEW_ARRAY(TouchLink, world->touches.capacity)};
}

void touches_free(World *world) {
    free(world->scratch.touches->buckets);
    free(world->scratch.touches->links);
    free(world->scratch.touches);
}

static int *bucket_of(const World *world, Touch touch) {
    const uint32_t mixed =
        (uint32_t)touch.a.slot * 0x9e3779b1u + (uint32_t)touch.b.slot * 0x85ebca6bu;
    return &world->scratch.touches->buckets[mixed % (uint32_t)world->touches.capacity];
}

static void link_touch(World *world, int at) {
    int *bucket = bucket_of(world, world->touches.items[at]);
    world->scratch.touches->links[at] = (TouchLink){.next = *bucket};
    *bucket = at + 1;
}

void touches_begin_tick(World *world) {
    for (int i = 0; i < world->touches.count; i++)
        link_touch(world, i);
}

void touches_end_tick(World *world) {
    int kept = 0;
    for (int i = 0; i < world->touches.count; i++) {
        *bucket_of(world, world->touches.items[i]) = 0;
        if (world->scratch.touches->links[i].seen)
            world->touches.items[kept++] = world->touches.items[i];
    }
    world->touches.count = kept;
}

// -1 when it is not in the list.
static int find_touch(const World *world, Touch touch) {
    int at = *bucket_of(world, touch) - 1;
    while (at >= 0 && memcmp(&world->touches.items[at], &touch, sizeof touch) != 0)
        at = world->scratch.touches->links[at].next - 1;
    return at;
}

bool touches_note(World *world, Touch touch, ContactPhase *phase) {
    int at = find_touch(world, touch);
    *phase = at < 0 ? PHASE_BEGIN : PHASE_STAY;
    if (at < 0) {
        if (world->touches.count == world->touches.capacity)
            return false;
        at = world->touches.count++;
        world->touches.items[at] = touch;
        link_touch(world, at);
    }
    TouchLink *link = &world->scratch.touches->links[at];
    const bool first = !link->seen;
    link->seen = true;
    return first;
}

bool touches_next_ended(const World *world, TouchId rule, int *from, Touch *ended) {
    while (*from < world->touches.count) {
        const int at = (*from)++;
        *ended = world->touches.items[at];
        if (ended->rule == (int)rule && !world->scratch.touches->links[at].seen)
            return true;
    }
    return false;
}
