// Bodies against what lies on the floor: conveyors, pits, plates, pickups, areas and exits.
#include "base/angle.h"
#include "sim/enemy.h"
#include "sim/fixtures.h"
#include "sim/goal.h"
#include "sim/obstacle.h"
#include "sim/pickup.h"
#include "sim/query.h"
#include "sim/rules/handlers.h"
#include "sim/scratch.h"

// It takes the body's centre: hanging over the edge is not enough.
void body_on_floor(World *world, const Meeting *meeting) {
    const Thing thing = member_thing(&meeting->a);
    const Obstacle *floor = &world->obstacles.items[meeting->b.slot];
    if (meeting->a.part > 0 || thing_mass(world, thing) == 0 ||
        !shape_contains(&meeting->b.shape, meeting->a.shape.center))
        return;
    if (obstacle_def(world, floor)->role == ROLE_CONVEYOR) {
        const LevelObject *belt = world_object(world, floor->object);
        thing_displace(world, thing, vec2_scale(angle_vector(belt->facing), belt->speed));
    } else if (thing.group == GROUP_OBSTACLE) {
        obstacle_fall(world, &world->obstacles.items[thing.slot]);
    } else if (thing.group == GROUP_ENEMY &&
               !enemy_def(world, &world->enemies.items[thing.slot])->boss) {
        enemy_fall(world, &world->enemies.items[thing.slot]);
    }
}

static bool has_weight(const World *world, const Member *member) {
    return member->group != GROUP_OBSTACLE || member->slot >= world->obstacles.count ||
           world->obstacles.items[member->slot].wall < 0;
}

void body_on_plate(World *world, const Meeting *meeting) {
    if (meeting->phase != PHASE_STAY && meeting->b.slot < world->obstacles.count &&
        has_weight(world, &meeting->a))
        plate_change_load(world, &world->obstacles.items[meeting->b.slot],
                          meeting->phase == PHASE_BEGIN ? 1 : -1);
}

void player_meets_pickup(World *world, const Meeting *meeting) {
    Pickup *pickup = &world->pickups.items[meeting->b.slot];
    if (world_line_is_clear(world, BLOCKS_FLYERS, meeting->a.shape.center, meeting->b.shape.center))
        pickup_take(world, pickup, meeting->a.slot);
}

void player_in_zone(World *world, const Meeting *meeting) {
    const LevelObject *zone = world_object(world, meeting->b.slot);
    if (!shape_contains(&zone->shape, meeting->a.shape.center))
        return;
    if (zone->class == OBJECT_EXIT && world->progress.exit_open)
        goal_win(world);
    else if (zone->class == OBJECT_AREA && zone->name != NO_NAME)
        world->scratch->entered[zone->name] = meeting->a.slot + 1;
}
