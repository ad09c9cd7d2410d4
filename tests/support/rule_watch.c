#include "support/rule_watch.h"

#include "sim/inside_solid.h"

#define MARGIN 0.05f

static Shape grown(Shape shape, float margin) {
    shape.half = vec2_add(shape.half, vec2(margin, margin));
    return shape;
}

static bool passed_over(const Body *body, const Shape *place) {
    const Shape start = shape_at(grown(body->shape, -MARGIN), body->previous);
    return shape_sweep(&start, vec2_sub(body->shape.center, body->previous), place, &(Hit){0});
}

// It lands after the rules have run.
static bool has_teleported(const Body *body) {
    return body->landing_radius > 0 && vec2_is_zero(vec2_sub(body->previous, body->shape.center));
}

// A ship that was fetched or revived in this tick was put there after the rules had run.
static bool has_flown(const World *world, int player) {
    for (int i = 0; i < world->events.count; i++)
        if (world->events.items[i].type == EVENT_PLAYER_REVIVED &&
            world->events.items[i].player == player)
            return false;
    return player_is_up(&world->players[player]) && !has_teleported(&world->players[player].body);
}

static bool is_plate_skipped(const World *world, const Obstacle *plate) {
    for (int i = 0; i < world->setup.player_count; i++)
        if (has_flown(world, i) && passed_over(&world->players[i].body, &plate->body.shape))
            return true;
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        if (enemy_is_present(enemy) && !enemy_def(world, enemy)->flies &&
            !has_teleported(&enemy->body) && passed_over(&enemy->body, &plate->body.shape))
            return true;
    }
    return false;
}

static bool is_key_skipped(const World *world, const Pickup *key) {
    for (int i = 0; i < world->setup.player_count; i++) {
        const Body *ship = &world->players[i].body;
        if (has_flown(world, i) && passed_over(ship, &key->body.shape) &&
            world_line_is_clear(world, BLOCKS_FLYERS, ship->previous, key->body.shape.center) &&
            world_line_is_clear(world, BLOCKS_FLYERS, ship->shape.center, key->body.shape.center))
            return true;
    }
    return false;
}

static const char *broken_promise(const World *world) {
    for (int i = 0; i < world->obstacles.count; i++) {
        const Obstacle *plate = &world->obstacles.items[i];
        if (plate->alive && obstacle_traits(world, plate)->contact == CONTACT_PRESSED &&
            !plate->active && is_plate_skipped(world, plate))
            return "a body passed over a plate that is up";
    }
    for (int i = 0; i < world->pickups.count; i++) {
        const Pickup *key = &world->pickups.items[i];
        if (key->alive && key->kind == PICKUP_KEY && key->age > 0 && is_key_skipped(world, key))
            return "a ship passed over a key and left it";
    }
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        if (enemy->alive && enemy->spawning == 1 &&
            solid_around(world, &enemy->body, enemy_def(world, enemy)->flies))
            return "an enemy appears inside a solid";
    }
    for (int i = 0; i < world->setup.player_count; i++) {
        const Blow *blow = &world->players[i].blow;
        const Shape struck = grown(blow->struck, MARGIN);
        if (blow->tick == world->progress.tick &&
            !shape_sweep(&blow->shape, blow->path, &struck, &(Hit){0}))
            return "a ship was hurt by what did not touch it";
    }
    return NULL;
}

bool rule_watch_check(const World *world, Text *fault) {
    const char *what = broken_promise(world);
    if (what)
        text_format(fault, "seed %llu, tick %d: %s", (unsigned long long)world->setup.seed,
                    world->progress.tick, what);
    return !what;
}
