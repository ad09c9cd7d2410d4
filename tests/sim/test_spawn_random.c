// In seeded levels that drop waves on top of everything, nothing appears inside a solid.
#include "sim/changed_defs.h"
#include "sim/inside_solid.h"
#include "support/random_play.h"
#include "support/twin.h"

static void add_at_random(Text *level, Rng *rng, const char *const *things, int count,
                          const char *more) {
    for (int i = 0; i < count; i++) {
        const float x = (float)rng_int(rng, 6 * 8, 22 * 8) / 8;
        const float y = (float)rng_int(rng, 12, 9 * 8) / 8;
        text_format(level, "%s x=%g y=%g %s\n", things[i], x, y, more);
    }
}

static Arena *open_clutter(uint64_t seed) {
    static const char *const solids[] = {"wall w=0.03125 h=3",
                                         "wall w=3 h=0.125",
                                         "wall w=1 h=1",
                                         "gate name=g w=1 h=3",
                                         "gate name=g w=3 h=1",
                                         "pit w=3 h=2",
                                         "pit",
                                         "pillar",
                                         "pillar r=1",
                                         "glass",
                                         "mirror",
                                         "crusher travel=3",
                                         "crusher travel=3 facing=270",
                                         "conveyor w=6 h=2 facing=180"};
    static const char *const arrivals[] = {"crate",          "crate w=2 h=1",
                                           "barrel",         "mine",
                                           "ammo",           "key",
                                           "chaser count=3", "turret count=2",
                                           "dozer",          "splitter count=2",
                                           "hive",           "miner",
                                           "drone count=2",  "swarmer count=5",
                                           "smelter"};
    Rng rng = rng_seeded(seed);
    Text level = {0};
    text_add(&level, "weapons = rocket, scatter\n" SANDBOX);
    add_at_random(&level, &rng, solids, COUNT_OF(solids), "");
    add_at_random(&level, &rng, arrivals, COUNT_OF(arrivals), "wave=w");
    text_add(&level, "[triggers]\non start every 4: spawn w\n"
                     "on time 1 every 3: open g\non time 2 every 3: close g\n");
    Arena *arena = arena_open_with(level.data, (Setup){.seed = seed,
                                                       .difficulty = (Difficulty)(seed % 3),
                                                       .player_count = 1 + (int)(seed % 4),
                                                       .invulnerable = true});
    text_free(&level);
    return arena;
}

static void assert_free(const World *world, const Body *body, bool flies, const char *name) {
    const char *solid = solid_around(world, body, flies);
    if (solid)
        ck_abort_msg("seed %d, tick %d: a %s appears in a %s at %g, %g", (int)world->setup.seed,
                     world->progress.tick, name, solid, body->shape.center.x, body->shape.center.y);
}

// Returns how many have just appeared, or will as the next tick begins.
static int check_arrivals(const World *world, const World *before) {
    int count = 0;
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        const EnemyDef *def = enemy_def(world, enemy);
        if (enemy->alive && enemy->spawning == 1 && ++count)
            assert_free(world, &enemy->body, def->flies, def->name);
    }
    for (int i = 0; i < world->obstacles.count; i++) {
        const Obstacle *obstacle = &world->obstacles.items[i];
        const bool is_new = i >= before->obstacles.count ||
                            obstacle->generation != before->obstacles.items[i].generation;
        // A laid mine has already had a tick of being pushed about.
        if (obstacle->alive && is_new && obstacle->object != NO_OBJECT && ++count)
            assert_free(world, &obstacle->body, false, obstacle_def(world, obstacle)->name);
    }
    for (int i = 0; i < world->pickups.count; i++) {
        const Pickup *pickup = &world->pickups.items[i];
        if (pickup->alive && pickup->age == 0 && pickup->object != NO_OBJECT && ++count)
            assert_free(world, &pickup->body, false, PICKUP_NAMES[pickup->kind]);
    }
    return count;
}

TEST(nothing_appears_inside_a_solid_and_a_restored_world_picks_the_same_spots) {
    EnemyDef *drone = changed_enemy("drone"); // a flyer that breaks into larger walkers
    drone->spawns = enemy_kind("charger");
    drone->death_spawns = 2;
    for (uint64_t seed = 1; seed <= 16; seed++) {
        World *world = open_clutter(seed)->world;
        World *copy = world_create(world->level, &world->setup);
        Rng rng = rng_seeded(seed);
        Command commands[MAX_PLAYERS] = {0};
        int arrivals = 0;
        for (int tick = 0; tick < 600; tick++) {
            for (int i = 0; i < world->setup.player_count; i++)
                random_play_command(&rng, &commands[i]);
            world_copy(copy, world);
            world_step(world, commands);
            arrivals += check_arrivals(world, copy);
            if (tick % 4 != 0)
                continue;
            world_step(copy, commands);
            if (world_hash(copy) != world_hash(world))
                ck_abort_msg("seed %d, tick %d: the copy differs", (int)seed, tick);
        }
        ck_assert_int_gt(arrivals, 40);
        world_free(copy);
    }
}
