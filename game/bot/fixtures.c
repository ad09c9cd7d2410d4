#include "bot/fixtures.h"

#include <string.h>

#include "sim/query.h"

bool fixture_is_expendable(const World *world, const Obstacle *obstacle) {
    return obstacle->max_hp > 0 && obstacle_traits(world, obstacle)->objective != OBJECTIVE_DEFEND;
}

bool fixture_is_cargo(const World *world, const Obstacle *obstacle) {
    return obstacle->alive && obstacle_def_weight(obstacle_def(world, obstacle)) == WEIGHT_CARGO;
}

bool fixture_needs_weight(const World *world, const Obstacle *obstacle) {
    return obstacle->alive && obstacle_traits(world, obstacle)->contact == CONTACT_PRESSED &&
           world_object(world, obstacle->object)->hold;
}

static bool lies_on(const Body *body, const Obstacle *plate) {
    Contact contact;
    return shape_collide(&body->shape, &plate->body.shape, &contact);
}

bool fixture_is_weighted(const World *world, const Obstacle *plate) {
    for (int slot = 0; plate->active && slot < world->obstacles.count; slot++) {
        const Obstacle *cargo = &world->obstacles.items[slot];
        if (cargo->alive && fixture_is_cargo(world, cargo) && lies_on(&cargo->body, plate))
            return true;
    }
    for (int slot = 0; plate->active && slot < world->enemies.count; slot++) {
        const Enemy *enemy = &world->enemies.items[slot];
        if (enemy->alive && enemy_def(world, enemy)->speed == 0 && lies_on(&enemy->body, plate))
            return true;
    }
    return false;
}

bool fixture_is_on_plate(const World *world, const Obstacle *cargo) {
    for (int slot = 0; slot < world->obstacles.count; slot++) {
        const Obstacle *plate = &world->obstacles.items[slot];
        if (plate->active && fixture_needs_weight(world, plate) && lies_on(&cargo->body, plate))
            return true;
    }
    return false;
}

void fixtures_find_transient_gates(const World *world, bool *transient) {
    memset(transient, 0, (size_t)world->level->names.count * sizeof *transient);
    for (int slot = 0; slot < world->obstacles.count; slot++) {
        const Obstacle *plate = &world->obstacles.items[slot];
        const int name = world_object(world, plate->object)->opens;
        if (name != NO_NAME && !transient[name] && plate->active &&
            fixture_needs_weight(world, plate))
            transient[name] = !fixture_is_weighted(world, plate);
    }
}

bool fixture_is_passable(const World *world, const Obstacle *obstacle, const Shape *ship,
                         const bool *transient) {
    if (!obstacle->alive)
        return true;
    Contact contact;
    if (obstacle->active && shape_collide(ship, &obstacle->body.shape, &contact) &&
        contact.depth > 0)
        return true;
    if (obstacle_traits(world, obstacle)->takes_key)
        return obstacle->active ||
               (world->progress.keys >> world_object(world, obstacle->object)->color & 1);
    const int name = world_object(world, obstacle->object)->name;
    return obstacle_is_open(world, obstacle) && !obstacle->closing &&
           (name == NO_NAME || !transient[name]);
}

bool fixture_is_needed_cargo(const World *world, const Obstacle *obstacle, bool level_needs_cargo) {
    return level_needs_cargo && fixture_is_cargo(world, obstacle);
}

float fixture_blast_radius(const World *world, const Obstacle *obstacle) {
    const ObstacleDef *def = obstacle_def(world, obstacle);
    return obstacle_def_traits(def)->blast_spares_ships ? 0 : def->blast_radius;
}

const Obstacle *fixture_nearest_core(const World *world, Vec2 position) {
    if (world->level->goal != GOAL_DEFEND || world->progress.exit_open)
        return NULL;
    const Obstacle *nearest = NULL;
    float least = INFINITY;
    for (int slot = 0; slot < world->obstacles.count; slot++) {
        const Obstacle *core = &world->obstacles.items[slot];
        const float distance = vec2_distance(core->body.shape.center, position);
        if (core->alive && obstacle_traits(world, core)->objective == OBJECTIVE_DEFEND &&
            distance < least) {
            nearest = core;
            least = distance;
        }
    }
    return nearest;
}

bool fixture_is_solid(const World *world, const Obstacle *obstacle) {
    const FixtureTraits *traits = obstacle_traits(world, obstacle);
    return (traits->contact == CONTACT_SOLID || (traits->blocks & BLOCKS_WALKERS)) &&
           !obstacle_is_open(world, obstacle);
}
