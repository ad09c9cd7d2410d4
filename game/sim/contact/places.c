// Bodies against what lies on the floor: conveyors, pits, plates, pickups, areas and exits; and
// against the rings that sense them.
#include "sim/contact/handlers.h"
#include "sim/fixtures/fixtures.h"
#include "sim/fixtures/plate.h"
#include "sim/mission/census.h"
#include "sim/mission/outcome.h"
#include "sim/query.h"
#include "sim/ships/pickup.h"

// The body's centre must be over the fixture: hanging over the edge is not enough.
void body_on_floor(World *world, const Collision *collision) {
    const BodyRef entity = collider_ref(&collision->a);
    Obstacle *floor = &world->obstacles.items[collision->b.slot];
    if (collision->a.part > 0 || body_mass(world, entity) == 0)
        return;
    fixture_touches_body(world, floor, entity);
    if (!shape_contains(&collision->b.shape, collision->a.shape.center))
        return;
    fixture_in_air(world, floor, body_of(world, entity), body_mass(world, entity));
    fixture_under_body(world, floor, entity);
}

void flyer_over_floor(World *world, const Collision *collision) {
    const BodyRef flyer = collider_ref(&collision->a);
    if (collision->a.part == 0 && body_mass(world, flyer) > 0 &&
        shape_contains(&collision->b.shape, collision->a.shape.center))
        fixture_in_air(world, &world->obstacles.items[collision->b.slot], body_of(world, flyer),
                       body_mass(world, flyer));
}

// A level may count on a key or a named pickup, so those stay where they are.
void pickup_over_floor(World *world, const Collision *collision) {
    Pickup *pickup = &world->pickups.items[collision->a.slot];
    if (pickup->kind != PICKUP_KEY && world_object(world, pickup->object)->name == NO_NAME &&
        !pickup->gliding && shape_contains(&collision->b.shape, collision->a.shape.center))
        fixture_in_air(world, &world->obstacles.items[collision->b.slot], &pickup->body, 1);
}

void ship_passes_floor(World *world, const Collision *collision) {
    fixture_ship_passes(world, &world->obstacles.items[collision->b.slot], collision);
}

static bool has_weight(const World *world, BodyRef entity) {
    return entity.list != LIST_OBSTACLES || entity.slot >= world->obstacles.count ||
           obstacle_def_weight(obstacle_def(world, &world->obstacles.items[entity.slot])) !=
               WEIGHT_NONE;
}

void body_on_plate(World *world, const Collision *collision) {
    if (collision->phase != PHASE_STAY && collision->b.slot < world->obstacles.count &&
        has_weight(world, collider_ref(&collision->a)))
        plate_change_load(world, &world->obstacles.items[collision->b.slot],
                          collision->phase == PHASE_BEGIN ? 1 : -1);
}

void player_meets_pickup(World *world, const Collision *collision) {
    Pickup *pickup = &world->pickups.items[collision->b.slot];
    if (world_line_is_clear(world, BLOCKS_FLYERS, collision->met_at, collision->b.shape.center))
        pickup_take(world, pickup, collision->a.slot);
}

// The ship's centre must have been inside.
void player_in_zone(World *world, const Collision *collision) {
    const LevelObject *zone = world_object(world, collision->b.slot);
    if (!shape_raycast(collision->path.from, collision->path.to, &zone->shape, &(Hit){0}))
        return;
    if (zone->class == OBJECT_EXIT && world->progress.exit_open)
        outcome_win(world);
    else if (zone->class == OBJECT_AREA && zone->name != NO_NAME)
        census_note_ship_in(world, zone->name, collision->a.slot);
}

// Only a sleeper that sees its target, which is a ship or a core, has its ring tested.
void target_wakes_sleeper(World *world, const Collision *collision) {
    const BodyRef body = collider_ref(&collision->b);
    if (body.list == LIST_SHIPS ||
        obstacle_traits(world, &world->obstacles.items[body.slot])->objective == OBJECTIVE_DEFEND)
        world->enemies.items[collision->a.slot].asleep = false;
}

void player_trips_sensor(World *world, const Collision *collision) {
    if (world_line_is_clear(world, BLOCKS_SHOTS, collision->a.shape.center,
                            collision->b.shape.center))
        fixture_tripped(world, &world->obstacles.items[collision->a.slot]);
}
