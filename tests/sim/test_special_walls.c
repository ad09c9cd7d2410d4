// Cracked, breakable and live walls, and the ticking of a timed gate.
#include "sim/arena.h"

#define CRACKED(y) "cracked_wall x=8.5 y=" #y ".5\n"
#define CRACKED_ROW                                                                                \
    CRACKED(1)                                                                                     \
    CRACKED(2) CRACKED(3) CRACKED(4) CRACKED(5) CRACKED(6) CRACKED(7) CRACKED(8) CRACKED(9)

TEST(shots_and_dashes_do_nothing_to_a_cracked_wall) {
    Arena *arena = arena_open(SANDBOX "cracked_wall x=5.5 y=5.5 w=1 h=9\n");
    arena_fire(arena, 60, 0);
    arena_dash(arena, 0);
    ck_assert_int_eq(arena->events[EVENT_OBSTACLE_HIT], 0);
    ck_assert_int_gt(arena->events[EVENT_WALL_HIT], 3);
    ck_assert_int_eq(arena->events[EVENT_BLOCKED], 1);
    ck_assert_ptr_nonnull(arena_obstacle(arena, "cracked_wall"));
}

TEST(a_slam_breaks_through_and_the_ship_can_follow) {
    Arena *arena = arena_open(SANDBOX "dummy x=5.5 y=5.5\n" CRACKED_ROW);
    arena_dash(arena, 0);
    const Enemy *dummy = arena_enemy(arena, "dummy");
    ck_assert_float_gt(dummy->body.shape.center.x, 9.5f * TILE);
    assert_near(dummy->hp, 20);
    ck_assert_int_eq(arena->events[EVENT_BREACH], 1);
    ck_assert_int_eq(arena->events[EVENT_OBSTACLE_BROKEN], 3);
    arena_move(arena, 50, 1, 0);
    ck_assert_float_gt(arena->ship->body.shape.center.x, 9 * TILE);
}

TEST(a_small_body_opens_a_row_of_small_pieces_wide_enough) {
    Text level = {0};
    text_add(&level, SANDBOX "swarmer x=4.6 y=5.5\n");
    for (int i = 0; i < 36; i++)
        text_format(&level, "cracked_wall x=7 y=%g w=0.25 h=0.25\n", 1.125 + i * 0.25);
    Arena *arena = arena_open(level.data);
    text_free(&level);
    arena_play(arena, 1, vec2(0, 0), 0, BUTTON_DASH);
    arena_await(arena, EVENT_BREACH, 20);
    ck_assert_int_ge(arena->events[EVENT_OBSTACLE_BROKEN] * 8, (int)(2 * SHIP_HALF) + 8);
    arena_move(arena, 60, 1, 0);
    ck_assert_float_gt(arena->ship->body.shape.center.x, 8 * TILE);
}

TEST(a_cracked_wall_with_more_health_than_the_slam_stops_the_body) {
    Arena *arena =
        arena_open(SANDBOX "dummy x=5.5 y=5.5\ncracked_wall x=8.5 y=5.5 w=1 h=9 hp=50\n");
    arena_dash(arena, 0);
    ck_assert_float_lt(arena_obstacle(arena, "cracked_wall")->hp, 45);
    ck_assert_float_lt(arena_enemy(arena, "dummy")->hp, 15);
    ck_assert_int_eq(arena->events[EVENT_BREACH], 0);
}

TEST(an_explosion_breaks_a_cracked_wall_and_enemies_come_through) {
    Arena *arena = arena_open(SANDBOX "barrel x=7.4 y=5.5\nchaser x=20 y=2\n" CRACKED_ROW);
    arena_fire(arena, 60, 0);
    ck_assert_int_ge(arena->events[EVENT_OBSTACLE_BROKEN], 3);
    arena_await(arena, EVENT_PLAYER_HURT, 600);
}

TEST(shots_wear_down_a_wall_with_health) {
    Arena *arena = arena_open(SANDBOX "wall x=8 y=1 w=1 h=9 hp=10\n");
    arena_fire(arena, 30, 0);
    ck_assert_float_lt(arena_obstacle(arena, "breakable_wall")->hp, 10);
    arena_fire(arena, 150, 0);
    ck_assert_ptr_null(arena_obstacle(arena, "breakable_wall"));
}

static float slam_against(const char *level) {
    Arena *arena = arena_open(level);
    arena_dash(arena, 0);
    return 100 - arena_enemy(arena, "dummy")->hp;
}

TEST(a_live_wall_doubles_a_slam_while_it_runs) {
#define DUMMY SANDBOX "dummy x=5.5 y=5.5 hp=100\n"
    const float plain = slam_against(DUMMY "wall x=8 y=1 w=1 h=9\n");
    ck_assert_float_gt(plain, 5);
    assert_near(slam_against(DUMMY "live_wall x=8.5 y=5.5 w=1 h=9\n"), 2 * plain);
    assert_near(slam_against(DUMMY "live_wall x=8.5 y=5.5 w=1 h=9 stopped\n"), plain);
}

TEST(a_live_wall_is_harmless_to_touch) {
    Arena *arena = arena_open(SANDBOX "live_wall x=5.5 y=5.5 w=1 h=9\n");
    arena_move(arena, 30, 1, 0);
    arena_dash(arena, 0);
    ck_assert_int_eq(arena->ship->hp, arena->ship->max_hp);
}

TEST(a_timed_gate_ticks_faster_near_the_end_and_then_stops) {
    Arena *arena = arena_open(SANDBOX "gate x=8.5 y=5.5 w=1 h=9 open time=3\n");
    arena_wait(arena, 90);
    ck_assert_int_eq(arena->events[EVENT_GATE_TICK], 2);
    arena_wait(arena, 200);
    ck_assert_int_eq(arena->events[EVENT_GATE_TICK], 8);
}
