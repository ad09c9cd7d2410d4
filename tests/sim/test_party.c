#include "sim/arena.h"

static Arena *party(const char *level, int players) {
    return arena_open_with(level,
                           (Setup){.difficulty = DIFFICULTY_NORMAL, .player_count = players});
}

TEST(four_ships_start_clear_of_the_walls_of_a_tight_room) {
    Arena *arena = party("[map]\n###\n#P#\n###\n", 4);
    const WallFilter walls = world_walls(arena->world, BLOCKS_ALL);
    for (int i = 0; i < 4; i++)
        ck_assert(!walls_overlap(&walls, &arena->world->players[i].body.shape));
}

TEST(enemies_grow_with_the_party) {
    Arena *arena = party(
        SANDBOX "turret x=20 y=2\nchaser x=20 y=8 wave=w count=3\n[triggers]\non start: spawn w\n",
        4);
    arena_wait(arena, 60);
    ck_assert_float_gt(arena_enemy(arena, "turret")->max_hp, 2 * 18);
    ck_assert_int_eq(arena_count(arena, "chaser"), 6);
}

TEST(a_friend_nearby_revives_and_the_level_is_lost_only_with_the_last_ship) {
    Arena *arena = party(SANDBOX, 2);
    arena->world->players[1].hp = 0;
    arena_await(arena, EVENT_PLAYER_REVIVED, REVIVE_TICKS);
    ck_assert_int_eq(arena->world->players[1].hp, 3);
    arena_move(arena, 60, 1, 0);
    arena->world->players[1].hp = 0;
    arena_wait(arena, 2 * REVIVE_TICKS);
    ck_assert_int_eq(arena->world->players[1].hp, 0);
    ck_assert_int_eq(arena->world->progress.outcome, OUTCOME_UNFINISHED);
    arena->ship->hp = 0;
    arena_await(arena, EVENT_LOST, 1);
}

static Arena *second_ship_heads_for_a_locking_room(void) {
    Arena *arena =
        party(SANDBOX "gate x=8 y=5.5 h=9 name=g open=true\narea x=11 y=5.5 h=9 name=in\n"
                      "[triggers]\non enter in: close g\n",
              2);
    arena->others[1] = command_make(vec2(1, 0), 0, 0);
    return arena;
}

TEST(a_ship_shut_out_by_a_gate_is_brought_to_the_one_that_went_in) {
    Arena *arena = second_ship_heads_for_a_locking_room();
    arena_await(arena, EVENT_PLAYER_REVIVED, 200);
    ck_assert_float_gt(arena->ship->body.shape.center.x, 9 * TILE);
}

TEST(a_wall_that_can_be_flown_around_strands_nobody) {
    Arena *arena = party(SANDBOX "wall x=8 y=1 w=1 h=7\n", 2);
    ck_assert(world_place_player(arena->world, 1, vec2(400, 100)));
    arena_wait(arena, 300);
    ck_assert_int_eq(arena->events[EVENT_PLAYER_REVIVED], 0);
}

TEST(a_ship_that_goes_down_as_the_room_locks_still_has_the_others_brought_in) {
    Arena *arena = second_ship_heads_for_a_locking_room();
    arena_await(arena, EVENT_CLOSED, 200);
    arena->world->players[1].hp = 0;
    arena_wait(arena, 80);
    ck_assert_float_gt(arena->ship->body.shape.center.x, 9 * TILE);
    ck_assert_int_eq(arena->world->progress.leader, 0);
}

TEST(a_ship_is_not_revived_under_a_crusher) {
    Arena *arena = party(SANDBOX "crusher x=2 y=7 travel=1.5\n", 2);
    Player *downed = &arena->world->players[1];
    downed->hp = 0;
    arena_await(arena, EVENT_CRUSH, REVIVE_TICKS);
    downed->revive = REVIVE_TICKS - 1;
    arena_await(arena, EVENT_PLAYER_REVIVED, 200);
    ck_assert_float_le(arena_obstacle(arena, "crusher")->body.shape.center.x + TILE / 2,
                       downed->body.shape.center.x - SHIP_HALF + 1);
}
