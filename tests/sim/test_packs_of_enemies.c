// Waves that land together, and waves that overlap.
#include "sim/arena.h"
#include "sim/enemies/enemy.h"

TEST(a_pack_lands_within_a_moment_and_close_without_overlapping) {
    Arena *arena = arena_open(SANDBOX "dummy x=14 y=5.5 wave=a count=24 together\n"
                                      "[triggers]\non start: spawn a\n");
    arena_wait(arena, 26);
    const World *world = arena->world;
    ck_assert_int_eq(world->enemies.count, 24);
    for (int i = 0; i < 24; i++) {
        const Vec2 at = world->enemies.items[i].body.shape.center;
        ck_assert_float_lt(vec2_distance(at, vec2(14 * TILE, 5.5f * TILE)), 3 * TILE);
        for (int j = 0; j < i; j++)
            ck_assert_float_gt(vec2_distance(at, world->enemies.items[j].body.shape.center), 28);
    }
}

TEST(left_waits_until_all_have_come_and_few_are_alive) {
    Arena *arena = arena_open(SANDBOX "turret x=20 y=3 wave=a count=4\ndummy x=9 y=2 wave=b\n"
                                      "[triggers]\non time 1: spawn a\non left a 2: spawn b\n");
    arena_wait(arena, 150);
    for (int killed = 0; killed < 2; killed++) {
        ck_assert_int_eq(arena_count(arena, "dummy"), 0);
        enemy_kill(arena->world, arena_enemy(arena, "turret"), 0, false);
        arena_wait(arena, 2);
    }
    ck_assert_int_eq(arena_count(arena, "turret"), 2);
    ck_assert_int_eq(arena_count(arena, "dummy"), 1);
}
