#include "sim/arena.h"
#include "sim/ships/player.h"

#define X(arena) ((arena)->ship->body.shape.center.x)
#define Y(arena) ((arena)->ship->body.shape.center.y)

TEST(a_ship_rests_exactly_against_a_wall) {
    Arena *arena = arena_open(SANDBOX);
    arena_move(arena, 60, -1, 0);
    assert_vec2(arena->ship->body.shape.center, 44, 176);
}

TEST(a_ship_held_into_a_corner_does_not_jitter) {
    Arena *arena = arena_open(SANDBOX);
    arena_move(arena, 90, -1, -1);
    for (int tick = 0; tick < 30; tick++) {
        arena_move(arena, 1, -1, -1);
        assert_vec2(arena->ship->body.shape.center, 44, 44);
    }
}

TEST(a_ship_keeps_its_speed_along_a_wall_of_many_pieces) {
    Text text = {0};
    text_add(&text, SANDBOX);
    for (int i = 0; i < 60; i++)
        text_format(&text, "wall x=%g y=5.875 w=0.3 h=0.3\n", 2 + 0.3 * i);
    Arena *arena = arena_open(text.data);
    text_free(&text);
    arena_move(arena, 50, 1, 1);
    for (int tick = 0; tick < 100; tick++) {
        const float before = X(arena);
        arena_move(arena, 1, 1, 1);
        ck_assert_float_eq_tol(X(arena) - before, TUG_SPEED * sqrtf(0.5f), 0.01f);
    }
    assert_near(Y(arena), 176);
}

TEST(a_clipped_corner_is_slipped_past_and_a_square_hit_is_not) {
    Arena *arena = arena_open(SANDBOX "wall x=6 y=5.75 w=1 h=2\n"); // clips by 4
    arena_move(arena, 60, 1, 0);
    ck_assert_float_gt(X(arena), 300);
    arena = arena_open(SANDBOX "wall x=6 y=5.5 w=1 h=2\n"); // by 12
    arena_move(arena, 60, 1, 0);
    assert_vec2(arena->ship->body.shape.center, 180, 176);
}

TEST(a_dash_covers_three_and_a_half_tiles_in_twelve_ticks) {
    Arena *arena = arena_open(SANDBOX);
    arena_play(arena, 12, vec2(0, 0), 0, BUTTON_DASH);
    ck_assert_float_eq_tol(X(arena), 112 + 112, 0.01f);
    arena_wait(arena, 30);
    ck_assert_float_eq_tol(X(arena), 112 + 112, 0.01f);
}

TEST(a_dash_recharges_and_an_early_press_is_buffered) {
    Arena *arena = arena_open(SANDBOX);
    arena_play(arena, 1, vec2(0, 0), 0, BUTTON_DASH);
    arena_wait(arena, 25);
    arena_play(arena, 1, vec2(0, 0), 0, BUTTON_DASH); // far too early
    arena_wait(arena, 16);
    arena_play(arena, 1, vec2(0, 0), 0, BUTTON_DASH); // four ticks early
    ck_assert_int_eq(arena->events[EVENT_DASH], 1);
    arena_wait(arena, 5);
    ck_assert_int_eq(arena->events[EVENT_DASH], 2);
}

TEST(a_bullet_costs_one_point_and_then_the_ship_is_safe_for_a_while) {
    Arena *arena = arena_open(SANDBOX);
    arena_enemy_bullet(arena, vec2(150, 176), vec2(-4, 0));
    arena_enemy_bullet(arena, vec2(170, 176), vec2(-4, 0));
    arena_wait(arena, 40);
    ck_assert_int_eq(arena->ship->hp, 5);
    ck_assert_int_eq(arena->world->progress.damage_taken, 1);
}

TEST(a_dash_passes_through_bullets) {
    Arena *arena = arena_open(SANDBOX);
    arena_enemy_bullet(arena, vec2(170, 176), vec2(-2, 0));
    arena_dash(arena, 0);
    ck_assert_int_eq(arena->ship->hp, 6);
}

