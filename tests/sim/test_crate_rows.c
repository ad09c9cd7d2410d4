// Rows and blocks of crates and barrels, however they are pushed, stop side by side.
#include "sim/contact/slam.h"
#include "sim/crowd_scene.h"

#define STILL ((Vec2){0, 0})
#define RIGHT ((Vec2){1, 0})
#define CRATE 28.0f
#define EXACT 0.02f

static const char *const CRATES[] = {"crate", NULL};

// On every tick, no two bodies overlap.
static Motion play_apart(Arena *arena, int ticks, Vec2 move, float tolerance) {
    for (int tick = 0; tick < ticks; tick += 4) {
        scene_play(arena, 4, move);
        ck_assert_float_lt(scene_deepest_overlap(arena->world), tolerance);
    }
    return scene_play(arena, 10, move);
}

// Slots run from left to right, so this also shows that no crate has passed another.
static void assert_row_ends_at(const Arena *arena, int count, float wall) {
    const int kind = arena_obstacle(arena, "crate")->kind;
    int found = 0;
    for (int i = arena->world->obstacles.count - 1; i >= 0; i--) {
        const Obstacle *crate = &arena->world->obstacles.items[i];
        if (!crate->alive || crate->kind != kind)
            continue;
        ck_assert_float_eq_tol(crate->body.shape.center.x + CRATE / 2, wall, EXACT);
        wall = crate->body.shape.center.x - CRATE / 2;
        found++;
    }
    ck_assert_int_eq(found, count);
}

TEST(a_belt_packs_a_row_of_any_length) {
    static const int LENGTHS[] = {10, 50, 200};
    for (const int *count = LENGTHS; count < LENGTHS + COUNT_OF(LENGTHS); count++) {
        const int width = *count + 2;
        Text scene = scene_floor(width, 3, 0, 2);
        text_format(&scene, "conveyor x=%g y=0.5 w=%d speed=6\n", width / 2.0, width);
        scene_block(&scene, CRATES, *count, vec2((float)*count + 0.5f, 0.5f), 1, 1);
        Arena *arena = scene_open(&scene);
        ck_assert_float_eq(play_apart(arena, 30 + *count * 2, STILL, EXACT).longest_move, 0);
        assert_row_ends_at(arena, *count, (float)width * TILE);
    }
}

TEST(a_ship_pushes_a_row_of_any_length_at_half_its_speed) {
    for (int count = 1; count <= 200; count += 199) {
        const int width = count * 7 / 8 + 8;
        Text scene = scene_floor(width, 1, 0, 0);
        scene_block(&scene, CRATES, count, vec2(1 + 0.875f * (float)count, 0.5f), 1, 0.875f);
        Arena *arena = scene_open(&scene);
        assert_near(play_apart(arena, 40, RIGHT, EXACT).longest_move, TUG_SPEED / 2);
        ck_assert_float_eq(play_apart(arena, 120, RIGHT, EXACT).longest_move, 0);
        assert_row_ends_at(arena, count, (float)width * TILE);
        ck_assert_float_eq_tol(arena->ship->body.shape.center.x + SHIP_HALF,
                               (float)width * TILE - CRATE * (float)count, 0.1f);
    }
}

TEST(a_crowd_pushes_a_row_up_to_a_pit) {
    Text scene = scene_floor(30, 1, 29, 0);
    text_add(&scene, "pit x=28.5 y=0.5\n");
    scene_block(&scene, CRATES, 10, vec2(25.5f, 0.5f), 1, 1);
    scene_block(&scene, (const char *[]){"chaser", NULL}, 10, vec2(15.5f, 0.5f), 1, 1);
    Arena *arena = scene_open(&scene);
    ck_assert_float_lt(play_apart(arena, 400, STILL, 1).longest_move, 0.05f);
    assert_row_ends_at(arena, 10, 28 * TILE);
}

TEST(a_crusher_pushes_a_row_and_crushes_only_when_it_is_stopped) {
    for (int speed = 4; speed <= 28; speed += 24)
        for (int travel = 4; travel <= 12; travel += 8) {
            Text scene = scene_floor(30, 3, 0, 2);
            text_format(&scene, "crusher x=0.5 y=0.5 travel=%d speed=%d\n", travel, speed);
            scene_block(&scene, CRATES, 20, vec2(21.5f, 0.5f), 1, 1);
            Arena *arena = scene_open(&scene);
            play_apart(arena, 260, STILL, EXACT);
            if (travel == 4)
                ck_assert_float_eq_tol(arena_obstacle(arena, "crate")->body.shape.center.x,
                                       5 * TILE + CRATE / 2, EXACT);
            ck_assert_int_eq(arena->events[EVENT_OBSTACLE_BROKEN] > 0, travel == 12);
        }
}

TEST(a_crusher_hurts_a_ship_that_it_pins_against_a_row) {
    Arena *arena = arena_open(SANDBOX "crusher x=2 y=5.5 travel=6\nwall x=9 y=1 w=1 h=9\n"
                                      "crate x=5.5 y=5.5\ncrate x=6.5 y=5.5\ncrate x=7.5 y=5.5\n");
    arena_await(arena, EVENT_PLAYER_HURT, 200);
    const Blow *blow = &arena->ship->blow;
    ck_assert(blow->harm == HARM_FIXTURE &&
              shape_collide(&(Shape){SHAPE_RECT, blow->shape.center,
                                     vec2_add(blow->shape.half, vec2(0.01f, 0.01f))},
                            &blow->struck, &(Contact){0}));
    ck_assert_float_eq_tol(arena->ship->body.shape.center.x, 9 * TILE - 3 * CRATE - SHIP_HALF,
                           EXACT);
}

