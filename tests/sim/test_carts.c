// A cart is a core that follows a path.
#include "sim/arena.h"
#include "sim/fixtures/obstacle_lists.h"

#define TRACK "path name=p points=\"10,2.5 20,2.5\" pause=600\n"
#define ESCORT(more) "goal = defend\ntime = 60\n" ROOM TRACK "cart x=10 y=2.5 path=p " more "\n"

static const Obstacle *cart_of(const Arena *arena) {
    return arena_obstacle(arena, "cart");
}

TEST(a_cart_rolls_between_its_start_and_its_stop) {
    Arena *arena = arena_open(
        ESCORT("speed=2 name=load stopped") "[triggers]\n"
                                            "on time 1: start load, wait 2, stop load\n");
    arena_wait(arena, 50);
    assert_near(cart_of(arena)->body.shape.center.x, 10 * TILE);
    arena_wait(arena, 200);
    ck_assert_float_eq_tol(cart_of(arena)->body.shape.center.x, 14 * TILE, 2);
}

TEST(enemies_run_a_cart_down_and_the_level_is_lost_with_it) {
    Arena *arena = arena_open(ESCORT("hp=10") "chaser x=21 y=9\n");
    arena_await(arena, EVENT_LOST, 600);
    ck_assert_int_eq(arena->world->progress.loss, LOSS_CORE);
    ck_assert_int_eq(arena->events[EVENT_PLAYER_HURT], 0);
}

TEST(a_cart_is_found_where_it_has_rolled_to) {
    Arena *arena = arena_open(ESCORT("speed=6"));
    arena_wait(arena, 150);
    ck_assert_ptr_eq(obstacle_nearest_core(arena->world, vec2(20 * TILE, 4 * TILE), 3 * TILE),
                     cart_of(arena));
}

TEST(enemies_shoot_a_cart) {
    Arena *arena = arena_open(ESCORT("") "gunner x=21 y=6\n");
    arena_wait(arena, 300);
    ck_assert_float_lt(cart_of(arena)->hp, cart_of(arena)->max_hp);
}

TEST(a_cart_stops_a_ships_shots_unharmed) {
    Arena *arena = arena_open(ESCORT("stopped"));
    arena->ship->body.shape.center.y = 2.5f * TILE;
    arena_fire(arena, 60, 0);
    ck_assert_int_gt(arena->events[EVENT_WALL_HIT], 0);
    assert_near(cart_of(arena)->hp, cart_of(arena)->max_hp);
}

TEST(a_cart_that_pins_a_ship_waits_and_does_not_go_back) {
    Arena *arena = arena_open("goal = defend\ntime = 60\n" ROOM
                              "path name=p points=\"12,5.5 2,5.5\" pause=600\n"
                              "cart x=12 y=5.5 path=p speed=6\n");
    arena_await(arena, EVENT_PLAYER_HURT, 300);
    arena_wait(arena, 60);
    ck_assert_float_lt(cart_of(arena)->body.shape.center.x, 3 * TILE);
}
