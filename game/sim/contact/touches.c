#include "sim/contact/touches.h"

#include <string.h>

// One for each of the world's touches.
typedef struct TouchFlags {
    bool seen; // in this tick
} TouchFlags;

void touches_create(World *world) {
    world->scratch.touches = NEW_ARRAY(TouchFlags, world->touches.capacity);
}

void touches_free(World *world) {
    free(world->scratch.touches);
}

void touches_begin(World *world) {
    memset(world->scratch.touches, 0, (size_t)world->touches.count * sizeof(TouchFlags));
}

bool touches_note(World *world, Touch touch, ContactPhase *phase) {
    TouchFlags *flags = world->scratch.touches;
    int at = 0;
    while (at < world->touches.count &&
           memcmp(&world->touches.items[at], &touch, sizeof touch) != 0)
        at++;
    const bool known = at < world->touches.count;
    if (known ? flags[at].seen : at == world->touches.capacity)
        return false;
    if (!known)
        world->touches.items[world->touches.count++] = touch;
    flags[at].seen = true;
    *phase = known ? PHASE_STAY : PHASE_BEGIN;
    return true;
}

bool touches_take_ended(World *world, Touch *ended) {
    TouchFlags *flags = world->scratch.touches;
    for (int i = world->touches.count - 1; i >= 0; i--) {
        if (!flags[i].seen) {
            const int last = --world->touches.count;
            *ended = world->touches.items[i];
            world->touches.items[i] = world->touches.items[last];
            flags[i] = flags[last];
            return true;
        }
    }
    return false;
}
