// A ferry is a deck that carries bodies along a lane, the rest of which is a drop.
#include <stdio.h>

#include "base/math/angle.h"
#include "sim/arena.h"
#include "sim/fixtures/ferry.h"

// The deck starts between x=5 and x=11, and ends between x=15 and x=21.
#define LANE SANDBOX "ferry x=8 y=5.5 w=6 h=9 travel=10 speed=4\n"

enum { CROSSING_TICKS = 300 };

static const Obstacle *ferry_of(const Arena *arena) {
    return arena_obstacle(arena, "ferry");
}

static float tiles_gone(const Arena *arena) {
    return ferry_of(arena)->progress / TILE;
}

static float x_of(const Body *body) {
    return body->shape.center.x / TILE;
}

static void put(Player *ship, float x) {
    ship->body.previous.x = ship->body.shape.center.x = x * TILE;
}

static Arena *boarded(const char *text) {
    Arena *arena = arena_open(text);
    put(arena->ship, 8);
    return arena;
}

static bool is_over_a_gap(const Arena *arena, const Body *body) {
    Shape gap;
    for (int which = 0; which < FERRY_GAPS; which++)
        if (ferry_gap(arena->world, ferry_of(arena), which, &gap) &&
            shape_contains(&gap, body->shape.center))
            return true;
    return false;
}

TEST(a_ferry_waits_until_every_ship_is_aboard) {
    Arena *arena = arena_open_with(
        LANE, (Setup){.seed = 1, .difficulty = DIFFICULTY_NORMAL, .player_count = 2});
    put(arena->ship, 8);
    arena_wait(arena, 60);
    assert_near(tiles_gone(arena), 0);
    put(&arena->world->players[1], 7);
    arena_await(arena, EVENT_WALL_SETS_OFF, 5);
    arena_await(arena, EVENT_WALL_HALTS, CROSSING_TICKS);
    ck_assert_float_eq_tol(tiles_gone(arena), 10, 0.01f);
}

TEST(a_ferry_carries_ships_enemies_crates_pickups_and_checkpoints) {
    Arena *arena =
        boarded(LANE "dummy x=6 y=2\ncrate x=10 y=2\nkey x=6 y=9.5\ncheckpoint x=10 y=9\n");
    arena_wait(arena, CROSSING_TICKS);
    ck_assert_float_eq_tol(x_of(&arena->ship->body), 18, 0.05f);
    ck_assert_float_eq_tol(x_of(&arena_enemy(arena, "dummy")->body), 16, 0.05f);
    ck_assert_float_eq_tol(x_of(&arena_obstacle(arena, "crate")->body), 20, 0.05f);
    ck_assert_float_eq_tol(x_of(&arena_obstacle(arena, "checkpoint")->body), 20, 0.05f);
    ck_assert_float_eq_tol(x_of(&arena->world->pickups.items[0].body), 16, 0.05f);
}

TEST(a_checkpoint_on_the_bank_stays_there) {
    Arena *arena = boarded(LANE "checkpoint x=3 y=9\n");
    arena_wait(arena, CROSSING_TICKS);
    ck_assert_float_eq(x_of(&arena_obstacle(arena, "checkpoint")->body), 3);
}

TEST(a_ferry_goes_the_way_that_it_faces) {
    Arena *arena = arena_open(SANDBOX "ferry x=3.5 y=5.5 w=3 h=3 travel=3 facing=270\n");
    arena_wait(arena, CROSSING_TICKS);
    ck_assert_float_eq_tol(arena->ship->body.shape.center.y, 2.5f * TILE, 1);
}

TEST(a_shut_gate_halts_a_ferry_until_it_opens) {
    Arena *arena = boarded(LANE "gate x=16.5 y=5.5 h=9 name=g\n[triggers]\non time 4: open g\n");
    arena_wait(arena, 230);
    ck_assert_float_eq_tol(tiles_gone(arena), 5, 0.01f);
    arena_wait(arena, CROSSING_TICKS);
    ck_assert_float_eq_tol(tiles_gone(arena), 10, 0.01f);
}

TEST(a_ferry_fetches_a_ship_that_is_ashore) {
    Arena *arena = arena_open(LANE);
    put(arena->ship, 22);
    arena_wait(arena, CROSSING_TICKS);
    ck_assert_float_eq_tol(tiles_gone(arena), 10, 0.01f);
    put(arena->ship, 3);
    arena_wait(arena, CROSSING_TICKS);
    ck_assert_float_eq_tol(tiles_gone(arena), 0, 0.01f);
}

