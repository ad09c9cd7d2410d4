// No speed skips an area, an exit, a plate or a pickup.
#include "sim/arena.h"

enum { PHASES = 12 };

// The thing is moved by a fraction of a step for each phase, so that some would fall between ticks.
static Arena *open_with_thing(const char *start, const char *thing, int phase, const char *rest) {
    Text level = {0};
    text_format(&level, "%s%s x=%.3f\n%s", start, thing, 5.5 + phase * 0.173, rest);
    Arena *arena = arena_open(level.data);
    text_free(&level);
    return arena;
}

TEST(a_dash_trips_the_thinnest_area) {
    for (int phase = 0; phase < 8; phase++) {
        Arena *arena =
            open_with_thing(SANDBOX "gate x=20 y=2 name=g\n", "area y=5.5 w=0.125 h=3 name=a",
                            phase, "[triggers]\non enter a: open g\n");
        arena_dash(arena, 0);
        ck_assert_int_eq(arena->events[EVENT_OPENED], 1);
    }
}

TEST(a_dash_takes_the_thinnest_exit) {
    for (int phase = 0; phase < 8; phase++) {
        Arena *arena = open_with_thing("goal = exit\n" ROOM, "exit y=5.5 w=0.125 h=3", phase, "");
        arena_dash(arena, 0);
        ck_assert_int_eq(arena->world->progress.outcome, OUTCOME_WON);
    }
}

TEST(a_hull_that_brushes_an_area_does_not_enter_it) {
    Arena *arena = arena_open(
        SANDBOX
        "gate x=20 y=2 name=g\narea x=5 y=5.1 w=1 h=0.5 name=a\n[triggers]\non enter a: open g\n");
    arena_dash(arena, 0);
    ck_assert_int_eq(arena->events[EVENT_OPENED], 0);
}

// Moves it far faster than anything in the shipped game does.
static void hurl(Arena *arena, Body *body) {
    body->velocity = vec2(400, 0);
    arena_wait(arena, 3);
}

TEST(a_hurled_ship_presses_the_plate_and_takes_the_pickup_on_its_way) {
    for (int phase = 0; phase < PHASES; phase++) {
        Arena *arena =
            open_with_thing(SANDBOX "key x=11 y=5.5\n", "plate y=5.5 w=0.125", phase, "");
        hurl(arena, &arena->ship->body);
        ck_assert(arena_obstacle(arena, "plate")->active);
        ck_assert_int_ne(arena->world->progress.keys, 0);
    }
}

TEST(hurled_enemies_and_crates_press_a_plate_and_let_it_go) {
    Arena *arena = arena_open(SANDBOX "plate x=10 y=2.5 hold=true\ndummy x=6 y=2.5\ncrate x=6 "
                                      "y=8.5\nplate x=10 y=8.5 hold=true\n");
    arena_enemy(arena, "dummy")->body.velocity = vec2(400, 0);
    hurl(arena, &arena_obstacle(arena, "crate")->body);
    ck_assert_int_eq(arena->events[EVENT_PLATE], 4);
}

TEST(a_ship_that_is_placed_elsewhere_passes_over_nothing) {
    Arena *arena = arena_open(SANDBOX "plate x=10 y=5.5\nkey x=12 y=5.5\n");
    ck_assert(world_place_player(arena->world, 0, vec2(20 * TILE, 5.5f * TILE)));
    arena_wait(arena, 2);
    ck_assert_int_eq(arena->events[EVENT_PLATE] + arena->events[EVENT_PICKUP], 0);
}
