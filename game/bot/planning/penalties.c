#include "bot/planning/penalties.h"

#include "bot/fixtures.h"
#include "sim/query.h"

// For each cell crossed, in world units of detour.
enum {
    PENALTY_BELT = 4,
    PENALTY_NEAR_CARGO = 20, // close enough to cargo to bump it
    PENALTY_CRUSHER = 40,
    PENALTY_BREAKABLE = 50,
    PENALTY_EXPLOSIVE = 110,
    PENALTY_FIXED_ENEMY = 150,
    PENALTY_IMMOVABLE = 600,
    PENALTY_NEEDED_CARGO = 1500,
};

#define CLEARANCE 2.0f

static void penalise_obstacle(const BotContext *context, const Obstacle *obstacle) {
    const World *world = context->world;
    const ObstacleDef *def = obstacle_def(world, obstacle);
    const Shape *shape = &obstacle->body.shape;
    const FixtureTraits *traits = obstacle_def_traits(def);
    if (traits->moving_wall) {
        const CrusherMotion crusher = crusher_motion_of(world, obstacle);
        const Shape lane = crusher_motion_lane(&crusher);
        nav_grid_add_penalty(context->grid, &lane, CLEARANCE, PENALTY_CRUSHER);
        // A short stroke leaves a part of the lane that never has room for the ship.
        const Shape covered =
            shape_rect(lane.center, vec2_sub(vec2_scale(crusher.home.half, 2), lane.half));
        if (min_float(covered.half.x, covered.half.y) > -SHIP_HALF)
            nav_grid_add_penalty(context->grid, &covered, CLEARANCE, PENALTY_IMMOVABLE);
    } else if (traits->carries) {
        const bool fast =
            world_object(world, obstacle->object)->speed > 0.8f * context->build->stats[STAT_SPEED];
        nav_grid_add_penalty(context->grid, shape, -SHIP_HALF,
                             fast ? PENALTY_CRUSHER : PENALTY_BELT);
    } else if (traits->trap) {
        nav_grid_add_penalty(context->grid, shape, CELL_SIZE, PENALTY_BREAKABLE);
    } else if (fixture_is_cargo(world, obstacle) && context->needs_cargo) {
        nav_grid_add_penalty(context->grid, shape, CLEARANCE, PENALTY_NEEDED_CARGO);
        nav_grid_add_penalty(context->grid, shape, CELL_SIZE - CLEARANCE, PENALTY_NEAR_CARGO);
    } else if (fixture_is_cargo(world, obstacle) || fixture_is_expendable(world, obstacle)) {
        nav_grid_add_penalty(context->grid, shape, CLEARANCE,
                             def->blast_radius > 0 ? PENALTY_EXPLOSIVE : PENALTY_BREAKABLE);
    }
}

void penalties_update(const BotContext *context) {
    const World *world = context->world;
    nav_grid_clear_penalties(context->grid);
    for (int slot = 0; slot < world->obstacles.count; slot++)
        if (world->obstacles.items[slot].alive)
            penalise_obstacle(context, &world->obstacles.items[slot]);
    for (int slot = 0; slot < world->enemies.count; slot++) {
        const Enemy *enemy = &world->enemies.items[slot];
        if (enemy_is_present(enemy) && enemy_def(world, enemy)->speed == 0)
            nav_grid_add_penalty(context->grid, &enemy->body.shape, CLEARANCE, PENALTY_FIXED_ENEMY);
    }
}
