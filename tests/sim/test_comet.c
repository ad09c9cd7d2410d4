#include "sim/flown.h"
#include "sim/ships/rebound.h"

#define CORRIDOR SANDBOX "wall x=1 y=1 w=22 h=3\nwall x=1 y=7 w=22 h=3\n"

static Arena *comet_in(const char *level_text) {
    return arena_flown(level_text, "comet", NULL);
}

TEST(each_rebound_is_faster_and_the_fifth_wall_ends_the_dash) {
    Arena *arena = comet_in(CORRIDOR);
    arena_hold_dash(arena, 1, 60);
    float speed = vec2_length(arena->ship->body.velocity);
    for (int i = 0; i < 4; i++) {
        arena_await(arena, EVENT_REBOUND, 20);
        arena_wait(arena, 1);
        ck_assert_float_gt(vec2_length(arena->ship->body.velocity), speed + 1);
        speed = vec2_length(arena->ship->body.velocity);
    }
    arena_wait(arena, 8);
    ck_assert_int_eq(arena->events[EVENT_REBOUND], 4);
    ck_assert_int_eq(arena->ship->dashing, 0);
}

TEST(the_ship_flies_the_course_that_the_preview_shows) {
    Arena *arena = comet_in(CORRIDOR);
    DashLeg legs[3];
    ck_assert_int_eq(rebound_course(arena->world, 0, vec2_normalize(vec2(1, 1)), legs, 3), 3);
    arena_hold_dash(arena, 1, 45);
    for (int i = 0; i < 3; i++) {
        arena_await(arena, EVENT_REBOUND, 20);
        ck_assert_float_lt(vec2_distance(arena->ship->body.shape.center, legs[i].to), 1);
    }
}

TEST(a_second_press_brakes_and_spends_no_dash) {
    Arena *arena = comet_in(SANDBOX);
    arena_hold_dash(arena, 1, 180);
    arena_await(arena, EVENT_REBOUND, 20);
    arena->ship->dash_charges = 1;
    arena_hold_dash(arena, 10, 0);
    ck_assert_float_lt(ship_tile(arena).x, 2);
    ck_assert_int_eq(arena->ship->dash_charges, 1);
}

TEST(a_press_with_the_stick_held_dashes_that_way_if_there_is_a_charge) {
    for (int charges = 0; charges < 2; charges++) {
        Arena *arena = comet_in(SANDBOX);
        arena_hold_dash(arena, 1, 180);
        arena_await(arena, EVENT_REBOUND, 20);
        arena->ship->dash_charges = charges;
        arena_play(arena, 2, vec2(0, 1), 0, BUTTON_DASH);
        ck_assert_int_eq(arena->events[EVENT_DASH], 1 + charges);
        ck_assert_int_eq(arena->ship->dashing > 0, charges);
        ck_assert_float_gt(arena->ship->body.velocity.y, fabsf(arena->ship->body.velocity.x));
    }
}

TEST(it_bowls_through_a_row_that_stops_a_tug) {
    static const char ROW[] = SANDBOX "dummy x=4.8 y=4.9\ndummy x=6 y=6.1\ndummy x=7.2 y=4.9\n";
    Arena *arena = arena_flown(ROW, "tug", NULL);
    arena_dash(arena, 0);
    ck_assert_int_eq(arena->events[EVENT_SHOVE], 1);
    arena = comet_in(ROW);
    arena_dash(arena, 0);
    ck_assert_int_ge(arena->events[EVENT_SHOVE], 2);
    ck_assert_float_gt(ship_tile(arena).x, 7.5f);
}

TEST(a_rebound_makes_the_shove_harder) {
    float speeds[2];
    for (int rebounds = 0; rebounds < 2; rebounds++) {
        Arena *arena = comet_in(SANDBOX "dummy x=6 y=5.5\n");
        arena_hold_dash(arena, 1, rebounds ? 180 : 0);
        arena_await(arena, EVENT_SHOVE, 40);
        speeds[rebounds] = vec2_length(arena_enemy(arena, "dummy")->body.velocity);
    }
    ck_assert_float_gt(speeds[1], 1.15f * speeds[0]);
}

TEST(it_comes_off_all_that_it_cannot_bowl_over_and_is_not_hurt) {
    static const char *const LEVELS[] = {
        YARD "pit x=15 y=5.5 w=2 h=9\n", YARD "turret x=15 y=5.5 asleep\n",
        YARD "dozer x=15 y=5.5 asleep\n", YARD "bumper x=15 y=5.5\n",
        YARD "ice x=12 y=5.5 w=22 h=9\nwall x=14.5 y=1 w=1 h=9\n"};
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        Arena *arena = comet_in(LEVELS[i]);
        arena_hold_dash(arena, 30, 0);
        ck_assert_msg(arena->events[EVENT_REBOUND] == 1 && ship_tile(arena).x < 11, "level %d", i);
        ck_assert_int_eq(arena->events[EVENT_PLAYER_HURT], 0);
    }
}

TEST(it_comes_off_a_friends_built_wall) {
    Arena *arena = arena_flown(YARD, "comet", "mason");
    arena->world->players[1].body.shape.center = vec2(15 * TILE, 5.5f * TILE);
    arena->others[1] = command_make(vec2(0, 0), 0, BUTTON_DASH);
    arena_wait(arena, 2);
    arena_hold_dash(arena, 30, 0);
    ck_assert_int_eq(arena->events[EVENT_REBOUND], 1);
    ck_assert_float_lt(ship_tile(arena).x, 11);
}

TEST(a_crate_goes_where_a_tug_would_send_it) {
    Vec2 ends[2];
    for (int i = 0; i < 2; i++) {
        Arena *arena = arena_flown(SANDBOX "crate x=5.5 y=5.5\n", i ? "comet" : "tug", NULL);
        arena_dash(arena, 0);
        ends[i] = arena_obstacle(arena, "crate")->body.shape.center;
    }
    ck_assert_float_lt(vec2_distance(ends[0], ends[1]), TILE / 4);
}