TEST(a_ship_pushes_a_ferry_back_but_not_in_a_fight) {
    Arena *arena = boarded(LANE);
    arena_wait(arena, CROSSING_TICKS);
    arena_move(arena, 2 * CROSSING_TICKS, -1, 0);
    ck_assert_float_lt(x_of(&arena->ship->body), 5);
    arena = boarded(LANE "chaser x=10 y=9 asleep\n");
    arena->world->setup.invulnerable = true;
    arena_enemy(arena, "chaser")->stunned = 3 * CROSSING_TICKS;
    arena_wait(arena, CROSSING_TICKS);
    arena_move(arena, CROSSING_TICKS, -1, 0);
    ck_assert_float_eq_tol(tiles_gone(arena), 10, 0.01f);
}

TEST(a_shove_sends_an_enemy_overboard_and_the_ship_stays_on_deck) {
    Arena *arena = boarded(LANE "dummy x=10 y=5.5\n");
    arena_dash(arena, 0);
    ck_assert_int_eq(arena->events[EVENT_FELL], 1);
    ck_assert(shape_contains(&ferry_of(arena)->body.shape, arena->ship->body.shape.center));
    ck_assert_int_eq(arena->events[EVENT_PLAYER_HURT], 0);
}

TEST(a_post_scrapes_an_enemy_off_and_costs_a_ship_one_point) {
    Arena *arena = boarded(LANE "wall x=12 y=4 w=1 h=3\nwall x=12 y=1 w=1 h=2\ndummy x=8 y=2\n");
    arena_wait(arena, CROSSING_TICKS);
    ck_assert_int_eq(arena->events[EVENT_FELL], 1);
    ck_assert_int_eq(arena->ship->hp, arena->ship->max_hp - 1);
    ck_assert_float_eq_tol(tiles_gone(arena), 10, 0.01f);
    ck_assert(shape_contains(&ferry_of(arena)->body.shape, arena->ship->body.shape.center));
}

TEST(an_enemy_that_a_crowd_holds_back_falls_off_the_stern) {
    Arena *arena = arena_open_with(
        LANE "chaser x=8 y=5.5 wave=w count=40 together\n[triggers]\non start: spawn w\n",
        (Setup){1, DIFFICULTY_NORMAL, 1, .invulnerable = true});
    put(arena->ship, 5.5f);
    for (int tick = 0; tick < CROSSING_TICKS; tick++) {
        arena_wait(arena, 1);
        for (int i = 0; i < arena->world->enemies.count; i++) {
            const Enemy *enemy = &arena->world->enemies.items[i];
            if (enemy->alive && x_of(&enemy->body) < 5 + tiles_gone(arena) - 0.25f)
                ck_abort_msg("an enemy hangs over the drop in tick %d", tick);
        }
    }
    ck_assert_int_gt(arena->events[EVENT_FELL], 0);
}

TEST(a_wave_that_is_placed_on_the_deck_lands_on_it_wherever_it_is) {
    Arena *arena = boarded(LANE "dummy x=6 y=2 wave=w\n[triggers]\non time 1: spawn w\n");
    arena_wait(arena, CROSSING_TICKS);
    ck_assert_float_eq_tol(x_of(&arena_enemy(arena, "dummy")->body), 16, 0.2f);
}

TEST(no_ship_of_any_kind_is_ever_left_over_the_drop) {
    static const char *const SHIPS[] = {"tug", "hook", "mason", "comet"};
    for (int seed = 0; seed < 3 * COUNT_OF(SHIPS); seed++) {
        Setup setup = {(uint64_t)seed, DIFFICULTY_NORMAL, 1, .invulnerable = true};
        snprintf(setup.loadouts[0].ship, NAME_SIZE, "%s", SHIPS[seed % COUNT_OF(SHIPS)]);
        Arena *arena = arena_open_with(LANE "wall x=12 y=4 w=1 h=3\npillar x=14 y=8\n"
                                            "crate x=9 y=2\nchaser x=10 y=8\nchaser x=10 y=3\n",
                                       setup);
        put(arena->ship, 8);
        Rng rng = rng_seeded((uint64_t)seed);
        for (int turn = 0; turn < 30; turn++) {
            const float way = rng_float(&rng, 0, 360);
            for (int tick = 0; tick < 20; tick++) {
                arena_play(arena, 1, angle_vector(way), way, tick == 5 ? BUTTON_DASH : 0);
                if (is_over_a_gap(arena, &arena->ship->body))
                    ck_abort_msg("seed %d, turn %d", seed, turn);
            }
        }
    }
}
