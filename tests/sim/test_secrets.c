#include "sim/arena.h"
#include "sim/fixtures/secret.h"

TEST(a_false_wall_stops_sight_but_no_ship_or_shot) {
    Arena *arena = arena_open(SANDBOX "false_wall x=6 y=5.5 h=9\nturret x=10 y=5.5 hp=900\n");
    const Enemy *turret = arena_enemy(arena, "turret");
    arena_fire(arena, 60, 0);
    ck_assert(!turret->sees);
    ck_assert_float_lt(turret->hp, turret->max_hp);
    arena_move(arena, 45, 1, 0);
    ck_assert(turret->sees);
    ck_assert_int_eq(secrets_count(arena->world), 0);
}

TEST(a_pulse_clears_bullets_through_a_false_wall) {
    Arena *arena = arena_open(SANDBOX "false_wall x=3.5 y=5.5\n");
    arena_enemy_bullet(arena, vec2(5 * TILE, 5.5f * TILE), vec2(0.1f, 0));
    arena_play(arena, 2, vec2(0, 0), 0, BUTTON_PULSE);
    ck_assert_int_eq(arena->events[EVENT_BULLET_CLEARED], 1);
}

TEST(rects_that_touch_or_share_a_name_are_one_secret_and_pay_once) {
    Arena *arena = arena_open(SANDBOX "secret x=6.5 y=5.5\nsecret x=7.5 y=5.5 h=3 name=den\n"
                                      "secret x=10.5 y=5.5 name=den\nsecret x=20 y=2\n"
                                      "secret x=20 y=8 difficulty=hard\n"
                                      "[triggers]\non found den: hint \"Found\"\n");
    const World *world = arena->world;
    ck_assert_int_eq(secrets_count(world), 2);
    ck_assert(!world_line_is_clear(world, BLOCKS_SIGHT, vec2(100, 176), vec2(400, 176)));
    arena_move(arena, 80, 1, 0);
    ck_assert_int_eq(arena->events[EVENT_SECRET], 1);
    ck_assert_int_eq(arena->events[EVENT_HINT], 1);
    ck_assert_int_eq(world->progress.secrets, 1);
    ck_assert_int_eq(world->progress.score, 500);
    ck_assert(world_line_is_clear(world, BLOCKS_SIGHT, vec2(100, 176), vec2(400, 176)));
}

TEST(no_speed_skips_a_secret) {
    Arena *arena = arena_open(SANDBOX "secret x=5 y=5.5 w=0.125\n");
    arena->ship->body.velocity = vec2(4 * TILE, 0);
    arena_wait(arena, 1);
    ck_assert_int_eq(arena->world->progress.secrets, 1);
}

TEST(touching_the_wall_in_front_of_a_secret_does_not_find_it) {
    Arena *arena = arena_open(SANDBOX "wall x=6 y=1 w=1 h=9\nsecret x=8 y=5.5 w=4 h=9\n");
    arena_move(arena, 60, 1, 0.2f);
    ck_assert_int_eq(arena->world->progress.secrets, 0);
}
