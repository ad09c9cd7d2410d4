#include "sim/enemies/brood.h"

#include <string.h>

#include "sim/query.h"

typedef struct Broods {
    int *sizes; // by the parent's slot
    bool counted;
} Broods;

void broods_create(World *world) {
    world->scratch.broods = NEW(Broods);
    world->scratch.broods->sizes = NEW_ARRAY(int, world->enemies.capacity);
}

void broods_free(World *world) {
    free(world->scratch.broods->sizes);
    free(world->scratch.broods);
}

void broods_begin_tick(World *world) {
    world->scratch.broods->counted = false;
}

int brood_size(World *world, const Enemy *parent) {
    Broods *broods = world->scratch.broods;
    if (!broods->counted) {
        broods->counted = true;
        memset(broods->sizes, 0, (size_t)world->enemies.count * sizeof *broods->sizes);
        for (int i = 0; i < world->enemies.count; i++) {
            const Enemy *child = &world->enemies.items[i];
            if (child->alive && world_enemy(world, child->parent))
                broods->sizes[child->parent.slot]++;
        }
    }
    return broods->sizes[parent - world->enemies.items];
}

void brood_note_birth(World *world, const Enemy *parent) {
    if (world->scratch.broods->counted)
        world->scratch.broods->sizes[parent - world->enemies.items]++;
}
