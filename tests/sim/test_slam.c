#include "sim/arena.h"
#include "sim/contact/slam.h"

static float dummy_damage(const char *level) {
    Arena *arena = arena_open(level);
    arena_dash(arena, 0);
    return 20 - arena_enemy(arena, "dummy")->hp;
}

TEST(a_shove_into_open_space_does_no_damage) {
    Arena *arena = arena_open(SANDBOX "dummy x=5.5 y=5.5\n");
    arena_dash(arena, 0);
    const Enemy *dummy = arena_enemy(arena, "dummy");
    assert_near(dummy->hp, 20);
    ck_assert_float_gt(dummy->body.shape.center.x, 176 + 5 * TILE);
    assert_vec2(dummy->body.velocity, 0, 0);
}

TEST(a_nearer_wall_slams_harder) {
    const float near = dummy_damage(SANDBOX "dummy x=5.5 y=5.5\nwall x=7 y=1 w=0.03125 h=9\n");
    const float far = dummy_damage(SANDBOX "dummy x=5.5 y=5.5\nwall x=10 y=1 w=0.03125 h=9\n");
    ck_assert_float_gt(far, 4);
    ck_assert_float_gt(near, far + 4);
}

TEST(a_shove_along_a_wall_is_no_slam) {
    assert_near(dummy_damage(SANDBOX "dummy x=5.5 y=5.5\nwall x=1 y=5.9375 w=22 h=1\n"), 0);
}

TEST(pillars_crates_and_other_enemies_take_slams_too) {
    ck_assert_float_gt(dummy_damage(SANDBOX "dummy x=5.5 y=5.5\npillar x=7.5 y=5.5\n"), 10);
    ck_assert_float_gt(dummy_damage(SANDBOX "dummy x=5.5 y=5.5\ncrate x=7.5 y=5.5\n"), 10);
    ck_assert_float_gt(dummy_damage(SANDBOX "crate x=5.5 y=5.5\ndummy x=7.5 y=5.5\n"), 10);
    Arena *arena = arena_open(SANDBOX "dummy x=5.5 y=5.5\ndummy x=7.5 y=5.5\n");
    arena_dash(arena, 0);
    ck_assert_float_lt(arena->world->enemies.items[0].hp, 10);
    ck_assert_float_lt(arena->world->enemies.items[1].hp, 10);
}

TEST(a_slam_kill_returns_the_dash_and_raises_the_multiplier) {
    Arena *arena = arena_open(SANDBOX "chaser x=5.5 y=5.5\nwall x=7 y=1 w=1 h=9\n");
    arena_play(arena, 1, vec2(0, 0), 0, BUTTON_DASH);
    arena_await(arena, EVENT_SLAM_KILL, 20);
    ck_assert_int_eq(arena->ship->dash_charges, 1);
    ck_assert_int_eq(arena->ship->hp, 6);
    ck_assert_int_eq(arena->world->progress.multiplier, 2);
    ck_assert_int_eq(arena->world->progress.score, 100 * 2 * 2);
    arena_wait(arena, COMBO_TICKS);
    ck_assert_int_eq(arena->world->progress.multiplier, 1);
}

TEST(a_shot_kill_scores_plainly) {
    Arena *arena = arena_open(SANDBOX "chaser x=18 y=5.5\n");
    while (arena->world->progress.kills == 0 && arena->world->progress.tick < 300)
        arena_fire(arena, 1, 0);
    ck_assert_int_eq(arena->world->progress.score, 100);
    ck_assert_int_eq(arena->world->progress.multiplier, 1);
}

TEST(a_dash_away_shoves_nothing) {
    Arena *arena = arena_open(SANDBOX "dummy x=2.7 y=5.5\n");
    arena_dash(arena, 0);
    ck_assert_int_eq(arena->events[EVENT_SHOVE], 0);
}

TEST(one_dash_scatters_many_swarmers) {
    Arena *arena =
        arena_open(SANDBOX "swarmer x=5 y=5.2\nswarmer x=5.6 y=5.8\nswarmer x=6.4 y=5.3\n");
    arena_play(arena, 12, vec2(0, 0), 0, BUTTON_DASH);
    ck_assert_int_ge(arena->events[EVENT_SHOVE], 2);
    ck_assert_float_gt(arena->ship->body.shape.center.x, 220);
}

TEST(a_pit_swallows_what_is_shoved_in_and_stops_a_ship) {
    Arena *arena = arena_open(SANDBOX "dummy x=5.5 y=5.5\npit x=8 y=5.5 w=2 h=9\n");
    arena_dash(arena, 0);
    ck_assert_ptr_null(arena_enemy(arena, "dummy"));
    ck_assert_int_eq(arena->events[EVENT_FELL], 1);
    arena_dash(arena, 0);
    assert_near(arena->ship->body.shape.center.x, 7 * TILE - SHIP_HALF);
}

