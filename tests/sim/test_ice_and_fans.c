#include "sim/arena.h"
#include "sim/contact/slam.h"
#include "sim/ships/pickup.h"

#define ICE "ice x=12 y=5.5 w=22 h=9\n"
#define WIND_DOWN "fan x=12 y=5.5 w=22 h=9 facing=90 speed=3\n"
#define FAN_SPEED (3 * TILE / TICKS_PER_SECOND)

static float stopping_distance(const char *level) {
    Arena *arena = arena_open(level);
    arena_move(arena, 45, 1, 0);
    assert_near(arena->ship->body.velocity.x, TUG_SPEED);
    const float from = arena->ship->body.shape.center.x;
    arena_wait(arena, 120);
    assert_vec2(arena->ship->body.velocity, 0, 0);
    return arena->ship->body.shape.center.x - from;
}

TEST(a_ship_slides_on_ice_and_does_stop) {
    ck_assert_float_lt(stopping_distance(SANDBOX), TILE / 2);
    ck_assert_float_gt(stopping_distance(SANDBOX ICE), 4 * TILE);
}

// Where a crate ends that was shoved to the right from the top left.
static Vec2 flight(const char *level) {
    Arena *arena = arena_open(level);
    Obstacle *crate = arena_obstacle(arena, "crate");
    const Vec2 from = crate->body.shape.center;
    slam_shove(arena->world, obstacle_ref(arena->world, crate), vec2(1, 0), 0.7f, 0);
    for (int i = 0; i < 81 && crate->body.shoved > 0; i++)
        arena_wait(arena, 1);
    ck_assert_int_eq(crate->body.shoved, 0);
    return vec2_sub(crate->body.shape.center, from);
}

TEST(ice_and_wind_change_a_flight) {
#define CRATE SANDBOX "crate x=2.5 y=2.5\n"
    const Vec2 plain = flight(CRATE);
    ck_assert_float_gt(flight(CRATE ICE).x, 3 * plain.x);
    ck_assert_float_gt(flight(CRATE WIND_DOWN).y, TILE / 2);
    ck_assert_float_gt(flight(CRATE "fan x=12 y=5.5 w=22 h=9 facing=0\n").x, 2 * plain.x);
    ck_assert_float_lt(flight(CRATE "fan x=12 y=5.5 w=22 h=9 facing=180\n").x, 0.8f * plain.x);
}

TEST(a_crate_that_is_pushed_on_ice_glides_on) {
    Arena *arena = arena_open(SANDBOX "crate x=5 y=5.5\nice x=13.4 y=5.5 w=18 h=9\n");
    const Body *crate = &arena_obstacle(arena, "crate")->body;
    arena_move(arena, 30, 1, 0);
    arena_move(arena, 120, -1, 0);
    assert_vec2(crate->velocity, 0, 0);
    ck_assert_float_gt(crate->shape.center.x, 8 * TILE);
}

TEST(enemies_find_their_way_round_corners_on_ice_and_in_wind) {
#define MAZE SANDBOX "chaser x=20 y=2\nwall x=15 y=1 w=1 h=8\nwall x=9 y=2 w=1 h=8\n"
    arena_await(arena_open(MAZE ICE), EVENT_PLAYER_HURT, 1500);
    arena_await(arena_open(MAZE "fan x=14.5 y=5.5 w=17 h=9 facing=90 speed=1\n"), EVENT_PLAYER_HURT,
                1500);
}

TEST(wind_moves_ships_enemies_crates_flyers_and_pickups_but_not_keys) {
    Arena *arena = arena_open(SANDBOX WIND_DOWN "dummy x=8 y=2.5\ncrate x=10 y=2.5\n"
                                                "drone x=21 y=2.5 asleep\nammo x=14 y=2.5\n"
                                                "key x=16 y=2.5\n");
    arena_wait(arena, 30);
    const World *world = arena->world;
    assert_vec2(arena->ship->body.velocity, 0, FAN_SPEED);
    assert_vec2(arena_obstacle(arena, "crate")->body.velocity, 0, FAN_SPEED);
    ck_assert_float_gt(arena_enemy(arena, "dummy")->body.shape.center.y, 3 * TILE);
    ck_assert_float_gt(arena_enemy(arena, "drone")->body.shape.center.y, 3 * TILE);
    ck_assert_int_eq(world->pickups.count, 2);
    for (int i = 0; i < 2; i++)
        ck_assert((world->pickups.items[i].body.shape.center.y > 3 * TILE) ==
                  (world->pickups.items[i].kind != PICKUP_KEY));
}

TEST(wind_leaves_a_pickup_at_the_edge_of_a_pit) {
    Arena *arena = arena_open(SANDBOX WIND_DOWN "ammo x=14 y=2.5\npit x=14 y=7.5 w=4 h=5\n");
    arena_wait(arena, 120);
    ck_assert_float_eq_tol(arena->world->pickups.items[0].body.shape.center.y, 5 * TILE, 8);
}

TEST(a_dash_crosses_a_wind_that_the_ship_cannot_fly_against) {
    Arena *arena = arena_open(SANDBOX "fan x=6 y=5.5 w=2 h=9 facing=180 speed=10\n");
    arena_move(arena, 120, 1, 0);
    ck_assert_float_lt(arena->ship->body.shape.center.x, 6 * TILE);
    arena_play(arena, 20, vec2(1, 0), 0, BUTTON_DASH);
    ck_assert_float_gt(arena->ship->body.shape.center.x, 7 * TILE);
}

TEST(a_stopped_fan_is_still_and_fans_side_by_side_do_not_add_up) {
    Arena *arena = arena_open(SANDBOX "fan x=12 y=5.5 w=22 h=9 facing=90 stopped\n");
    arena_wait(arena, 20);
    assert_vec2(arena->ship->body.velocity, 0, 0);
    arena = arena_open(SANDBOX "fan x=2.25 y=5.5 w=2.5 h=9 facing=90 speed=3\n"
                               "fan x=4.75 y=5 w=2.5 h=8 facing=90 speed=3\n");
    arena_wait(arena, 20);
    assert_vec2(arena->ship->body.velocity, 0, FAN_SPEED);
}
