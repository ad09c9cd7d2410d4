#include "bot/planning/tolls.h"

#include "bot/fixtures.h"
#include "sim/query.h"

// For each cell crossed, in world units of detour.
enum {
    TOLL_BELT = 4,
    TOLL_BRUSHING = 20, // close enough to a load to knock it
    TOLL_CRUSHER = 40,
    TOLL_BREAKABLE = 50,
    TOLL_EXPLOSIVE = 110,
    TOLL_FIXED_ENEMY = 150,
    TOLL_IMMOVABLE = 600,
    TOLL_PRECIOUS = 1500,
};

#define CLEARANCE 2.0f

static void charge_obstacle(const Situation *now, const Obstacle *obstacle) {
    const World *world = now->world;
    const ObstacleDef *def = obstacle_def(world, obstacle);
    const Shape *shape = &obstacle->body.shape;
    const FixtureTraits *traits = obstacle_def_traits(def);
    if (traits->moving_wall) {
        const Press press = press_of(world, obstacle);
        const Shape lane = press_lane(&press);
        terrain_add_toll(now->terrain, &lane, CLEARANCE, TOLL_CRUSHER);
        // A short stroke leaves a part of the lane that never has room for the ship.
        const Shape covered =
            shape_rect(lane.center, vec2_sub(vec2_scale(press.home.half, 2), lane.half));
        if (min_float(covered.half.x, covered.half.y) > -SHIP_HALF)
            terrain_add_toll(now->terrain, &covered, CLEARANCE, TOLL_IMMOVABLE);
    } else if (traits->carries) {
        const bool torrent = world_object(world, obstacle->object)->speed > 0.8f * PLAYER_SPEED;
        terrain_add_toll(now->terrain, shape, -SHIP_HALF, torrent ? TOLL_CRUSHER : TOLL_BELT);
    } else if (traits->trap) {
        terrain_add_toll(now->terrain, shape, CELL_SIZE, TOLL_BREAKABLE);
    } else if (fixture_is_load(world, obstacle) && now->needs_loads) {
        terrain_add_toll(now->terrain, shape, CLEARANCE, TOLL_PRECIOUS);
        terrain_add_toll(now->terrain, shape, CELL_SIZE - CLEARANCE, TOLL_BRUSHING);
    } else if (fixture_is_load(world, obstacle) || fixture_is_expendable(world, obstacle)) {
        terrain_add_toll(now->terrain, shape, CLEARANCE,
                         def->blast_radius > 0 ? TOLL_EXPLOSIVE : TOLL_BREAKABLE);
    }
}

void tolls_charge(const Situation *now) {
    const World *world = now->world;
    terrain_clear_tolls(now->terrain);
    for (int slot = 0; slot < world->obstacles.count; slot++)
        if (world->obstacles.items[slot].alive)
            charge_obstacle(now, &world->obstacles.items[slot]);
    for (int slot = 0; slot < world->enemies.count; slot++) {
        const Enemy *enemy = &world->enemies.items[slot];
        if (enemy_is_present(enemy) && enemy_def(world, enemy)->speed == 0)
            terrain_add_toll(now->terrain, &enemy->body.shape, CLEARANCE, TOLL_FIXED_ENEMY);
    }
}