TEST(a_row_of_crates_stops_at_a_wall_without_sinking_together) {
    Arena *arena = arena_open(SANDBOX "crate x=5 y=5.5\ncrate x=6 y=5.5\ncrate x=7 y=5.5\n"
                                      "wall x=10 y=1 w=0.03125 h=9\n");
    arena_move(arena, 240, 1, 0);
    ck_assert_float_eq_tol(arena_obstacle(arena, "crate")->body.shape.center.x, 320 - 70, 0.05f);
    ck_assert_float_eq_tol(arena->ship->body.shape.center.x, 320 - 84 - 12, 0.05f);
}

TEST(a_crate_stops_when_it_has_squeezed_a_dummy_against_a_wall) {
    Arena *arena =
        arena_open(SANDBOX "crate x=5 y=5.5\ndummy x=7 y=5.5\nwall x=9 y=1 w=0.03125 h=9\n");
    arena_move(arena, 240, 1, 0);
    ck_assert_float_eq_tol(arena_enemy(arena, "dummy")->body.shape.center.x, 288 - 14, 0.01f);
    ck_assert_float_eq_tol(arena_obstacle(arena, "crate")->body.shape.center.x, 288 - 28 - 14, 4);
    ck_assert_float_eq_tol(arena->ship->body.shape.center.x, 288 - 56 - 12, 4);
}

TEST(barrels_go_off_in_a_chain_and_hurt_a_ship_that_is_near) {
    Arena *arena =
        arena_open(SANDBOX "barrel x=5.5 y=5.5\nbarrel x=7.5 y=5.5\nbarrel x=9.5 y=5.5\n");
    arena_fire(arena, 15, 0);
    arena_wait(arena, 40);
    ck_assert_int_eq(arena->events[EVENT_EXPLOSION], 3);
    ck_assert_int_eq(arena->ship->hp, 5);
}

TEST(a_slam_runs_down_a_packed_row_and_fades) {
    Arena *arena = arena_open(SANDBOX "dummy x=5.5 y=5.5\ndummy x=7 y=5.5\ndummy x=7.875 y=5.5\n"
                                      "dummy x=8.75 y=5.5\ndummy x=9.625 y=5.5\n");
    Enemy *row = arena->world->enemies.items;
    for (int i = 0; i < 5; i++)
        row[i].hp = 100;
    arena_play(arena, 1, vec2(0, 0), 0, BUTTON_DASH);
    arena_wait(arena, 14);
    ck_assert_float_lt(row[1].hp, row[2].hp);
    ck_assert_float_lt(row[2].hp, row[3].hp);
    ck_assert_float_lt(row[3].hp, row[4].hp);
    ck_assert_float_lt(row[4].hp, 98);
}

TEST(the_fastest_shove_never_passes_through_the_smallest_body) {
    for (int gap = 0; gap < 44; gap++) {
        Arena *arena = arena_open(SANDBOX "swarmer x=15 y=2 asleep\nswarmer x=18 y=2 asleep\n");
        Enemy *flier = &arena->world->enemies.items[0], *victim = flier + 1;
        flier->hp = victim->hp = 1000;
        victim->body.shape.center.x = flier->body.shape.center.x + 14 + (float)gap / 2;
        slam_shove(arena->world, enemy_ref(arena->world, flier), vec2(1, 0), 2, 0);
        arena_wait(arena, 2);
        ck_assert_float_lt(victim->hp, 985);
        ck_assert_float_gt(victim->body.shape.center.x - flier->body.shape.center.x, 13.9f);
    }
}

TEST(the_first_body_on_a_path_takes_the_hardest_slam) {
    Arena *arena = arena_open(SANDBOX "swarmer x=16.0625 y=2 asleep\nswarmer x=15.5 y=2 asleep\n"
                                      "swarmer x=15 y=2 asleep\n");
    Enemy *flier = &arena->world->enemies.items[0], *far = flier + 1, *near = flier + 2;
    far->body.shape.center.x = flier->body.shape.center.x + 34;
    near->body.shape.center.x = flier->body.shape.center.x + 16;
    far->hp = near->hp = flier->hp = 1000;
    slam_shove(arena->world, enemy_ref(arena->world, flier), vec2(1, 0), 2, 0);
    arena_wait(arena, 1);
    ck_assert_float_lt(near->hp, 985);
    ck_assert_float_gt(far->hp, near->hp + 4);
}

TEST(a_shove_slams_a_body_that_it_would_have_left_behind_within_the_tick) {
    Arena *arena = arena_open(SANDBOX "swarmer x=15 y=2 asleep\nswarmer x=15.25 y=2.375 asleep\n");
    Enemy *flier = &arena->world->enemies.items[0], *victim = flier + 1;
    flier->hp = victim->hp = 1000;
    slam_shove(arena->world, enemy_ref(arena->world, flier), vec2(1, 0), 2, 0);
    arena_wait(arena, 1);
    ck_assert_float_lt(victim->hp, 995);
}