TEST(a_dozer_pushes_a_ship_and_a_row_and_hurts_only_once_they_are_stopped) {
    Text scene = scene_floor(12, 2, 4, 0);
    text_add(&scene, "dozer x=1 y=1\ncrate x=8.5 y=0.5\ncrate x=7.5 y=0.5\ncrate x=6.5 y=0.5\n");
    Arena *arena = scene_open(&scene);
    arena_await(arena, EVENT_PLAYER_HURT, 900);
    ck_assert_int_eq(arena->ship->blow.harm, HARM_PIN);
    ck_assert(shape_collide(&arena->ship->blow.shape, &arena->ship->blow.struck, &(Contact){0}));
    assert_row_ends_at(arena, 3, 12 * TILE);
}

TEST(a_block_of_crates_and_barrels_never_sinks_together) {
    Text scene = scene_floor(16, 9, 0, 4);
    scene_block(&scene, (const char *[]){"crate", "barrel", "crate", NULL}, 49, vec2(9, 1.3f), 7,
                1);
    Arena *arena = scene_open(&scene);
    play_apart(arena, 500, RIGHT, EXACT);
    ck_assert_float_gt(arena->ship->body.shape.center.x, 6 * TILE);
}

TEST(a_row_slides_along_another_without_catching_on_its_seams) {
    Text scene = scene_floor(20, 3, 0, 2);
    text_add(&scene, "conveyor x=10 y=0.4375 w=20 h=0.875\ncrate x=1 y=0.4375\n");
    scene_block(&scene, CRATES, 15, vec2(15, 1.3125f), 1, 0.875f);
    Arena *arena = scene_open(&scene);
    const Obstacle *rider = arena_obstacle(arena, "crate");
    arena_wait(arena, 300);
    ck_assert_float_eq_tol(rider->body.shape.center.x, 32 + 300 * 1.6f, EXACT);
}

TEST(a_row_goes_round_the_bend_of_a_walled_belt) {
    Text scene = scene_floor(13, 14, 0, 13);
    text_add(&scene, "conveyor x=6 y=0.5 w=12\nconveyor x=12.5 y=7 h=14 facing=90\n"
                     "wall x=0 y=1 w=12 h=12\n");
    scene_block(&scene, CRATES, 10, vec2(10.5f, 0.5f), 1, 1);
    Arena *arena = scene_open(&scene);
    const Obstacle *last = arena_obstacle(arena, "crate");
    ck_assert_float_eq(play_apart(arena, 700, STILL, EXACT).longest_move, 0);
    ck_assert_float_eq_tol(last->body.shape.center.y, 14 * TILE - 9.5f * CRATE, EXACT);
}

TEST(a_lone_crate_rounds_that_bend_too) {
    Text scene = scene_floor(5, 6, 0, 5);
    text_add(&scene, "conveyor x=2 y=0.5 w=4\nconveyor x=4.5 y=3 h=6 facing=90\n"
                     "wall x=0 y=1 w=4 h=4\ncrate x=2 y=0.5\n");
    Arena *arena = scene_open(&scene);
    arena_wait(arena, 200);
    assert_near(arena_obstacle(arena, "crate")->body.shape.center.y, 6 * TILE - CRATE / 2);
}

TEST(crates_come_to_rest_where_two_belts_meet) {
    for (int count = 1; count <= 19; count += 18) {
        Text scene = scene_floor(24, 3, 0, 2);
        text_add(&scene, "conveyor x=6 y=0.5 w=12\nconveyor x=18 y=0.5 w=12 facing=180 speed=5\n");
        scene_block(&scene, CRATES, count, vec2(22.3f, 0.5f), 1, 1.125f);
        ck_assert_float_lt(play_apart(scene_open(&scene), 300, STILL, EXACT).longest_move, 0.001f);
    }
}

TEST(a_body_over_two_belts_is_carried_once) {
    Arena *arena = arena_open(SANDBOX "conveyor x=12 y=2.5 w=12 speed=3\n"
                                      "conveyor x=12 y=3.5 w=14 speed=3\ncrate x=8 y=3\n");
    arena_wait(arena, 60);
    ck_assert_float_eq_tol(arena_obstacle(arena, "crate")->body.shape.center.x, 11 * TILE, EXACT);
}

TEST(a_shoved_row_stays_in_order) {
    Text scene = scene_floor(16, 1, 0, 0);
    scene_block(&scene, CRATES, 10, vec2(12.5f, 0.5f), 1, 1);
    Arena *arena = scene_open(&scene);
    for (int i = 0; i < 10; i++)
        arena->world->obstacles.items[i].hp = 1000;
    for (int shoves = 0; shoves < 40; shoves++) {
        slam_shove(arena->world, (BodyRef){LIST_OBSTACLES, shoves % 10}, RIGHT, 1.4f, 0);
        play_apart(arena, 8, STILL, EXACT);
    }
    play_apart(arena, 300, RIGHT, EXACT);
    assert_row_ends_at(arena, 10, 16 * TILE);
}

TEST(crates_that_start_in_each_other_come_apart) {
    Text scene = scene_floor(30, 3, 0, 2);
    scene_block(&scene, CRATES, 12, vec2(15, 0.5f), 1, 0.1f);
    Arena *arena = scene_open(&scene);
    ck_assert_float_le(scene_play(arena, 300, STILL).longest_move, 2.001f);
    ck_assert_float_lt(scene_deepest_overlap(arena->world), EXACT);
}
