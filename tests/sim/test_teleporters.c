#include "sim/arena.h"
#include "sim/contact/slam.h"
#include "sim/mission/obstructions.h"
#include "support/twin.h"

// Two rooms, with a teleporter in each that leads to the other.
#define PAIR                                                                                       \
    SANDBOX "wall x=11.5 y=1 w=1 h=9\nteleporter x=7 y=5.5 name=west to=east\n"                    \
            "teleporter x=18 y=5.5 name=east to=west\n"

static Vec2 tile_of(const Body *body) {
    return vec2_scale(body->shape.center, 1 / TILE);
}

static void fly_until_teleported(Arena *arena, float x, float y) {
    const int before = arena->events[EVENT_TELEPORTED];
    for (int tick = 0; tick < 120 && arena->events[EVENT_TELEPORTED] == before; tick++)
        arena_move(arena, 1, x, y);
    ck_assert_int_gt(arena->events[EVENT_TELEPORTED], before);
}

TEST(a_ship_keeps_its_velocity_and_must_step_off_before_it_is_sent_back) {
    Arena *arena = arena_open(PAIR);
    fly_until_teleported(arena, 1, 0);
    assert_near(tile_of(&arena->ship->body).x, 18);
    assert_near(arena->ship->body.previous.x, 18 * TILE);
    assert_near(arena->ship->body.velocity.x, TUG_SPEED);
    for (int i = 0; i < 20; i++)
        arena_move(arena, 5, i % 2 ? 1 : -1, 0);
    ck_assert_int_eq(arena->events[EVENT_TELEPORTED], 1);
    arena_move(arena, 30, 1, 0);
    fly_until_teleported(arena, -1, 0);
    assert_near(tile_of(&arena->ship->body).x, 7);
}

TEST(no_speed_skips_a_teleporter_and_nothing_beyond_or_between_is_touched) {
    Arena *arena = arena_open(SANDBOX "teleporter x=5 y=5.5 r=0.2 to=far\n"
                                      "area x=20 y=5.5 name=far\nplate x=6.5 y=5.5\n"
                                      "plate x=12 y=5.5\nscrap x=14 y=5.5\n");
    arena->ship->body.velocity = vec2(4 * TILE, 0);
    arena_wait(arena, 1);
    assert_near(tile_of(&arena->ship->body).x, 20);
    arena_wait(arena, 1);
    ck_assert_int_eq(arena->events[EVENT_PLATE] + arena->events[EVENT_PICKUP], 0);
}

TEST(the_first_teleporter_on_the_path_takes_the_ship) {
    Arena *arena = arena_open(SANDBOX "teleporter x=5 y=5.5 to=high\nteleporter x=7 y=5.4 to=low\n"
                                      "area x=20 y=2 name=high\narea x=20 y=8 name=low\n");
    arena->ship->body.velocity = vec2(5 * TILE, 0);
    arena_wait(arena, 1);
    assert_near(tile_of(&arena->ship->body).y, 2);
}

TEST(a_stopped_teleporter_sends_nothing_until_it_starts) {
    Arena *arena = arena_open(SANDBOX "teleporter x=3.5 y=5.5 name=pad to=far stopped\n"
                                      "teleporter x=20 y=5.5 name=far\n"
                                      "[triggers]\non time 1: start pad\n");
    arena_wait(arena, 55);
    ck_assert_int_eq(arena->events[EVENT_TELEPORTED], 0);
    arena_await(arena, EVENT_TELEPORTED, 10);
}

TEST(an_enemy_walks_over_a_teleporter) {
    Arena *arena = arena_open(SANDBOX "teleporter x=7 y=5.5 to=far\narea x=20 y=2 name=far\n"
                                      "chaser x=9 y=5.5\n");
    arena_await(arena, EVENT_PLAYER_HURT, 300);
    ck_assert_int_eq(arena->events[EVENT_TELEPORTED], 0);
}

TEST(a_shoved_crowd_comes_out_apart_and_slams_into_the_far_wall) {
    Arena *arena = arena_open(PAIR "wall x=20 y=1 w=1 h=9\nchaser x=6 y=5.5 hp=900\n"
                                   "chaser x=7 y=4.5 hp=900\nchaser x=7 y=6.5 hp=900\n");
    World *world = arena->world;
    const Enemy *crowd = world->enemies.items;
    for (int i = 0; i < 3; i++)
        slam_shove(world, (BodyRef){LIST_ENEMIES, i},
                   vec2_direction(crowd[i].body.shape.center, vec2(7 * TILE, 5.5f * TILE)), 1, 0);
    arena_wait(arena, 1);
    ck_assert_int_eq(arena->events[EVENT_TELEPORTED], 3);
    for (int i = 0; i < 3; i++)
        ck_assert(!shape_is_inside(&crowd[i].body.shape, &crowd[(i + 1) % 3].body.shape));
    arena_wait(arena, 40);
    ck_assert_int_eq(arena->events[EVENT_TELEPORTED], 3);
    ck_assert_int_gt(arena->events[EVENT_SLAM], 0);
}

