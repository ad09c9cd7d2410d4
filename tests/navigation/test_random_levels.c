#include "level/solver/space.h"
#include "navigation/trial.h"
#include "sim/mission/reachability.h"
#include "sim/navigation/level_mesh.h"
#include "support/twin.h"

enum { TILES = 20 }; // more than one sector each way

#define SIDE (TILES * TILE)

static Vec2 random_spot(Rng *rng) {
    const float x = rng_float(rng, 0, SIDE);
    return vec2(x, rng_float(rng, 0, SIDE));
}

static World *open_random_level(Rng *rng, Runner runner) {
    Text text = {0};
    trial_write_map(&text, TILES, TILES, vec2(SIDE / 2, SIDE / 2));
    trial_write_runner(&text, vec2(TILE, TILE));
    trial_write_clutter(&text, rng, SIDE - 2, rng_int(rng, 15, 80));
    return trial_open(&text, runner);
}

// Moves the body to where `room` fits as well. False when no such place turns up.
static bool place(Rng *rng, const World *world, Body *body, Shape room) {
    const WallFilter walls = world_walls(world, BLOCKS_WALKERS);
    room.half = vec2_add(room.half, vec2(2 * ORACLE_MARGIN, 2 * ORACLE_MARGIN));
    for (int attempt = 0; attempt < 100; attempt++) {
        room.center = body->previous = body->shape.center = random_spot(rng);
        if (!walls_overlap(&walls, &room) && !walls_overlap(&walls, &body->shape))
            return true;
    }
    return false;
}

// Seeing its target across a pit or through glass, it may go up to that edge.
static bool stays_or_waits(World *world, const Enemy *enemy) {
    const Vec2 start = enemy->body.shape.center;
    bool saw = false;
    for (int tick = 0; tick < 60; tick++) {
        trial_wait(world, 1);
        saw |= enemy->sees;
    }
    if (!saw)
        return vec2_is_zero(vec2_sub(enemy->body.shape.center, start));
    trial_wait(world, 900);
    return vec2_length(enemy->body.velocity) < 0.5f;
}

TEST(a_body_arrives_when_there_is_a_way_and_keeps_still_when_there_is_none) {
    int ways = 0, dead_ends = 0;
    for (int seed = 0; seed < 60 * EFFORT; seed++) {
        Rng rng = rng_seeded((uint64_t)seed);
        const Runner runner = trial_random_runner(&rng, 4, 36);
        World *world = open_random_level(&rng, runner);
        Enemy *enemy = &world->enemies.items[0];
        Body *ship = &world->players[0].body;
        if (!place(&rng, world, ship, runner.shape) ||
            !place(&rng, world, &enemy->body, runner.shape))
            continue;
        const uint32_t layers = runner.flies ? BLOCKS_FLYERS : BLOCKS_WALKERS;
        const Shape body = enemy->body.shape;
        if (oracle_connects(world, layers, body, ORACLE_MARGIN, ship->shape.center)) {
            ways++;
            ck_assert_msg(trial_run(world, 2000) >= 0, "seed %d: it never arrives", seed);
        } else if (!oracle_connects(world, layers, body, -ORACLE_MARGIN, ship->shape.center)) {
            dead_ends++;
            ck_assert_msg(stays_or_waits(world, enemy), "seed %d: it has no way, but goes", seed);
        }
    }
    ck_assert_int_ge(ways, 20);
    ck_assert_int_ge(dead_ends, 10);
}

static Space *space_as_check_has_it(const World *world, const Shape *ship) {
    Patch *patches = NEW_ARRAY(Patch, solids_count(world));
    for (int i = 0; i < solids_count(world); i++)
        patches[i] = (Patch){zone_blocking(&solids_list(world)[i].shape, ship), SOLID_PATCH, 0};
    Space *space = space_create(level_bounds(world->level), patches, solids_count(world));
    free(patches);
    return space;
}

static int region_at(Space *space, Vec2 point) {
    const int region = space_find(space, NULL, zone_near(point, 0.05f));
    ck_assert_int_ne(region, NO_REGION);
    return region;
}

TEST(play_and_check_agree_on_where_a_ship_can_go) {
    int answers[2] = {0};
    for (int seed = 0; seed < 100 * EFFORT; seed++) {
        Rng rng = rng_seeded((uint64_t)seed);
        World *world = open_random_level(&rng, (Runner){.shape = shape_circle(vec2(0, 0), 12)});
        Body *ship = &world->players[0].body, other = *ship;
        const Shape speck = shape_circle(vec2(0, 0), 1);
        if (!place(&rng, world, ship, speck))
            continue;
        Space *space = space_as_check_has_it(world, &ship->shape);
        for (int i = 0; i < 30 && place(&rng, world, &other, speck); i++) {
            const Vec2 to = other.shape.center;
            const bool expected = region_at(space, to) == region_at(space, ship->shape.center);
            answers[expected]++;
            ck_assert_msg(reachability_connects(world, ship->shape.center, to) == expected,
                          "seed %d: check says %d of %g, %g", seed, expected, to.x, to.y);
        }
        space_free(space);
    }
    ck_assert_int_ge(answers[false], 200);
    ck_assert_int_ge(answers[true], 200);
}

// The meshes of the original fill up with the cells of walls that have come and gone, and are
// cleared many times over. Those of each copy start empty.
TEST(what_the_meshes_hold_from_earlier_ticks_never_changes_play) {
    Rng rng = rng_seeded(7);
    Text text = {0};
    trial_write_map(&text, TILES, TILES, vec2(SIDE / 2, SIDE / 2));
    trial_write_clutter(&text, &rng, SIDE - 2, 16);
    text_add(&text, "chaser x=1 y=1\ngunner x=19 y=1\ndrone x=1 y=19\nswarmer x=19 y=19\n"
                    "turret x=5 y=10\ngate x=16 y=16 w=3 name=g\n[triggers]\n"
                    "on time 0.1 every 0.2: open g\non time 0.2 every 0.2: close g\n");
    World *world = trial_open(&text, (Runner){.shape = shape_circle(vec2(0, 0), 10)});
    for (int round = 0; round < 150; round++) {
        World *copy = world_create(world->level, &world->setup);
        world_copy(copy, world);
        const Command command = command_make(vec2_sub(random_spot(&rng), vec2(320, 320)), 0, 0);
        for (int tick = 0; tick < 17; tick++) {
            world_step(world, &command);
            world_step(copy, &command);
        }
        ck_assert(world_hash(copy) == world_hash(world));
        world_free(copy);
    }
}
