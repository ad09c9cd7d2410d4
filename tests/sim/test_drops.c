#include "sim/arena.h"
#include "sim/enemies/enemy.h"

// Kills the enemy, and lets its drops come to rest. They never jump on the way.
static Arena *after_the_death_of(const char *kind, const char *level) {
    Arena *arena = arena_open(level);
    enemy_kill(arena->world, arena_enemy(arena, kind), 0, false);
    ck_assert_int_gt(arena->world->pickups.count, 0);
    for (int tick = 0; tick < 180; tick++) {
        arena_wait(arena, 1);
        const Body *body = &arena->world->pickups.items[0].body;
        ck_assert_float_lt(vec2_distance(body->previous, body->shape.center), 10);
    }
    return arena;
}

static void assert_drops_between(const Arena *arena, float left, float right) {
    for (int i = 0; i < arena->world->pickups.count; i++) {
        const Pickup *pickup = &arena->world->pickups.items[i];
        ck_assert(pickup->alive && vec2_is_zero(pickup->body.velocity));
        ck_assert_float_gt(pickup->body.shape.center.x, left * TILE);
        ck_assert_float_lt(pickup->body.shape.center.x, right * TILE);
    }
}

TEST(a_drop_over_a_pit_floats_to_the_side_where_the_ship_is) {
    Arena *arena = after_the_death_of("drone", SANDBOX "pit x=15 y=5.5 w=10 h=9\n"
                                                       "drone x=18 y=5.5 asleep\n");
    assert_drops_between(arena, 9, 10);
    arena_move(arena, 120, 1, 0);
    for (int i = 0; i < arena->world->pickups.count; i++)
        ck_assert(!arena->world->pickups.items[i].alive);
}

TEST(a_drop_floats_out_of_a_sealed_pocket) {
    assert_drops_between(
        after_the_death_of("turret", SANDBOX "wall x=18 y=1 w=1 h=9\nturret x=21 y=5.5\n"), 17, 18);
}

TEST(a_drop_stays_behind_a_gap_only_if_a_ship_fits_through) {
    assert_drops_between(after_the_death_of("turret", SANDBOX "wall x=18 y=1.74 w=1 h=8.26\n"
                                                              "turret x=21 y=7\n"),
                         17, 18);
    assert_drops_between(after_the_death_of("turret", SANDBOX "wall x=18 y=1.75 w=1 h=8.25\n"
                                                              "turret x=21 y=7\n"),
                         19, 23);
}

TEST(a_drop_that_is_left_over_a_pit_later_comes_back) {
    Arena *arena =
        after_the_death_of("turret", SANDBOX "pit x=20 y=5.5 w=6 h=9\nturret x=12 y=5.5\n");
    arena->world->pickups.items[0].body.shape.center = vec2(19 * TILE, 5 * TILE);
    arena_wait(arena, 90);
    assert_drops_between(arena, 10, 17);
}

TEST(a_pickup_that_the_level_places_stays_out_of_reach) {
    Arena *arena = arena_open(SANDBOX "pit x=15 y=5.5 w=10 h=9\nscrap x=15 y=5.5\n");
    arena_wait(arena, 120);
    assert_vec2(arena->world->pickups.items[0].body.shape.center, 15 * TILE, 5.5f * TILE);
}
