#include "sim/ships/drops.h"

#include "sim/navigation/level_mesh.h"
#include "sim/query.h"

#define WITHIN_HULL 8.0f // a ship can take a drop that lies this near to its centre on each axis
#define RESTING_SPEED 0.5f
#define GLIDE_ACCELERATION 0.25f
#define GLIDE_SPEED 9.0f

typedef struct Drops {
    Search search;
    int check_ticks;
} Drops;

void drops_create(World *world) {
    Drops *drops = world->scratch.drops = NEW(Drops);
    drops->search = level_search_for_ships(world);
    drops->check_ticks = level_mesh_period(&drops->search.mesh->plan);
}

void drops_free(World *world) {
    search_free(&world->scratch.drops->search);
    free(world->scratch.drops);
}

static void search_from_ships(const World *world, Search *search) {
    search_begin(search, SHIP_BODY, world_walls(world, BLOCKS_WALKERS).absent);
    for (int i = 0; i < world->setup.player_count; i++)
        if (player_is_up(&world->players[i]))
            search_add_goal(search, mesh_locate(search->mesh, world->players[i].body.shape.center),
                            0, AT_GOAL);
}

static bool is_resting_drop(const Pickup *pickup) {
    return pickup->alive && pickup->object == NO_OBJECT && !pickup->gliding &&
           vec2_length_squared(pickup->body.velocity) < RESTING_SPEED * RESTING_SPEED;
}

static void check_drops(World *world, Search *search) {
    bool begun = false;
    for (int i = 0; i < world->pickups.count; i++) {
        Pickup *pickup = &world->pickups.items[i];
        if (!is_resting_drop(pickup))
            continue;
        if (!begun)
            search_from_ships(world, search);
        begun = true;
        const Vec2 position = pickup->body.shape.center;
        Vec2 landing;
        // A search that ran out of memory proves nothing.
        if (!search_reaches_area(search, aabb_grown(aabb_of_point(position), WITHIN_HULL)) &&
            search_nearest_reached(search, position, &landing) && !search->mesh->pool.overflowed) {
            pickup->gliding = true;
            pickup->landing = landing;
        }
    }
    if (begun && mesh_must_repeat(search->mesh))
        check_drops(world, search);
}

void drops_update(World *world) {
    Drops *drops = world->scratch.drops;
    if (world->progress.tick % drops->check_ticks == 0)
        check_drops(world, &drops->search);
}

// It gathers speed, and brakes so as to stop on the spot.
bool drop_glide(Pickup *pickup) {
    if (!pickup->gliding)
        return false;
    Body *body = &pickup->body;
    const Vec2 offset = vec2_sub(pickup->landing, body->shape.center);
    const float distance = vec2_length(offset);
    const float speed = min_float(vec2_length(body->velocity) + GLIDE_ACCELERATION,
                                  min_float(GLIDE_SPEED, sqrtf(GLIDE_ACCELERATION * distance)));
    pickup->gliding = distance > speed;
    body->velocity = pickup->gliding ? vec2_scale(offset, speed / distance) : vec2(0, 0);
    body->shape.center =
        pickup->gliding ? vec2_add(body->shape.center, body->velocity) : pickup->landing;
    return true;
}