TEST(a_ship_lands_behind_the_crate_that_it_pushed_through) {
    Arena *arena = arena_open(PAIR "crate x=5 y=5.5\n");
    const Body *crate = &arena_obstacle(arena, "crate")->body;
    fly_until_teleported(arena, 1, 0);
    ck_assert_float_gt(tile_of(crate).x, 17);
    fly_until_teleported(arena, 1, 0);
    ck_assert(!shape_is_inside(&arena->ship->body.shape, &crate->shape));
    arena_move(arena, 70, 1, 0);
    ck_assert_int_eq(arena->events[EVENT_TELEPORTED], 2);
    ck_assert_float_gt(tile_of(crate).x, 19.5f);
}

TEST(a_ship_lands_beside_a_pillar_on_the_far_end) {
    Arena *arena = arena_open(PAIR "pillar x=18 y=5.5\n");
    fly_until_teleported(arena, 1, 0);
    const WallFilter walls = world_walls(arena->world, BLOCKS_WALKERS);
    ck_assert(!walls_overlap(&walls, &arena->ship->body.shape));
    ck_assert_float_gt(tile_of(&arena->ship->body).x, 16);
}

TEST(a_friend_left_behind_is_brought_to_the_one_who_went_through) {
    Arena *arena = arena_open_with(SANDBOX "wall x=11.5 y=1 w=1 h=9\n"
                                           "teleporter x=7 y=6.5 to=far\narea x=18 y=5 name=far\n",
                                   (Setup){.player_count = 2});
    arena->others[1] = command_make(vec2(1, 0), 0, 0);
    arena_await(arena, EVENT_TELEPORTED, 60);
    arena_wait(arena, 100);
    for (int i = 0; i < 2; i++)
        ck_assert_float_gt(tile_of(&arena->world->players[i].body).x, 12);
}

TEST(a_long_jump_takes_the_whole_party_at_once) {
    Text level = {0};
    text_add(&level, "goal = none\n[map]\n");
    for (int y = 0; y < 50; y++)
        text_add(&level, y == 2 ? "..P......\n" : ".........\n");
    text_add(&level, "[objects]\nteleporter x=5 y=2.5 name=a to=a\n"
                     "teleporter x=5 y=45 name=a to=a\n");
    Arena *arena = arena_open_with(level.data, (Setup){.player_count = 4});
    text_free(&level);
    arena->world->players[2].hp = 0;
    arena->world->players[3].body.shape.center.y += 3 * TILE;
    fly_until_teleported(arena, 1, 0);
    ck_assert_int_eq(arena->events[EVENT_TELEPORTED], 4);
    arena_wait(arena, 90);
    ck_assert_int_eq(arena->events[EVENT_TELEPORTED], 4);
    for (int i = 0; i < 4; i++)
        ck_assert_float_gt(tile_of(&arena->world->players[i].body).y, 40);
}

TEST(the_action_moves_every_ship_and_the_teleporter_there_leaves_them) {
    Arena *arena = arena_open_with(PAIR "[triggers]\non time 0.1: teleport east\n",
                                   (Setup){.player_count = 3});
    arena_wait(arena, 60);
    ck_assert_int_eq(arena->events[EVENT_TELEPORTED], 3);
    for (int i = 0; i < 3; i++)
        assert_near(tile_of(&arena->world->players[i].body).x, 18);
}

TEST(a_copy_made_at_any_tick_goes_on_alike) {
    const Setup setup = {.player_count = 2};
    World *world = arena_open_with(PAIR "crate x=5 y=5.5\ncheckpoint x=20 y=5.5\n"
                                        "secret x=21 y=6\n",
                                   setup)
                       ->world;
    for (int tick = 0; tick < 240; tick++) {
        World *twin = world_create(world->level, &setup);
        const Command move = command_make(vec2(tick < 150 ? 1 : -1, 0), 0, 0);
        world_copy(twin, world);
        world_step(world, (Command[]){move, move});
        world_step(twin, (Command[]){move, move});
        ck_assert_uint_eq(world_hash(twin), world_hash(world));
        world_free(twin);
    }
    ck_assert_int_eq(world->progress.secrets, 1);
}
