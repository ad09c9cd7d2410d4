#include "sim/flown.h"
#include "sim/ships/hook_aim.h"

static Arena *hook_in(const char *level_text) {
    return arena_flown(level_text, "hook", NULL);
}

static void aim_for(Arena *arena, int ticks, float aim) {
    arena_play(arena, ticks, vec2(0, 0), aim, 0);
}

// Aims that way until the load is thrown. Returns the load's speed.
static float throw_toward(Arena *arena, float aim) {
    for (int tick = 0; tick < 60 && arena->events[EVENT_THROWN] == 0; tick++)
        aim_for(arena, 1, aim);
    ck_assert_int_eq(arena->events[EVENT_THROWN], 1);
    return vec2_length(arena_enemy(arena, "dummy")->body.velocity);
}

TEST(a_catch_is_thrown_along_the_aim_and_the_ship_stays_where_it_is) {
    for (int quarter = 0; quarter < 4; quarter++) {
        Arena *arena = hook_in(YARD "dummy x=17 y=5.5 hp=99\n");
        arena_hold_dash(arena, 1, 0);
        throw_toward(arena, 90 * (float)quarter);
        const Body *load = &arena_enemy(arena, "dummy")->body;
        ck_assert_float_gt(
            vec2_dot(vec2_normalize(load->velocity),
                     vec2_direction(load->shape.center, hook_throw_target(arena->world, 0))),
            0.99f);
        ck_assert_int_eq(arena->ship->line.state, LINE_STOWED);
        ck_assert_float_eq_tol(ship_tile(arena).x, 11.5f, 0.1f);
    }
}

TEST(a_longer_swing_throws_harder) {
    Arena *arena = hook_in(YARD "dummy x=14 y=5.5\n");
    arena_hold_dash(arena, 1, 0);
    const float tapped = throw_toward(arena, 0);
    arena = hook_in(YARD "dummy x=14 y=5.5\n");
    arena_hold_dash(arena, 70, 0);
    ck_assert_float_gt(throw_toward(arena, 0), 1.25f * tapped);
}

TEST(a_swing_mows_a_ring_of_enemies_and_lets_go_by_itself) {
    Arena *arena = hook_in(YARD "dummy x=13 y=5.5 hp=1\ndummy x=11.5 y=2.9 hp=1\n"
                                "dummy x=8.9 y=5.5 hp=1\ndummy x=11.5 y=8.1 hp=1\n");
    arena_hold_dash(arena, 140, 0);
    ck_assert_int_eq(arena->ship->line.state, LINE_SWINGING);
    ck_assert_int_eq(arena_count(arena, "dummy"), 1);
    arena_hold_dash(arena, 120, 0);
    ck_assert_int_eq(arena->events[EVENT_THROWN], 1);
    ck_assert_int_eq(arena->events[EVENT_SLAM_KILL], 4);
}

TEST(a_catch_is_as_safe_as_a_dash_but_a_swing_is_not) {
    Arena *arena = hook_in(YARD "dummy x=14 y=5.5\n");
    arena_enemy_bullet(arena, vec2(368, 150), vec2(0, 4));
    arena_hold_dash(arena, 30, 0);
    ck_assert_int_eq(arena->events[EVENT_PLAYER_HURT], 0);
    arena_enemy_bullet(arena, vec2(368, 150), vec2(0, 4));
    arena_hold_dash(arena, 30, 0);
    ck_assert_int_eq(arena->events[EVENT_PLAYER_HURT], 1);
}

TEST(a_wall_reels_the_ship_in_against_a_gale_and_bare_floor_gives_a_dash) {
    Arena *arena = hook_in(YARD "wall x=18 y=1 w=1 h=9\n"
                                "fan x=14.5 y=5.5 w=4 h=9 facing=180 speed=16\n");
    arena_dash(arena, 0);
    ck_assert_float_gt(ship_tile(arena).x, 17);
    arena = hook_in(YARD);
    arena_hold_dash(arena, 13, 0);
    ck_assert_float_eq_tol(ship_tile(arena).x, 15, 0.25f);
}

