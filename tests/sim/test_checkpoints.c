#include "sim/arena.h"

static void shoot_down(Arena *arena) {
    for (int i = 0; i < arena->world->setup.player_count; i++)
        arena->world->players[i].hp = 0;
}

static void come_back(Arena *arena) {
    shoot_down(arena);
    arena_await(arena, EVENT_RETURNED, RETURN_TICKS + 1);
}

TEST(a_checkpoint_that_was_not_touched_saves_nobody) {
    Arena *arena = arena_open(SANDBOX "checkpoint x=4.6 y=5.5\nwall x=4 y=1 w=0.125 h=9\n");
    arena_move(arena, 20, 1, 0);
    shoot_down(arena);
    arena_await(arena, EVENT_LOST, 1);
}

TEST(all_come_back_at_the_latest_checkpoint_and_the_rank_pays) {
    Arena *arena = arena_open_with(SANDBOX "checkpoint x=6 y=5.5\ncheckpoint x=9 y=5.5 name=two\n"
                                           "[triggers]\non found two: hint \"Saved\"\n",
                                   (Setup){.player_count = 2});
    Progress *progress = &arena->world->progress;
    arena_move(arena, 90, 1, 0);
    ck_assert_int_eq(arena->events[EVENT_CHECKPOINT], 2);
    ck_assert_int_eq(arena->events[EVENT_HINT], 1);
    progress->multiplier = 5;
    progress->damage_taken = 7;
    arena_enemy_bullet(arena, vec2(600, 100), vec2(0.01f, 0));
    come_back(arena);
    for (int i = 0; i < 2; i++) {
        const Player *ship = &arena->world->players[i];
        assert_near(ship->body.shape.center.x, 9 * TILE);
        ck_assert_int_eq(ship->hp, ship->max_hp);
        ck_assert_int_gt(ship->invulnerable, TICKS_PER_SECOND);
    }
    ck_assert_int_eq(arena->world->enemy_bullets.count, 0);
    ck_assert_int_eq(progress->multiplier, 1);
    ck_assert_int_eq(progress->damage_taken, 7);
    ck_assert_int_eq(progress->returns, 1);
    ck_assert_int_eq(world_ticks(arena->world), 90 + RETURN_TICKS + 1);
}

TEST(lives_run_out) {
    Arena *arena = arena_open(SANDBOX "checkpoint x=3.5 y=5.5 lives=2\n");
    arena_wait(arena, 1);
    come_back(arena);
    come_back(arena);
    arena_wait(arena, 5);
    shoot_down(arena);
    arena_await(arena, EVENT_LOST, 1);
}

TEST(two_ships_on_two_checkpoints_do_not_swap_them_to_and_fro) {
    Arena *arena = arena_open_with(SANDBOX "checkpoint x=3.5 y=5\ncheckpoint x=3.5 y=7\n",
                                   (Setup){.player_count = 2});
    arena_wait(arena, 20);
    ck_assert_int_eq(arena->events[EVENT_CHECKPOINT], 2);
}

// The checkpoint is on the same side of the gate's line as the arena, round a bend.
TEST(a_gate_that_locked_the_ship_in_lets_it_in_again_and_then_shuts) {
    Arena *arena =
        arena_open(SANDBOX "wall x=8 y=6.5 w=15 h=1\ngate x=8.5 y=8.75 w=1 h=2.5 name=g open\n"
                           "area x=14 y=9 h=2 name=in\ncheckpoint x=12 y=5.5\n"
                           "gate x=20 y=8.75 w=1 h=2.5 name=g open\n"
                           "[triggers]\non enter in: close g\n");
    for (int round = 1; round <= 2; round++) {
        if (round == 1)
            arena_move(arena, 70, 1, 0);
        arena_move(arena, 70, -1, 0);
        arena_move(arena, 30, 0, 1);
        arena_move(arena, 100, 1, 0);
        ck_assert_float_gt(arena->ship->body.shape.center.x, 13 * TILE);
        ck_assert(!arena_obstacle(arena, "gate")->active);
        come_back(arena);
        assert_near(arena->ship->body.shape.center.y, 5.5f * TILE);
        arena_wait(arena, 30);
        ck_assert(arena_obstacle(arena, "gate")->active);
        ck_assert_int_eq(arena->events[EVENT_OPENED], round); // never the far gate
    }
}

TEST(with_no_way_from_the_checkpoint_the_ships_come_back_where_they_fell) {
    Arena *arena = arena_open(SANDBOX "wall x=11.5 y=1 w=1 h=9\ncheckpoint x=3.5 y=5.5\n"
                                      "area x=18 y=5 name=cell\n"
                                      "[triggers]\non time 0.1: teleport cell\n");
    arena_wait(arena, 20);
    come_back(arena);
    assert_near(arena->ship->body.shape.center.x, 18 * TILE);
}
