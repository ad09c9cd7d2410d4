// The lists hold what a level can have alive, and what matters gets in even when one is full.
#include "sim/changed_defs.h"
#include "sim/enemies/enemy.h"
#include "sim/fixtures/obstacle.h"
#include "sim/fixtures/obstacle_lists.h"
#include "sim/mission/waves.h"
#include "sim/ships/pickup.h"
#include "sim/state/emit.h"
#include "support/test_size.h"

static const Setup HARDEST = {
    .seed = 1, .difficulty = DIFFICULTY_HARD, .player_count = MAX_PLAYERS, .invulnerable = true};

// An open floor with the ships in its middle.
static void add_floor(Text *level, const char *header, int side) {
    text_format(level, "%s\n[map]\n", header);
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++)
            text_format(level, "%c%s", x == side / 2 && y == side / 2 ? 'P' : '.',
                        x == side - 1 ? "\n" : "");
    text_add(level, "[objects]\n");
}

static Arena *open_and_free(Text *level, Setup setup) {
    Arena *arena = arena_open_with(level->data, setup);
    text_free(level);
    return arena;
}

// Warnings that never end, which cost a tick little.
static void fill_with_small_fry(World *world) {
    const int kind = defs_find_enemy(world->defs, "dummy");
    while (enemy_add(world, kind, vec2(700, 300), NO_OBJECT, 100000, PRIORITY_LOW))
        continue;
}

TEST(an_ordinary_level_keeps_small_lists) {
    const World *world = arena_open(ROOM "gunner x=9 y=3\nhive x=20 y=5\nminer x=15 y=3\n"
                                         "chaser x=9 y=8 wave=w count=9\n"
                                         "[triggers]\non time 5: spawn w\n")
                             ->world;
    ck_assert_int_lt(world->enemies.capacity, 900);
    ck_assert_int_lt(world->obstacles.capacity, 250);
    ck_assert_int_lt(world->pickups.capacity, 600);
    ck_assert_int_lt(world->enemy_bullets.capacity, 25000);
}

TEST(the_lists_hold_what_release_1_could_store_even_of_objects_that_never_come) {
    const World *world =
        arena_open(SANDBOX "chaser x=9 y=3 difficulty=hard\nchaser x=9 y=5 wave=never\n"
                           "crate x=9 y=7 difficulty=hard\nammo x=9 y=9 difficulty=hard\n")
            ->world;
    ck_assert_int_ge(world->enemies.capacity, 2 + 768);
    ck_assert_int_ge(world->obstacles.capacity, 1 + 192);
    ck_assert_int_ge(world->pickups.capacity, 1 + 384);
    ck_assert_int_ge(world->hazards.capacity, 128);
    ck_assert_int_ge(world->projectiles.capacity, 64);
    ck_assert_int_ge(world->player_bullets.capacity, 4096);
    ck_assert_int_ge(world->enemy_bullets.capacity, 24576);
}

TEST(every_copy_of_a_large_growing_wave_comes_for_a_party) {
    Text level = {0};
    add_floor(&level, "goal = none", 100);
    for (int i = 0; i < 200; i++)
        text_format(&level, "dummy x=%d y=%d wave=w count=2 grow=5\n", 3 + i % 20 * 5,
                    3 + i / 20 * 4);
    text_add(&level, "[triggers]\non start: spawn w\non time 0.1: spawn w\n");
    Arena *arena = open_and_free(&level, HARDEST);
    arena_wait(arena, 19 * STREAM_TICKS);
    ck_assert_int_eq(arena_count(arena, "dummy"), 200 * 2 * (2 + 7));
}

TEST(a_thousand_splitters_that_die_at_once_leave_all_their_children_and_scrap) {
    Text level = {0};
    add_floor(&level, "goal = none", 100);
    for (int i = 0; i < 1000; i++)
        text_format(&level, "splitter x=%d y=%d\n", 2 + i % 48 * 2, 2 + i / 48 * 2);
    Arena *arena = open_and_free(&level, HARDEST);
    for (int i = 0; i < 1000; i++)
        enemy_kill(arena->world, &arena->world->enemies.items[i], 0, true);
    ck_assert_int_eq(arena_count(arena, "splinter"), 4000);
    ck_assert_int_ge(arena->world->pickups.count, 3000);
}

