// Whether a body is inside something solid, by plain loops that do not lean on the code under test.
#pragma once

#include "sim/query.h"

static inline bool is_deep_in(const Shape *shape, const Shape *solid) {
    Contact contact;
    return shape_collide(shape, solid, &contact) && contact.depth > 0.05f;
}

// The name of what the body is in, or NULL.
static inline const char *solid_around(const World *world, const Body *body, bool flies) {
    for (int i = 0; i < world->level->walls.count; i++)
        if (is_deep_in(&body->shape, &world->level->walls.items[i]))
            return "wall";
    for (int i = 0; i < world->obstacles.count; i++) {
        const Obstacle *other = &world->obstacles.items[i];
        const FixtureTraits *traits = obstacle_traits(world, other);
        const bool solid =
            flies ? traits->follows_path || (traits->blocks & BLOCKS_FLYERS)
                  : traits->contact == CONTACT_SOLID || (traits->blocks & BLOCKS_WALKERS);
        if (other->alive && solid && &other->body != body && !obstacle_is_open(world, other) &&
            is_deep_in(&body->shape, &other->body.shape))
            return obstacle_def(world, other)->name;
    }
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *other = &world->enemies.items[i];
        const EnemyDef *def = enemy_def(world, other);
        if (other->alive && def->mass == 0 && def->flies == flies && &other->body != body &&
            is_deep_in(&body->shape, &other->body.shape))
            return def->name;
    }
    return NULL;
}

#define assert_in_the_open(world, body)                                                            \
    do {                                                                                           \
        const char *solid = solid_around(world, body, false);                                      \
        ck_assert_msg(!solid, "it is inside a %s", solid);                                         \
    } while (0)
