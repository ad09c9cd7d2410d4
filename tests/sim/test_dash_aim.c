// The dash's assist, and the forecasts that the shove's preview draws.
#include "base/math/angle.h"
#include "sim/arena.h"
#include "sim/contact/flight.h"
#include "sim/contact/slam.h"
#include "sim/ships/dash_aim.h"

static float dash_degrees(const char *level) {
    Arena *arena = arena_open(level);
    arena_play(arena, 1, vec2(1, 0), 0, BUTTON_DASH);
    return angle_of(arena->ship->dash_direction);
}

TEST(a_dash_bends_only_toward_an_enemy_that_it_would_just_miss) {
    const float bent = dash_degrees(SANDBOX "dummy x=6.5 y=6.5\n");
    ck_assert(bent > 3 && bent <= 12);
    assert_near(dash_degrees(SANDBOX), 0);
    assert_near(dash_degrees(SANDBOX "dummy x=6.5 y=6\n"), 0);   // it hits as it is
    assert_near(dash_degrees(SANDBOX "dummy x=5.5 y=7.5\n"), 0); // too far aside
    assert_near(dash_degrees(SANDBOX "dummy x=9.5 y=6.5\n"), 0); // out of reach
    assert_near(dash_degrees(SANDBOX "crate x=6.5 y=6.6\n"), 0);
    assert_near(dash_degrees(SANDBOX "turret x=6.5 y=6.5\n"), 0);
    assert_near(dash_degrees(SANDBOX "dummy x=6.5 y=6.5\nwall x=5 y=1 w=0.25 h=9\n"), 0);
}

TEST(eight_directions_are_enough_to_shove_an_enemy_in_any) {
    for (int degrees = 0; degrees < 360; degrees += degrees < 45 ? 1 : 7) {
        Arena *arena = arena_open(SANDBOX "chaser x=20 y=2 asleep\n");
        ck_assert(world_place_player(arena->world, 0, vec2(12 * TILE, 5.5f * TILE)));
        arena->world->enemies.items[0].body.shape.center = vec2_add_scaled(
            arena->ship->body.shape.center, angle_vector((float)degrees), 2.8f * TILE);
        world_refresh(arena->world);
        const Vec2 keys = angle_vector(45 * roundf((float)degrees / 45));
        arena_play(arena, 12, keys, 0, BUTTON_DASH);
        ck_assert_msg(arena->events[EVENT_SHOVE] == 1, "%d shoves at %d degrees",
                      arena->events[EVENT_SHOVE], degrees);
    }
}

TEST(the_forecast_names_the_place_where_the_body_really_slams) {
    for (int aside = -12; aside <= 12; aside += 4) {
        Arena *arena = arena_open(SANDBOX "dummy x=6 y=5.5\nwall x=9 y=1 w=1 h=9\n");
        World *world = arena->world;
        Enemy *dummy = arena_enemy(arena, "dummy");
        dummy->body.shape.center.y += (float)aside;
        const DashAim aim = dash_aim(world, 0, 1);
        ck_assert(aim.hits);
        const Vec2 velocity = vec2_scale(aim.shove, slam_shove_speed(world, aim.body, 1, 0));
        const Flight flight = flight_forecast(world, aim.body, velocity, SHOVE_DRAG);
        ck_assert_int_eq(flight.met.sort, MEETS_WALL);
        arena_play(arena, 1, vec2(0, 0), 0, BUTTON_DASH);
        arena_await(arena, EVENT_SLAM, 30);
        ck_assert_float_lt(vec2_distance(flight.end, dummy->body.shape.center), 4);
        ck_assert_float_lt(fabsf(1.1f * flight.speed - (20 - dummy->hp)), 1.2f);
    }
}

static Meets forecast_past(const char *level) {
    const World *world = arena_open(level)->world;
    return flight_forecast(world, (BodyRef){LIST_ENEMIES, 0}, vec2(15, 0), SHOVE_DRAG).met.sort;
}

TEST(the_forecast_tells_walls_bodies_and_pits_apart) {
    ck_assert_int_eq(forecast_past(SANDBOX "dummy x=6 y=5.5\n"), MEETS_NOTHING);
    ck_assert_int_eq(forecast_past(SANDBOX "dummy x=6 y=5.5\npillar x=9 y=5.5\n"), MEETS_WALL);
    ck_assert_int_eq(forecast_past(SANDBOX "dummy x=6 y=5.5\ncrate x=9 y=5.5\n"), MEETS_BODY);
    ck_assert_int_eq(forecast_past(SANDBOX "dummy x=6 y=5.5\npit x=9 y=5.5\n"), MEETS_PIT);
    ck_assert_int_eq(forecast_past(SANDBOX "drone x=6 y=5.5\npit x=9 y=5.5\n"), MEETS_NOTHING);
}
