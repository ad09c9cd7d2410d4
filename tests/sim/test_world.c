#include "sim/arena.h"
#include "sim/fixtures/obstacle.h"
#include "sim/fixtures/obstacle_lists.h"
#include "sim/state/fields.h"
#include "support/random_play.h"
#include "support/twin.h"

static Arena *open_brawl(uint64_t seed) {
    Text text = {0};
    random_play_level(seed, arena_open(SANDBOX)->world->defs, &text);
    Arena *arena =
        arena_open_with(text.data, (Setup){.seed = seed, .player_count = 2, .invulnerable = true});
    text_free(&text);
    return arena;
}

static void play(World *world, uint64_t seed, int ticks) {
    Rng rng = rng_seeded(seed);
    Command commands[MAX_PLAYERS] = {0};
    for (int tick = 0; tick < ticks; tick++) {
        random_play_command(&rng, &commands[0]);
        random_play_command(&rng, &commands[1]);
        world_step(world, commands);
    }
}

TEST(nothing_ends_a_tick_inside_a_wall_or_beyond_one) {
    const Defs *defs = arena_open(SANDBOX)->world->defs;
    for (uint64_t seed = 1; seed <= 12; seed++) {
        Text fault = {0};
        ck_assert_msg(random_play_run(seed, defs, 900, &fault), "%s", text_string(&fault));
    }
}

TEST(a_copy_goes_on_exactly_as_its_original) {
    for (uint64_t seed = 1; seed <= 5; seed++) {
        World *world = open_brawl(seed)->world;
        World *copy = world_create(world->level, &world->setup);
        play(copy, 99, 200); // so that anything stale in its scratch data would show
        play(world, seed, 317);
        world_copy(copy, world);
        play(world, seed + 1, 400);
        play(copy, seed + 1, 400);
        ck_assert(world_hash(copy) == world_hash(world));
        world_free(copy);
    }
}

TEST(every_field_in_play_is_within_its_range_and_counts_in_the_hash) {
    World *world = open_brawl(9)->world;
    for (int round = 0; round < 20; round++) {
        play(world, round, 40);
        const StateTables tables = world_tables(world);
        for (const StateTable *table = tables.items; table < tables.items + tables.count; table++)
            for (int row = 0; row < table->count; row++)
                for (const StateField *field = table->fields;
                     field < table->fields + table->field_count; field++)
                    if (!table_set(world, table, row, field, table_get(table, row, field)))
                        ck_abort_msg("%s.%s", table->name, field->name);
    }
    const Hash before = world_hash(world);
    world->enemies.items[0].mark.y += 1;
    ck_assert(world_hash(world) != before);
}

TEST(full_lists_are_harmless) {
    Arena *arena =
        arena_open(SANDBOX "dummy x=15 y=5.5 wave=w count=100\n[triggers]\non start: spawn w\n");
    arena->world->enemies.capacity = 5;
    for (int i = 0; i < arena->world->enemy_bullets.capacity + 10; i++)
        arena_enemy_bullet(arena, vec2(600, 60), vec2(20, 0));
    arena_wait(arena, 60);
    ck_assert_int_eq(arena_count(arena, "dummy"), 5);
    ck_assert_int_eq(arena->world->enemy_bullets.count, 0);
}

TEST(a_handle_does_not_outlive_its_enemy) {
    Arena *arena = arena_open(
        SANDBOX "swarmer x=9 y=5.5\ndummy x=20 y=2 wave=w\n[triggers]\non time 2: spawn w\n");
    const Handle handle = {0, arena->world->enemies.items[0].generation};
    ck_assert_ptr_nonnull(world_enemy(arena->world, handle));
    while (arena_enemy(arena, "swarmer") && arena->world->progress.tick < 100)
        arena_play(arena, 1, vec2(0, 0), 0, BUTTON_FIRE);
    arena_await(arena, EVENT_SPAWNED, 200);
    ck_assert_ptr_eq(arena_enemy(arena, "dummy"), &arena->world->enemies.items[0]);
    ck_assert_ptr_null(world_enemy(arena->world, handle));
}

TEST(commands_keep_direction_and_aim) {
    const Command command = command_make(vec2(3, -4), 270, BUTTON_FIRE);
    ck_assert_float_eq_tol(command_move(command).x, 0.6f, 0.01f);
    ck_assert_float_le(vec2_length(command_move(command)), 1.0001f);
    assert_near(command_aim(command), -90);
}

TEST(a_copy_hunts_the_same_cores_however_many_there_are) {
    Text level = {0};
    text_add(&level, SANDBOX "chaser x=22 y=9\n");
    for (int i = 0; i < 9; i++)
        text_format(&level, "core x=%d y=2\n", 6 + 2 * i);
    World *world = arena_open(level.data)->world;
    text_free(&level);
    obstacle_damage(world, &world->obstacles.items[0],
                    (Damage){.amount = 999, .player = NO_PLAYER});
    ck_assert_int_eq(obstacle_lists(world)->cores.count, 8);
    World *copy = world_create(world->level, &world->setup);
    world_copy(copy, world);
    for (int tick = 0; tick < 30; tick++) {
        world_step(world, &(Command){0});
        world_step(copy, &(Command){0});
    }
    ck_assert_uint_eq(world_hash(copy), world_hash(world));
    world_free(copy);
}
