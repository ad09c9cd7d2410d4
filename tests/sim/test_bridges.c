// A bridge is floor while it is open and a pit while it is closed.
#include "sim/arena.h"
#include "sim/fixtures/bridge.h"

// From wall to wall, between x=8 and x=14.
#define SPAN(more) SANDBOX "bridge x=11 y=5.5 w=6 h=9 name=b " more "\n"
#define CLOSED_AT_ONCE "[triggers]\non start: close b\n"

static const Obstacle *bridge_of(const Arena *arena) {
    return arena_obstacle(arena, "bridge");
}

static float x_of(const Player *ship) {
    return ship->body.shape.center.x / TILE;
}

static void put(Player *ship, float x) {
    ship->body.previous.x = ship->body.shape.center.x = x * TILE;
}

TEST(a_bridge_stops_a_ship_until_it_is_opened) {
    Arena *arena = arena_open(SPAN("") "[triggers]\non time 2: open b\n");
    arena_move(arena, 100, 1, 0);
    ck_assert_float_lt(x_of(arena->ship), 8);
    arena_move(arena, 120, 1, 0);
    ck_assert_float_gt(x_of(arena->ship), 14);
    ck_assert_int_eq(arena->events[EVENT_PLAYER_HURT], 0);
}

TEST(shots_cross_a_closed_bridge) {
    Arena *arena = arena_open(SPAN("") "dummy x=15 y=5.5\n");
    arena_fire(arena, 60, 0);
    ck_assert_float_lt(arena_enemy(arena, "dummy")->hp, arena_enemy(arena, "dummy")->max_hp);
}

TEST(a_shoved_enemy_falls_into_a_closed_bridge_and_slides_over_an_open_one) {
    Arena *arena = arena_open(SPAN("") "dummy x=6 y=5.5\n");
    arena_dash(arena, 0);
    ck_assert_int_eq(arena->events[EVENT_FELL], 1);
    arena = arena_open(SPAN("open") "dummy x=6 y=5.5\n");
    arena_dash(arena, 0);
    ck_assert_int_eq(arena->events[EVENT_FELL], 0);
    ck_assert_float_gt(arena_enemy(arena, "dummy")->body.shape.center.x, 8 * TILE);
}

TEST(a_bridge_warns_and_then_drops_all_on_it_but_flyers) {
    Arena *arena = arena_open(SPAN("open") "dummy x=10 y=2\nturret x=12 y=2\ncrate x=10 y=8\n"
                                           "dummy x=14.1 y=8\ndrone x=13.5 y=9 asleep\n" //
                              CLOSED_AT_ONCE);
    arena_await(arena, EVENT_BRIDGE_CRACKS, 5);
    arena_wait(arena, BRIDGE_WARNING_TICKS - 5);
    ck_assert_int_eq(arena_count(arena, "dummy"), 2);
    arena_await(arena, EVENT_BRIDGE_FALLS, 10);
    ck_assert_ptr_null(arena_obstacle(arena, "crate"));
    ck_assert_int_eq(arena_count(arena, "turret"), 0);
    ck_assert_int_eq(arena_count(arena, "drone"), 1);
    ck_assert_int_eq(arena_count(arena, "dummy"), 1);
    const Shape *survivor = &arena_enemy(arena, "dummy")->body.shape;
    ck_assert_float_ge(survivor->center.x - survivor->half.x, 14 * TILE - 0.1f);
}

TEST(each_ship_on_a_falling_bridge_loses_a_point_and_is_put_on_the_nearest_bank) {
    Arena *arena =
        arena_open_with(SPAN("open") CLOSED_AT_ONCE,
                        (Setup){.seed = 1, .difficulty = DIFFICULTY_NORMAL, .player_count = 2});
    Player *ships = arena->world->players;
    put(&ships[0], 9);
    put(&ships[1], 13);
    arena_await(arena, EVENT_BRIDGE_FALLS, 100);
    ck_assert_float_eq_tol(x_of(&ships[0]), 7.5f, 0.3f);
    ck_assert_float_eq_tol(x_of(&ships[1]), 14.5f, 0.3f);
    for (int i = 0; i < 2; i++)
        ck_assert_int_eq(ships[i].hp, ships[i].max_hp - 1);
}

