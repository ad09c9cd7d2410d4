// What holds for every ship, whatever its trick.
#include "sim/contact/body.h"
#include "sim/flown.h"
#include "support/random_play.h"
#include "support/twin.h"

static const char *const SHIPS[] = {"tug", "hook", "mason", "comet"};

#define UPGRADED(lines) "upgrades = trial\n" SANDBOX lines "[upgrade trial]\n"

TEST(every_trick_sets_off_the_upgrades_of_a_dash) {
    static const char *const LEVELS[] = {
        UPGRADED("dummy x=6 y=5.5\n") "on dash: blast 8\n",
        UPGRADED("dummy x=6 y=5.5\n") "on dash_hit: blast 8\n",
        UPGRADED("dummy x=6 y=5.5\n") "on dash_end: blast 8\n",
        UPGRADED("wall x=6 y=1 w=1 h=9\n") "on dash_wall: blast 8\n"};
    for (int ship = 0; ship < COUNT_OF(SHIPS); ship++)
        for (int i = 0; i < COUNT_OF(LEVELS); i++) {
            Arena *arena = arena_flown(LEVELS[i], SHIPS[ship], NULL);
            arena_dash(arena, 0);
            ck_assert_msg(arena->events[EVENT_EXPLOSION] > 0, "%s, level %d", SHIPS[ship], i);
        }
}

TEST(one_press_kills_a_plated_enemy_by_a_wall_and_gives_the_dash_back) {
    for (int ship = 0; ship < COUNT_OF(SHIPS); ship++) {
        Arena *arena = arena_flown(YARD "dummy x=13.5 y=5.5 hp=7 plating=6\n"
                                        "wall x=15 y=1 w=1 h=9\n",
                                   SHIPS[ship], NULL);
        arena_hold_dash(arena, 1, 0);
        arena_await(arena, EVENT_SLAM_KILL, 40);
        ck_assert_msg(arena->ship->dash_charges == 1, "%s", SHIPS[ship]);
    }
}

static void assert_out_of_walls(const World *world, BodyRef entity, uint64_t seed) {
    if (!body_is_alive(world, entity) || body_mass(world, entity) == 0)
        return;
    const WallFilter walls = world_walls(world, BLOCKS_FLYERS);
    const Shape *shape = &body_view(world, entity)->shape;
    const Shape inner = shape_circle(shape->center, shape->half.x - 1);
    if (walls_overlap(&walls, &inner))
        ck_abort_msg("seed %d, tick %d: body %d of list %d is in a wall", (int)seed,
                     world->progress.tick, entity.slot, (int)entity.list);
}

static void play_at_random(uint64_t seed, const Defs *defs, int *events) {
    Text text = {0};
    random_play_level(seed, defs, &text);
    Setup setup = {.seed = seed, .player_count = COUNT_OF(SHIPS), .invulnerable = true};
    for (int i = 0; i < COUNT_OF(SHIPS); i++)
        snprintf(setup.loadouts[i].ship, NAME_SIZE, "%s", SHIPS[i]);
    World *world = arena_open_with(text.data, setup)->world;
    World *twin = world_create(world->level, &setup);
    Rng rng = rng_seeded(seed);
    Command commands[MAX_PLAYERS] = {0};
    for (int tick = 0; tick < 222; tick++) {
        if (tick % 37 == 0)
            world_copy(twin, world);
        for (int i = 0; i < COUNT_OF(SHIPS); i++)
            random_play_command(&rng, &commands[i]);
        world_step(world, commands);
        world_step(twin, commands);
        if (tick % 37 == 36)
            ck_assert_msg(world_hash(world) == world_hash(twin), "seed %d", (int)seed);
        for (int i = 0; i < COUNT_OF(SHIPS); i++)
            assert_out_of_walls(world, ship_ref(i), seed);
        for (int i = 0; i < world->enemies.count; i++)
            assert_out_of_walls(world, (BodyRef){LIST_ENEMIES, i}, seed);
        for (int i = 0; i < world->events.count; i++)
            events[world->events.items[i].type]++;
    }
    world_free(twin);
    text_free(&text);
}

TEST(four_ships_at_random_leave_nothing_in_a_wall_and_a_copy_plays_the_same) {
    const Defs *defs = arena_open(SANDBOX)->world->defs;
    int events[EVENT_TYPE_COUNT] = {0};
    for (uint64_t seed = 1; seed <= 2; seed++)
        play_at_random(seed, defs, events);
    ck_assert_int_gt(events[EVENT_HOOKED], 0);
    ck_assert_int_gt(events[EVENT_WALL_BUILT], 0);
    ck_assert_int_gt(events[EVENT_REBOUND], 0);
}