TEST(a_bullet_through_the_body_but_not_the_hurt_circle_grazes_once) {
    Arena *arena = arena_open(SANDBOX);
    arena->ship->pulse = 0;
    arena_enemy_bullet(arena, vec2(180, 176 + 11.5f), vec2(-3, 0));
    arena_wait(arena, 50);
    ck_assert_int_eq(arena->ship->hp, 6);
    ck_assert_int_eq(arena->world->progress.grazes, 1);
    assert_near(arena->ship->pulse, 1.0f / 16);
}

TEST(the_pulse_clears_and_shoves_only_what_is_in_sight) {
    Arena *arena = arena_open(SANDBOX "wall x=1 y=7 w=22 h=0.03125\n"
                                      "dummy x=6 y=5.5\ncrate x=3.5 y=8\n");
    arena_enemy_bullet(arena, vec2(400, 100), vec2(0.1f, 0));
    arena_enemy_bullet(arena, vec2(200, 280), vec2(0.1f, 0));
    arena_play(arena, 40, vec2(0, 0), 0, BUTTON_PULSE);
    ck_assert_int_eq(arena->world->enemy_bullets.count, 1);
    assert_near(arena->world->enemy_bullets.y[0], 280);
    ck_assert_float_gt(arena_enemy(arena, "dummy")->body.shape.center.x, 300);
    assert_vec2(arena_obstacle(arena, "crate")->body.shape.center, 112, 256);
    arena_wait(arena, 1);
    arena_play(arena, 5, vec2(0, 0), 0, BUTTON_PULSE);
    ck_assert_int_eq(arena->events[EVENT_PULSE], 1);
}

TEST(a_repair_waits_until_it_is_needed) {
    Arena *arena = arena_open(SANDBOX "health x=4 y=5.5\n");
    arena_wait(arena, 30);
    ck_assert_int_eq(arena->events[EVENT_PICKUP], 0);
    arena->ship->hp = 5;
    arena_await(arena, EVENT_PICKUP, 30);
    ck_assert_int_eq(arena->ship->hp, 6);
}

TEST(the_assist_mode_counts_damage_but_keeps_the_ship_whole) {
    Arena *arena = arena_open_with(SANDBOX "chaser x=6 y=5.5\n",
                                   (Setup){.difficulty = DIFFICULTY_NORMAL, .invulnerable = true});
    arena_wait(arena, 900);
    ck_assert_int_eq(arena->ship->hp, 6);
    ck_assert_int_gt(arena->world->progress.damage_taken, 6);
}

TEST(a_ship_is_placed_only_where_it_fits) {
    Arena *arena = arena_open(SANDBOX "crate x=8 y=5\n");
    ck_assert(!world_place_player(arena->world, 0, vec2(40, 100)));
    ck_assert(!world_place_player(arena->world, 0, vec2(250, 160)));
    ck_assert(!world_place_player(arena->world, 0, vec2(5000, 100)));
    ck_assert(world_place_player(arena->world, 0, vec2(44, 100)));
    assert_vec2(arena->ship->body.shape.center, 44, 100);
}

TEST(every_tick_of_a_dash_protects) {
    Arena *arena = arena_open(SANDBOX);
    for (int tick = 0; tick < ship_whole(arena->world, 0, STAT_DASH_TIME); tick++) {
        arena_play(arena, 1, vec2(1, 0), 0, BUTTON_DASH);
        ck_assert(!player_hurt(arena->world, 0, 1, vec2(1, 0), (Blow){0}));
    }
    arena_wait(arena, 6);
    ck_assert(player_hurt(arena->world, 0, 1, vec2(1, 0), (Blow){0}));
}

TEST(a_hit_halves_the_multiplier) {
    Arena *arena = arena_open(SANDBOX);
    arena->world->progress.multiplier = 5;
    arena_enemy_bullet(arena, vec2(140, 176), vec2(-3, 0));
    arena_await(arena, EVENT_PLAYER_HURT, 20);
    ck_assert_int_eq(arena->world->progress.multiplier, 2);
}