TEST(a_ship_is_not_put_on_another_bridge_that_is_cracked) {
    Arena *arena = arena_open(SPAN("open") "bridge x=6 y=5.5 w=4 h=9 name=c open\n" CLOSED_AT_ONCE
                                           "on time 1: close c\n");
    put(arena->ship, 8.5f);
    arena_await(arena, EVENT_BRIDGE_FALLS, 100);
    ck_assert_float_lt(x_of(arena->ship), 4);
}

TEST(opening_a_cracked_bridge_saves_it) {
    Arena *arena = arena_open(SPAN("open") "[triggers]\non start: close b, wait 1, open b\n");
    arena_wait(arena, 200);
    ck_assert_int_eq(arena->events[EVENT_BRIDGE_CRACKS], 1);
    ck_assert(bridge_of(arena)->active);
}

TEST(a_bridge_with_a_time_cracks_by_itself) {
    Arena *arena = arena_open(SPAN("open time=1"));
    arena_wait(arena, 55);
    ck_assert_int_eq(arena->events[EVENT_BRIDGE_CRACKS], 0);
    arena_await(arena, EVENT_BRIDGE_FALLS, BRIDGE_WARNING_TICKS + 10);
}

TEST(a_bridge_holds_under_a_boss_or_a_ship_with_nowhere_to_go) {
    static const char *const LEVELS[] = {
        SANDBOX "bridge x=15 y=5.5 w=16 h=9 name=b open\nforeman x=19 y=5.5\n" CLOSED_AT_ONCE,
        SANDBOX "bridge x=12 y=5.5 w=22 h=9 name=b open\n" CLOSED_AT_ONCE};
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        Arena *arena = arena_open(LEVELS[i]);
        arena_wait(arena, BRIDGE_WARNING_TICKS + 40);
        ck_assert(bridge_is_cracked(arena->world, bridge_of(arena)));
    }
}

TEST(no_bridge_falls_across_the_way_out_of_a_ship_that_is_round_a_corner) {
    Arena *arena = arena_open(SANDBOX "wall x=1 y=3 w=20 h=1\nwall x=1 y=1 w=4 h=2\n"
                                      "bridge x=14 y=2 w=18 h=2 name=b open\n"
                                      "bridge x=22 y=4 w=2 h=2 name=b open\n" CLOSED_AT_ONCE);
    arena->ship->body.shape.center.y = 2 * TILE;
    put(arena->ship, 6);
    arena_wait(arena, 2 * BRIDGE_WARNING_TICKS);
    ck_assert_int_eq(arena->events[EVENT_BRIDGE_FALLS], 0);
    arena_move(arena, 170, 1, 0);
    ck_assert_int_eq(arena->events[EVENT_BRIDGE_FALLS], 2);
    ck_assert_float_gt(arena->ship->body.shape.center.y, 4 * TILE);
}

TEST(a_bridge_that_is_closed_behind_a_ship_never_leaves_it_on_the_near_bank) {
    Arena *arena = arena_open(SPAN("open") "area x=16 y=5.5 w=2 h=9 name=across\n"
                                           "[triggers]\non enter across: close b\n");
    put(arena->ship, 16);
    arena_await(arena, EVENT_BRIDGE_CRACKS, 5);
    put(arena->ship, 5);
    arena_wait(arena, 2 * BRIDGE_WARNING_TICKS);
    ck_assert(bridge_of(arena)->active);
    put(arena->ship, 9);
    arena_await(arena, EVENT_BRIDGE_FALLS, 20);
    ck_assert_float_gt(x_of(arena->ship), 14);
}

TEST(a_fallen_bridge_is_laid_again_for_ships_that_come_back_at_a_checkpoint) {
    Arena *arena = arena_open("hp = 1\n" SPAN("open") "checkpoint x=3.5 y=5.5\n"
                                                      "area x=16 y=5.5 w=2 h=9 name=across\n"
                                                      "[triggers]\non enter across: close b\n");
    arena_move(arena, 110, 1, 0);
    arena_await(arena, EVENT_BRIDGE_FALLS, 100);
    arena_enemy_bullet(arena, arena->ship->body.shape.center, vec2(0, 0));
    arena_wait(arena, 300);
    ck_assert_float_lt(x_of(arena->ship), 8);
    arena_move(arena, 110, 1, 0);
    ck_assert_float_gt(x_of(arena->ship), 14);
    arena_await(arena, EVENT_BRIDGE_FALLS, 100);
}
