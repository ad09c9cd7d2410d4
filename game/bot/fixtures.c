#include "bot/fixtures.h"

#include <string.h>

#include "base/math/angle.h"
#include "bot/moving_walls.h"
#include "level/objects.h"
#include "sim/fixtures/door.h"
#include "sim/fixtures/teleporter.h"
#include "sim/query.h"

#define STANDING_SHARE 0.5f // of its speed, below which a friend counts as standing

bool fixture_is_expendable(const World *world, const Obstacle *obstacle) {
    const FixtureTraits *traits = obstacle_traits(world, obstacle);
    return obstacle->max_hp > 0 && traits->objective != OBJECTIVE_DEFEND && !traits->breaks_by_slam;
}

bool fixture_needs_breach(const World *world, const Obstacle *obstacle) {
    return obstacle->alive && obstacle_traits(world, obstacle)->breaks_by_slam;
}

bool fixture_is_parked(const World *world, const Obstacle *obstacle) {
    const FixtureTraits *traits = obstacle_traits(world, obstacle);
    return obstacle->alive && (traits->moving_wall || traits->follows_path) &&
           !wall_is_moving(world, obstacle);
}

Vec2 fixture_drift(const World *world, const Obstacle *obstacle) {
    const FixtureTraits *traits = obstacle_traits(world, obstacle);
    const LevelObject *object = world_object(world, obstacle->object);
    return (traits->carries || traits->blows) && !obstacle->stopped
               ? vec2_scale(angle_vector(object->facing), object->speed)
               : vec2(0, 0);
}

bool fixture_leads_to(const World *world, const Obstacle *pad, Vec2 *arrival, bool *one_way) {
    const LevelObject *to = pad->stopped ? NULL : teleporter_destination(world, pad);
    if (!to)
        return false;
    *arrival = to->shape.center;
    *one_way = to->to == NO_NAME || to->to != world_object(world, pad->object)->name;
    return true;
}

bool enemy_is_endless(const World *world, const Enemy *enemy) {
    const LevelObject *object = world_object(world, enemy->object);
    return object_traits(world->defs, object)->spawns && object->brood.total == 0;
}

bool fixture_opens_timed_gate(const World *world, const Obstacle *plate) {
    const int gate = world_object(world, plate->object)->opens;
    return gate != NO_NAME && doors_are_timed(world, gate);
}

bool fixture_is_cargo(const World *world, const Obstacle *obstacle) {
    return obstacle->alive && obstacle_def_weight(obstacle_def(world, obstacle)) == WEIGHT_CARGO;
}

bool enemy_is_cargo(const World *world, const Enemy *enemy) {
    const EnemyDef *def = enemy_def(world, enemy);
    return enemy_is_present(enemy) && def->speed == 0 && def->mass > 0 && def->mass < HEAVY_MASS &&
           def->touch_damage == 0;
}

int last_ship_hurt(const World *world) {
    int last = 0;
    for (int player = 1; player < world->setup.player_count; player++)
        if (world->players[player].blow.tick > world->players[last].blow.tick)
            last = player;
    return last;
}

int body_generation(const World *world, BodyRef body) {
    return body.list == LIST_ENEMIES ? world->enemies.items[body.slot].generation
                                     : world->obstacles.items[body.slot].generation;
}

bool fixture_needs_weight(const World *world, const Obstacle *obstacle) {
    return obstacle->alive && obstacle_traits(world, obstacle)->contact == CONTACT_PRESSED &&
           world_object(world, obstacle->object)->hold;
}

static bool lies_on(const Body *body, const Obstacle *plate) {
    Contact contact;
    return shape_collide(&body->shape, &plate->body.shape, &contact);
}

bool fixture_has_ship(const World *world, const Obstacle *obstacle, int except) {
    for (int player = 0; player < world->setup.player_count; player++)
        if (player != except && player_is_up(&world->players[player]) &&
            lies_on(&world->players[player].body, obstacle))
            return true;
    return false;
}

const Obstacle *fixture_cargo_on(const World *world, const Obstacle *plate) {
    for (int slot = 0; plate->active && slot < world->obstacles.count; slot++) {
        const Obstacle *cargo = &world->obstacles.items[slot];
        if (cargo->alive && fixture_is_cargo(world, cargo) && lies_on(&cargo->body, plate))
            return cargo;
    }
    return NULL;
}

bool fixture_is_weighted(const World *world, const Obstacle *plate, int player) {
    for (int other = 0; plate->active && other < world->setup.player_count; other++) {
        const Body *body = &world->players[other].body;
        if (other != player && other != world->progress.leader && lies_on(body, plate) &&
            player_is_up(&world->players[other]) &&
            vec2_distance(body->previous, body->shape.center) <
                STANDING_SHARE * ship_stat(world, other, STAT_SPEED))
            return true;
    }
    if (fixture_cargo_on(world, plate))
        return true;
    for (int slot = 0; plate->active && slot < world->enemies.count; slot++) {
        const Enemy *enemy = &world->enemies.items[slot];
        if (enemy->alive && enemy_def(world, enemy)->speed == 0 && lies_on(&enemy->body, plate))
            return true;
    }
    return false;
}

bool fixture_is_on_plate(const World *world, const Body *cargo) {
    for (int slot = 0; slot < world->obstacles.count; slot++) {
        const Obstacle *plate = &world->obstacles.items[slot];
        if (plate->active && fixture_needs_weight(world, plate) && lies_on(cargo, plate))
            return true;
    }
    return false;
}

void fixtures_find_transient_gates(const World *world, int player, bool *transient) {
    memset(transient, 0, (size_t)world->level->names.count * sizeof *transient);
    for (int slot = 0; slot < world->obstacles.count; slot++) {
        const Obstacle *plate = &world->obstacles.items[slot];
        const int name = world_object(world, plate->object)->opens;
        if (name != NO_NAME && !transient[name] && plate->active &&
            fixture_needs_weight(world, plate) && !fixture_opens_timed_gate(world, plate))
            transient[name] = !fixture_is_weighted(world, plate, player);
    }
}

// A gate that has been told to close may yet wait for a ship to come through.
static bool is_shutting(const World *world, const Obstacle *gate) {
    const Vec2 leader = world->players[world->progress.leader].body.shape.center;
    return gate->closing && !obstacle_traits(world, gate)->falls && !gate->awaits_ships &&
           vec2_dot(vec2_sub(leader, gate->body.shape.center), gate->inward) >= 0;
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
    return obstacle_is_open(world, obstacle) && !is_shutting(world, obstacle) &&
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