TEST(the_line_crosses_a_pit_and_the_ship_does_not) {
    Arena *arena = hook_in(YARD "pit x=14.5 y=5.5 w=2 h=9\ndummy x=17 y=5.5\n");
    arena_dash(arena, 0);
    ck_assert_int_eq(arena->events[EVENT_SLAM_KILL], 1);
    arena = hook_in(YARD "pit x=14.5 y=5.5 w=2 h=9\nwall x=17.5 y=1 w=1 h=9\n");
    arena_dash(arena, 0);
    ck_assert_float_lt(ship_tile(arena).x, 13.5f);
    ck_assert_int_eq(arena->ship->line.state, LINE_STOWED);
}

TEST(nothing_is_caught_through_a_wall_or_glass) {
    Arena *arena = hook_in(YARD "wall x=13.5 y=1 w=1 h=9\ndummy x=16 y=5.5\n");
    arena_dash(arena, 0);
    ck_assert_int_eq(arena->events[EVENT_SHOVE], 0);
    arena = hook_in(YARD "glass x=14 y=5.5 w=1 h=9\ndummy x=16 y=5.5\n");
    arena_hold_dash(arena, 1, 0);
    ck_assert_int_eq(arena->ship->line.state, LINE_REELING);
}

// The load is put beyond the post, so that only the line meets it.
static LineState line_after_passing(const char *post) {
    Text level = {0};
    text_format(&level, YARD "dummy x=13 y=5.5\n%s\n", post);
    Arena *arena = hook_in(level.data);
    text_free(&level);
    arena->ship->body.shape.center.x -= 2 * TILE;
    arena_hold_dash(arena, 1, 0);
    arena->ship->body.shape.center.x -= 2 * TILE;
    arena_hold_dash(arena, 70, 0);
    ck_assert_int_eq(arena->ship->line.state, LINE_SWINGING);
    arena->ship->body.shape.center = vec2(7.5f * TILE, 5.5f * TILE);
    Body *load = &arena_enemy(arena, "dummy")->body;
    load->shape.center = vec2(2.5f * TILE, 8.5f * TILE);
    arena_hold_dash(arena, 1, 0);
    return arena->ship->line.state;
}

TEST(a_wall_or_a_gate_cuts_the_line_and_a_crate_does_not) {
    ck_assert_int_eq(line_after_passing("wall x=3.5 y=7.1 w=1 h=1"), LINE_STOWED);
    ck_assert_int_eq(line_after_passing("gate x=4 y=7.6 w=1 h=1"), LINE_STOWED);
    ck_assert_int_eq(line_after_passing("crate x=4 y=7.6"), LINE_SWINGING);
}

TEST(a_tap_rams_a_crate_and_a_hold_swings_it) {
    Arena *arena = hook_in(YARD "crate x=15.5 y=5.5\n");
    arena_dash(arena, 0);
    ck_assert_float_gt(arena_obstacle(arena, "crate")->body.shape.center.x, 18 * TILE);
    assert_near(arena_obstacle(arena, "crate")->body.shape.center.y, 5.5f * TILE);
    arena = hook_in(YARD "crate x=15.5 y=5.5\n");
    arena_hold_dash(arena, 60, 0);
    ck_assert_int_eq(arena->ship->line.state, LINE_SWINGING);
    assert_near(ship_tile(arena).x, 11.5f);
}

TEST(a_heavy_enemy_reels_the_ship_in_and_is_rammed) {
    Arena *arena = hook_in(YARD "dozer x=17 y=5.5 asleep\n");
    arena_hold_dash(arena, 20, 0);
    ck_assert_float_gt(ship_tile(arena).x, 14);
    ck_assert_int_eq(arena->events[EVENT_SHOVE], 1);
    ck_assert_int_eq(arena->events[EVENT_SWUNG], 0);
}

TEST(two_hooks_never_share_a_load) {
    Arena *arena = arena_flown(YARD "dummy x=17 y=5.5\n", "hook", "hook");
    arena->world->players[1].body.shape.center = vec2(21 * TILE, 5.5f * TILE);
    arena->others[1] = command_make(vec2(0, 0), 180, BUTTON_DASH);
    arena_hold_dash(arena, 10, 0);
    ck_assert_int_eq(arena->events[EVENT_HOOKED], 2);
    ck_assert_int_eq((arena->world->players[0].line.state == LINE_SWINGING) +
                         (arena->world->players[1].line.state == LINE_SWINGING),
                     1);
}
