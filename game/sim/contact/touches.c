#include "sim/contact/touches.h"

#include <string.h>

#include "sim/state/scratch.h"

void touches_begin(World *world) {
    memset(world->scratch->touch_seen, 0, (size_t)world->touches.count * sizeof(bool));
}

bool touches_note(World *world, Touch touch, ContactPhase *phase) {
    bool *seen = world->scratch->touch_seen;
    int at = 0;
    while (at < world->touches.count &&
           memcmp(&world->touches.items[at], &touch, sizeof touch) != 0)
        at++;
    const bool known = at < world->touches.count;
    if (known ? seen[at] : at == world->touches.capacity)
        return false;
    if (!known)
        world->touches.items[world->touches.count++] = touch;
    seen[at] = true;
    *phase = known ? PHASE_STAY : PHASE_BEGIN;
    return true;
}

bool touches_take_ended(World *world, Touch *ended) {
    bool *seen = world->scratch->touch_seen;
    for (int i = world->touches.count - 1; i >= 0; i--) {
        if (!seen[i]) {
            const int last = --world->touches.count;
            *ended = world->touches.items[i];
            world->touches.items[i] = world->touches.items[last];
            seen[i] = seen[last];
            return true;
        }
    }
    return false;
}
