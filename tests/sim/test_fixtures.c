#include "sim/arena.h"

#define X(arena) ((arena)->ship->body.shape.center.x)

TEST(a_door_opens_only_for_a_key_of_its_colour) {
    Arena *arena = arena_open(SANDBOX "key x=5 y=5.5 color=blue\ndoor x=8 y=5.5 h=9 color=red\n");
    arena_move(arena, 90, 1, 0);
    assert_near(X(arena), 7.5f * TILE - SHIP_HALF);
    ck_assert_int_gt(arena->events[EVENT_LOCKED], 0);
    arena = arena_open(SANDBOX "key x=5 y=5.5 color=red\ndoor x=8 y=5.5 h=9 color=red\n");
    arena_move(arena, 90, 1, 0);
    ck_assert_float_gt(X(arena), 10 * TILE);
}

TEST(a_holding_plate_lets_go_when_the_contact_ends_and_a_plain_one_does_not) {
    for (int hold = 0; hold < 2; hold++) {
        Arena *arena = arena_open(
            hold ? SANDBOX "plate x=5 y=5.5 opens=g hold=true\ngate x=15 y=5.5 h=9 name=g\n"
                 : SANDBOX "plate x=5 y=5.5 opens=g\ngate x=15 y=5.5 h=9 name=g\n");
        arena_move(arena, 14, 1, 0);
        ck_assert(arena_obstacle(arena, "gate")->active);
        arena_move(arena, 30, 1, 0);
        ck_assert_int_eq(arena_obstacle(arena, "gate")->active, !hold);
    }
}

TEST(a_crate_holds_a_plate_until_it_is_broken) {
    Arena *arena = arena_open(SANDBOX "plate x=22.5 y=5.5 opens=g hold=true\ncrate x=22.5 y=5.5\n"
                                      "gate x=15 y=1.5 name=g\n");
    arena_move(arena, 60, 1, 0);
    ck_assert(arena_obstacle(arena, "gate")->active);
    arena_fire(arena, 200, 0);
    ck_assert_ptr_null(arena_obstacle(arena, "crate"));
    ck_assert(!arena_obstacle(arena, "gate")->active);
}

TEST(a_gate_waits_for_all_of_its_plates) {
    Arena *arena = arena_open(SANDBOX "plate x=5 y=5.5 opens=g\nplate x=9 y=5.5 opens=g\n"
                                      "gate x=15 y=5.5 h=9 name=g\n");
    arena_move(arena, 25, 1, 0);
    ck_assert(!arena_obstacle(arena, "gate")->active);
    arena_move(arena, 25, 1, 0);
    ck_assert(arena_obstacle(arena, "gate")->active);
}

TEST(a_gate_never_closes_on_a_ship) {
    Arena *arena = arena_open(
        SANDBOX "gate x=3.5 y=5.5 h=9 name=g open=true\n[triggers]\non start: close g\n");
    arena_wait(arena, 60);
    ck_assert(arena_obstacle(arena, "gate")->active);
    arena_move(arena, 30, 1, 0);
    arena_move(arena, 60, -1, 0);
    assert_near(X(arena), 4 * TILE + SHIP_HALF);
}

TEST(glass_stops_bodies_and_bullets_until_it_breaks_but_never_sight) {
    Arena *arena = arena_open(SANDBOX "glass x=5 y=5.5 h=9\ndummy x=8 y=5.5\n");
    arena_move(arena, 40, 1, 0);
    assert_near(X(arena), 4.5f * TILE - SHIP_HALF);
    ck_assert(arena_enemy(arena, "dummy")->sees);
    arena_fire(arena, 25, 0);
    assert_near(arena_enemy(arena, "dummy")->hp, 20);
    arena_fire(arena, 40, 0);
    ck_assert_ptr_null(arena_obstacle(arena, "glass"));
    ck_assert_float_lt(arena_enemy(arena, "dummy")->hp, 20);
}

TEST(a_conveyor_carries_ships_and_crates_at_its_speed) {
    Arena *arena = arena_open(SANDBOX "conveyor x=8 y=5.5 w=12 h=5 speed=3\ncrate x=4 y=4\n");
    arena_wait(arena, 60);
    ck_assert_float_eq_tol(X(arena), 112 + 3 * TILE, 0.01f);
    ck_assert_float_eq_tol(arena_obstacle(arena, "crate")->body.shape.center.x, 7 * TILE, 0.01f);
}

TEST(a_crusher_pushes_harmlessly_until_there_is_a_wall) {
    Arena *arena = arena_open(SANDBOX "crusher x=2 y=5.5 h=3 travel=4\n");
    arena_wait(arena, 200);
    ck_assert_float_eq_tol(X(arena), 6.5f * TILE + SHIP_HALF, 0.05f);
    ck_assert_int_eq(arena->ship->hp, 6);
}

TEST(a_crusher_hurts_what_it_squeezes_and_never_forces_it_through) {
    Arena *arena = arena_open(SANDBOX "crusher x=2 y=5.5 h=3 travel=4\nwall x=6 y=1 w=0.03125 h=9\n"
                                      "crusher x=2 y=2 travel=4\ndummy x=4 y=2\n");
    const Obstacle *crusher = &arena->world->obstacles.items[0];
    if (crusher->body.shape.center.y < 100)
        crusher++;
    for (int tick = 0; tick < 200; tick++) {
        arena_wait(arena, 1);
        ck_assert_float_le(X(arena), 6 * TILE - SHIP_HALF + 0.01f);
        ck_assert_float_le(crusher->body.shape.center.x + 16, X(arena) - SHIP_HALF + 0.3f);
    }
    ck_assert_int_eq(arena->ship->hp, 5);
    ck_assert_ptr_null(arena_enemy(arena, "dummy"));
}

TEST(an_enemy_presses_a_plate_unless_it_flies) {
    Arena *arena = arena_open(SANDBOX "plate x=20 y=2\ndrone x=20 y=2 asleep\n");
    arena_wait(arena, 2);
    ck_assert(!arena_obstacle(arena, "plate")->active);
    arena = arena_open(SANDBOX "plate x=20 y=2\ndummy x=20 y=2\n");
    arena_wait(arena, 2);
    ck_assert(arena_obstacle(arena, "plate")->active);
}
