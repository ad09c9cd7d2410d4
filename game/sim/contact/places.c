// Bodies against what lies on the floor: conveyors, pits, plates, pickups, areas and exits.
#include "base/math/angle.h"
#include "sim/contact/handlers.h"
#include "sim/enemies/enemy.h"
#include "sim/fixtures/fixtures.h"
#include "sim/fixtures/obstacle.h"
#include "sim/mission/goal.h"
#include "sim/query.h"
#include "sim/ships/pickup.h"
#include "sim/state/scratch.h"

// It takes the body's centre: hanging over the edge is not enough.
void body_on_floor(World *world, const Collision *collision) {
    const BodyRef ref = collider_ref(&collision->a);
    const Obstacle *floor = &world->obstacles.items[collision->b.slot];
    if (collision->a.part > 0 || body_mass(world, ref) == 0 ||
        !shape_contains(&collision->b.shape, collision->a.shape.center))
        return;
    if (obstacle_def(world, floor)->role == ROLE_CONVEYOR) {
        const LevelObject *belt = world_object(world, floor->object);
        body_displace(world, ref, vec2_scale(angle_vector(belt->facing), belt->speed));
    } else if (ref.group == GROUP_OBSTACLE) {
        obstacle_fall(world, &world->obstacles.items[ref.slot]);
    } else if (ref.group == GROUP_ENEMY &&
               !enemy_def(world, &world->enemies.items[ref.slot])->boss) {
        enemy_fall(world, &world->enemies.items[ref.slot]);
    }
}

static bool has_weight(const World *world, const Collider *collider) {
    return collider->group != GROUP_OBSTACLE || collider->slot >= world->obstacles.count ||
           world->obstacles.items[collider->slot].wall < 0;
}

void body_on_plate(World *world, const Collision *collision) {
    if (collision->phase != PHASE_STAY && collision->b.slot < world->obstacles.count &&
        has_weight(world, &collision->a))
        plate_change_load(world, &world->obstacles.items[collision->b.slot],
                          collision->phase == PHASE_BEGIN ? 1 : -1);
}

void player_meets_pickup(World *world, const Collision *collision) {
    Pickup *pickup = &world->pickups.items[collision->b.slot];
    if (world_line_is_clear(world, BLOCKS_FLYERS, collision->a.shape.center,
                            collision->b.shape.center))
        pickup_take(world, pickup, collision->a.slot);
}

void player_in_zone(World *world, const Collision *collision) {
    const LevelObject *zone = world_object(world, collision->b.slot);
    if (!shape_contains(&zone->shape, collision->a.shape.center))
        return;
    if (zone->class == OBJECT_EXIT && world->progress.exit_open)
        goal_win(world);
    else if (zone->class == OBJECT_AREA && zone->name != NO_NAME)
        world->scratch->entered[zone->name] = collision->a.slot + 1;
}