// The spare room would hide a count that is too low, so this compares with the count itself.
static void assert_within_demand(const char *kind, int phase, const char *definitions) {
    Text level = {0};
    add_floor(&level, "goal = none", 90);
    text_format(&level, "%s x=51 y=45\n%s", kind, definitions);
    Arena *arena = open_and_free(&level, HARDEST);
    World *world = arena->world;
    const LevelObject *object = world_object(world, world->enemies.items[0].object);
    const Demand demand = demand_of_object(
        world->defs, object, NULL, (Conditions){DIFFICULTY_HARD, MAX_PLAYERS, .horizon = 3600});
    world->enemies.items[0].phase = phase;
    for (int tick = 0; tick < test_size(700, 2000); tick++) {
        arena_wait(arena, 1);
        const int counts[STOCK_COUNT] = {[STOCK_ENEMIES] = world->enemies.count,
                                         [STOCK_OBSTACLES] = world->obstacles.count,
                                         [STOCK_HAZARDS] = world->hazards.count,
                                         [STOCK_ENEMY_BULLETS] = world->enemy_bullets.count};
        for (Stock stock = 0; stock < STOCK_COUNT; stock++)
            if (counts[stock] > demand.amounts[stock])
                ck_abort_msg("%s: %d in list %d, counted %g", kind, counts[stock], (int)stock,
                             demand.amounts[stock]);
    }
}

TEST(no_shipped_enemy_puts_more_into_the_world_than_is_counted_for_it) {
    const Defs *defs = changed_defs();
    for (int kind = 0; kind < defs->enemy_count; kind++)
        assert_within_demand(defs->enemies[kind].name, defs->enemies[kind].boss ? 2 : 0, "");
}

TEST(nor_does_one_with_a_users_numbers) {
    static const char *const kinds[] = {"gunner", "turret", "drone", "shielder", "sprinkler",
                                        "mortar", "miner",  "hive",  "sniper"};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        char text[128];
        snprintf(text, sizeof text,
                 "[enemy own]\nlike = %s\nshots = 7\nreload = 0.15\nwindup = 0.07\n"
                 "shot_speed = 300\nlays = crate\n",
                 kinds[i]);
        assert_within_demand("own", 0, text);
    }
}

TEST(a_users_slow_weapons_never_run_out_of_slots) {
    Defs *defs = changed_defs();
    for (ShotType type = SHOT_BULLET; type <= SHOT_WAVE; type += SHOT_WAVE) {
        const int pellets = type == SHOT_BULLET ? 64 : 2;
        defs->weapons[0] = (WeaponDef){.name = "blaster",
                                       .type = type,
                                       .damage = 1,
                                       .reload = 1,
                                       .pellets = pellets,
                                       .speed = 1,
                                       .range = 200,
                                       .radius = 3};
        Arena *arena = arena_open(SANDBOX);
        arena_fire(arena, 100, 0);
        ck_assert_int_eq(arena->world->player_bullets.count + arena->world->projectiles.count,
                         100 * pellets);
    }
}

TEST(a_boss_and_what_the_goal_or_a_trigger_needs_come_on_time_into_a_full_list) {
    Arena *arena =
        arena_open("goal = destroy\n" ROOM "swarmer x=20 y=2 wave=tide count=50\n"
                   "turret x=20 y=5 wave=late target\ngunner x=15 y=2 wave=late name=guard\n"
                   "foreman x=15 y=7 wave=later\n[triggers]\non start every 1: spawn tide\n"
                   "on time 0.1: spawn late\non time 0.2: spawn later\n"
                   "on dead guard: stop tide\n");
    fill_with_small_fry(arena->world);
    arena_wait(arena, 14);
    ck_assert_int_eq(arena_count(arena, "swarmer"), 0);
    ck_assert_int_eq(arena_count(arena, "turret"), 1);
    ck_assert_int_eq(arena_count(arena, "gunner"), 1);
    ck_assert_int_eq(arena_count(arena, "foreman"), 1);
}

TEST(a_boss_does_not_wait_behind_enemies_that_the_goal_needs_either) {
    Arena *arena = arena_open("goal = clear\n" ROOM "chaser x=20 y=2\nforeman x=15 y=7 wave=w\n"
                              "[triggers]\non start: spawn w\n");
    const int chaser = arena_enemy(arena, "chaser")->kind;
    while (enemy_add(arena->world, chaser, vec2(700, 300), NO_OBJECT, 100000, PRIORITY_NEEDED))
        continue;
    arena_wait(arena, 1);
    ck_assert_int_eq(arena_count(arena, "foreman"), 1);
}

