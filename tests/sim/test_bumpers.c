#include "sim/arena.h"
#include "sim/contact/slam.h"
#include "sim/fixtures/bumper.h"

#define BETWEEN_TWO "bumper x=8.5 y=5.5\nbumper x=13.5 y=5.5\n"

static float speed_of(const Body *body) {
    return vec2_length(body->velocity);
}

TEST(a_shoved_enemy_comes_back_faster_and_unhurt_with_its_credit) {
    Arena *arena = arena_open(SANDBOX "dummy x=10.5 y=5.5\nbumper x=12.5 y=5.5\n");
    Enemy *dummy = arena_enemy(arena, "dummy");
    slam_shove(arena->world, enemy_ref(arena->world, dummy), vec2(1, 0), 1, 0);
    float came = 0;
    for (int i = 0; i < 20 && arena->events[EVENT_BUMPED] == 0; i++) {
        came = speed_of(&dummy->body);
        arena_wait(arena, 1);
    }
    ck_assert_float_lt(dummy->body.velocity.x, -1.2f * came);
    ck_assert_int_gt(dummy->body.shoved, 0);
    ck_assert_int_eq(dummy->body.shover, 0);
    assert_near(dummy->hp, 20);
}

TEST(a_bank_off_a_bumper_is_a_slam_kill) {
    Arena *arena =
        arena_open(SANDBOX "chaser x=5.5 y=5.5\nbumper x=7.5 y=6.15\nwall x=5 y=3 w=6 h=1\n");
    arena_play(arena, 1, vec2(0, 0), 0, BUTTON_DASH);
    arena_await(arena, EVENT_SLAM_KILL, 60);
    ck_assert_int_eq(arena->events[EVENT_BUMPED], 1);
    ck_assert_int_eq(arena->world->progress.slams, 1);
}

TEST(a_ship_is_thrown_back_unhurt_for_as_long_as_it_steers_in) {
    Arena *arena = arena_open(SANDBOX "bumper x=5.5 y=5.5\n");
    for (int i = 0; i < 60 && arena->events[EVENT_BUMPED] == 0; i++)
        arena_move(arena, 1, 1, 0);
    ck_assert_float_lt(arena->ship->body.velocity.x, -TUG_SPEED);
    arena_move(arena, 600, 1, 0);
    ck_assert_int_gt(arena->events[EVENT_BUMPED], MAX_BOUNCES);
    ck_assert_int_eq(arena->ship->hp, arena->ship->max_hp);
}

TEST(a_dash_rebounds_and_shoves_what_was_behind) {
    Arena *arena = arena_open(SANDBOX "bumper x=5.5 y=5.5\ndummy x=2.3 y=5.5\n");
    arena_play(arena, 1, vec2(0, 0), 0, BUTTON_DASH);
    const float came = arena->ship->body.velocity.x;
    arena_await(arena, EVENT_BUMPED, 12);
    arena_wait(arena, 1);
    ck_assert_float_lt(arena->ship->body.velocity.x, -1.2f * came);
    arena_await(arena, EVENT_SHOVE, 12);
}

TEST(a_crate_that_is_pushed_or_carried_to_a_bumper_is_kicked) {
    Arena *arena = arena_open(SANDBOX "crate x=4.5 y=5.5\nbumper x=6.5 y=5.5\n");
    for (int i = 0; i < 90 && arena->events[EVENT_BUMPED] == 0; i++)
        arena_move(arena, 1, 1, 0);
    ck_assert_int_eq(arena_obstacle(arena, "crate")->body.bounces, 1);
    arena = arena_open(SANDBOX "crate x=10.5 y=5.5\nbumper x=12.5 y=5.5\n"
                               "conveyor x=9 y=5.5 w=6 h=1 facing=0\n");
    arena_await(arena, EVENT_BUMPED, 60);
    arena_wait(arena, 10);
    ck_assert_float_lt(arena_obstacle(arena, "crate")->body.shape.center.x, 11 * TILE);
}

TEST(a_walking_enemy_is_kicked_away_but_not_shoved) {
    Arena *arena = arena_open(SANDBOX "chaser x=12.5 y=5.5\nbumper x=13.5 y=5.5\n");
    Enemy *chaser = arena_enemy(arena, "chaser");
    chaser->body.velocity = vec2(4, 0);
    arena_await(arena, EVENT_BUMPED, 10);
    ck_assert_float_lt(chaser->body.velocity.x, -5);
    ck_assert_int_eq(chaser->body.shoved, 0);
}

TEST(nothing_bounces_for_ever) {
    static const char *const LEVELS[] = {
        SANDBOX BETWEEN_TWO "crate x=10.5 y=5.5\n",
        SANDBOX BETWEEN_TWO "crate x=10.5 y=5.5 hp=9999\ncrate x=11.5 y=5.5 hp=9999\n"
                            "ice x=11 y=5.5 w=6 h=3\n",
        SANDBOX BETWEEN_TWO "crate x=10.5 y=5.5\nfan x=11 y=5.5 w=6 h=3 facing=0\n",
        SANDBOX BETWEEN_TWO "crate x=10.5 y=5.5\nconveyor x=11 y=5.5 w=4 h=1 facing=0\n",
        SANDBOX "bumper x=1.5 y=2.5\nbumper x=22.5 y=2.5\ncrate x=10.5 y=2.5\n"
                "ice x=12 y=2.5 w=22 h=3\n",
    };
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        Arena *arena = arena_open(LEVELS[i]);
        slam_shove(arena->world, obstacle_ref(arena->world, arena_obstacle(arena, "crate")),
                   vec2(1, 0), 1, 0);
        arena_wait(arena, 700);
        const int bounces = arena->events[EVENT_BUMPED];
        ck_assert_msg(bounces >= 2, "level %d has only %d bounces", i, bounces);
        arena_wait(arena, 400);
        ck_assert_msg(arena->events[EVENT_BUMPED] == bounces, "level %d bounces on", i);
    }
}

TEST(a_dash_between_two_bumpers_ends) {
    Arena *arena = arena_open(SANDBOX "bumper x=2 y=5.5\nbumper x=5 y=5.5\n");
    arena_play(arena, 1, vec2(0, 0), 0, BUTTON_DASH);
    arena_wait(arena, 200);
    ck_assert_int_eq(arena->events[EVENT_BUMPED], MAX_BOUNCES);
    ck_assert_int_eq(arena->ship->dashing, 0);
}

TEST(a_new_shove_starts_the_count_again) {
    Arena *arena = arena_open(SANDBOX BETWEEN_TWO "crate x=10.5 y=5.5 hp=9999\n");
    const BodyRef crate = obstacle_ref(arena->world, arena_obstacle(arena, "crate"));
    for (int round = 1; round <= 2; round++) {
        slam_shove(arena->world, crate, vec2(1, 0), 1, 0);
        arena_wait(arena, 150);
        ck_assert_int_eq(arena->events[EVENT_BUMPED], round * MAX_BOUNCES);
    }
}