TEST(a_key_and_a_crate_do_not_wait_behind_drops_and_mines) {
    Arena *arena = arena_open(SANDBOX "key x=9 y=2 wave=w\ncrate x=9 y=5 wave=w\n"
                                      "[triggers]\non start: spawn w\n");
    World *world = arena->world;
    const int mine = defs_find_obstacle(world->defs, "mine");
    while (pickup_add(world, PICKUP_SCRAP, 0, vec2(700, 300), NO_OBJECT))
        continue;
    while (obstacle_add(world, mine, shape_circle(vec2(700, 300), 9), NO_OBJECT))
        continue;
    arena_wait(arena, 1);
    ck_assert_ptr_nonnull(arena_obstacle(arena, "crate"));
    ck_assert_int_eq(world->pickups.items[world->pickups.count - 1].kind, PICKUP_KEY);
}

TEST(waiting_wave_objects_take_turns_at_the_slots_that_come_free) {
    Arena *arena =
        arena_open(SANDBOX "chaser x=20 y=2 wave=w count=9\ngunner x=20 y=5 wave=w count=9\n"
                           "miner x=20 y=8 wave=w count=9\n[triggers]\non start: spawn w\n");
    fill_with_small_fry(arena->world);
    for (int slot = 0; slot < 6; slot++) {
        arena->world->enemies.items[slot].alive = false;
        arena_wait(arena, 2 * STREAM_TICKS);
    }
    ck_assert_int_eq(arena_count(arena, "chaser"), 2);
    ck_assert_int_eq(arena_count(arena, "gunner"), 2);
    ck_assert_int_eq(arena_count(arena, "miner"), 2);
}

TEST(no_copy_is_lost_from_a_long_queue) {
    Arena *arena = arena_open(SANDBOX "dummy x=20 y=2 wave=w count=1000 delay=9\n"
                                      "[triggers]\non start every 0.1: spawn w\n");
    arena_wait(arena, 30 * 6);
    ck_assert_int_eq(arena->world->spawns[wave_objects(arena->world)->items[0]].remaining, 30000);
}

TEST(enemies_attack_the_last_of_many_cores) {
    Text level = {0};
    text_add(&level, "goal = defend\ntime = 60\n" ROOM "core x=20 y=8\nchaser x=22 y=6\n");
    for (int i = 0; i < 8; i++)
        text_format(&level, "core x=%d y=2\n", 2 + i);
    Arena *arena = open_and_free(&level, (Setup){.seed = 1});
    arena_wait(arena, 120);
    const Obstacle *last = &arena->world->obstacles.items[8];
    ck_assert_float_lt(last->hp, last->max_hp);
}

TEST(the_nearest_of_hundreds_of_cores_is_the_one_that_a_plain_loop_finds) {
    Rng rng = rng_seeded(5);
    Text level = {0};
    add_floor(&level, "goal = none", 100);
    for (int i = 0; i < 300; i++) {
        const int x = rng_int(&rng, 1, 99);
        text_format(&level, "core x=%d y=%d\n", x, rng_int(&rng, 1, 99));
    }
    const World *world = open_and_free(&level, (Setup){0})->world;
    for (int i = 0; i < 500; i++) {
        const float x = rng_float(&rng, 0, 100 * TILE);
        const Vec2 from = {x, rng_float(&rng, 0, 100 * TILE)};
        float least = 5 * TILE;
        for (int slot = 0; slot < world->obstacles.count; slot++)
            least = min_float(least,
                              vec2_distance(from, world->obstacles.items[slot].body.shape.center));
        const Obstacle *core = obstacle_nearest_core(world, from, 5 * TILE);
        assert_near(core ? vec2_distance(from, core->body.shape.center) : 5 * TILE, least);
    }
}

TEST(no_flood_of_events_hides_a_more_important_one) {
    static const EventType rising[] = {EVENT_WALL_HIT, EVENT_ENEMY_HIT, EVENT_OPENED,
                                       EVENT_BOSS_DYING, EVENT_PLAYER_DOWN};
    World *world = arena_open(SANDBOX)->world;
    for (int i = 0; i < COUNT_OF(rising); i++) {
        for (int copy = 0; copy < 2 * MAX_EVENTS; copy++)
            emit_event_at(world, rising[i], vec2(0, 0), 0);
        ck_assert_int_eq(world->events.items[world->events.count - 1].type, rising[i]);
    }
}
