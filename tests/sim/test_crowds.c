// Crowds of enemies press, flow and come to rest.
#include "sim/crowd_scene.h"

#define STILL ((Vec2){0, 0})
#define AT_REST 0.05f // units in a tick
#define LITTLE_OVERLAP 1.5f
#define BELT_SPEED 1.6f

static const char *const CHASERS[] = {"chaser", NULL};
static const char *const MIXED[] = {"chaser", "swarmer", "splitter", "splinter", NULL};

static void assert_smooth(Motion motion, float belt_speed) {
    ck_assert_float_lt(motion.over_pace, belt_speed + 0.01f);
    ck_assert_float_lt(motion.reversals, 0.01f);
}

static void assert_at_rest(Arena *arena, float overlap) {
    const Motion motion = scene_play(arena, 60, STILL);
    ck_assert_float_lt(motion.longest_move, AT_REST);
    ck_assert_float_lt(motion.widest_turn, 0.5f);
    ck_assert_float_lt(scene_deepest_overlap(arena->world), overlap);
}

// The ship is in sight beyond the barrier.
static Arena *open_barred(const char *barrier, const char *const *kinds, int count, float spacing) {
    Text scene = scene_floor(30, 18, 26, 9);
    text_format(&scene, "%s x=24.5 y=9 h=18\n", barrier);
    scene_block(&scene, kinds, count, vec2(23, 1), (int)(16 / spacing) + 1, spacing);
    return scene_open(&scene);
}

TEST(a_crowd_comes_to_rest_at_a_pit) {
    Arena *arena = open_barred("pit", CHASERS, 300, 0.8f);
    assert_smooth(scene_play(arena, 400, STILL), 0);
    assert_at_rest(arena, LITTLE_OVERLAP);
    ck_assert_int_gt(scene_count_right_of(arena->world, 21), 40);
}

TEST(a_crowd_of_all_sizes_comes_to_rest_at_glass) {
    Arena *arena = open_barred("glass", MIXED, 250, 1);
    assert_smooth(scene_play(arena, 500, STILL), 0);
    assert_at_rest(arena, LITTLE_OVERLAP);
}

TEST(rects_and_bodies_with_parts_come_to_rest) {
    static const char *const KINDS[][2] = {{"dozer", NULL}, {"shielder", NULL}};
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        Arena *arena = open_barred("pit", KINDS[i], 40, 1.75f);
        assert_smooth(scene_play(arena, 700, STILL), 0);
        assert_at_rest(arena, LITTLE_OVERLAP);
    }
}

TEST(flyers_part_at_their_own_pace) {
    Text scene = scene_floor(30, 18, 26, 9);
    scene_block(&scene, (const char *[]){"drone asleep", NULL}, 100, vec2(8, 8), 10, 0.3f);
    Arena *arena = scene_open(&scene);
    assert_smooth(scene_play(arena, 400, STILL), 0);
    assert_at_rest(arena, 2 * LITTLE_OVERLAP); // nothing drives sleepers, so a heap stays tighter
}

TEST(a_crowd_comes_to_rest_round_a_still_ship) {
    Text scene = scene_floor(30, 30, 17, 15);
    scene_block(&scene, MIXED, 200, vec2(14, 5), 20, 1);
    Arena *arena = scene_open(&scene);
    assert_smooth(scene_play(arena, 600, STILL), 0);
    assert_at_rest(arena, LITTLE_OVERLAP);
    assert_vec2(arena->ship->body.shape.center, 17.5f * TILE, 15.5f * TILE);
}

TEST(a_crowd_on_one_spot_spreads_out_at_its_walking_pace) {
    Text scene = scene_floor(30, 18, 26, 9);
    text_add(&scene, "pit x=24.5 y=9 h=18\n");
    scene_block(&scene, CHASERS, 150, vec2(21, 9), 1, 0);
    Arena *arena = scene_open(&scene);
    ck_assert_float_lt(scene_play(arena, 900, STILL).over_pace, 0.01f);
    assert_at_rest(arena, LITTLE_OVERLAP);
}

TEST(a_belt_packs_a_crowd_against_a_wall_and_holds_one_that_walks_against_it) {
    for (int facing = 0; facing <= 180; facing += 180) {
        Text scene = scene_floor(24, 10, 22, 5);
        text_format(&scene, "conveyor x=10 y=5 w=20 h=10 facing=%d\nglass x=20.5 y=5 h=10\n",
                    facing);
        scene_block(&scene, CHASERS, 100, vec2(19, 0.5f), 10, 1);
        Arena *arena = scene_open(&scene);
        assert_smooth(scene_play(arena, 700, STILL), BELT_SPEED);
        assert_at_rest(arena, LITTLE_OVERLAP);
    }
}

TEST(a_whole_queue_stops_and_starts_in_one_tick) {
    Text scene = scene_floor(202, 1, 201, 0);
    scene_block(&scene, (const char *[]){"splitter", NULL}, 200, vec2(199.5f, 0.5f), 1, 1);
    Arena *arena = scene_open(&scene);
    scene_play(arena, 120, STILL);
    assert_at_rest(arena, 0.05f);
    arena->world->enemies.items[199].alive = false;
    scene_play(arena, 1, STILL);
    const Body *last = &arena->world->enemies.items[0].body;
    assert_near(last->shape.center.x - last->previous.x, 95.0f / 60);
}

TEST(a_single_file_fans_out) {
    Text scene = scene_floor(50, 15, 45, 7);
    scene_block(&scene, CHASERS, 40, vec2(43.5f, 7.5f), 1, 1);
    Arena *arena = scene_open(&scene);
    scene_play(arena, 900, STILL);
    ck_assert_int_eq(scene_count_right_of(arena->world, 37), 40);
}

// Takes away each enemy that has come through, so that none waits on the far side.
static void assert_all_pass(const char *const *kinds, int count, int door_tiles, int idlers) {
    Text scene = scene_floor(50, 15, 48, 2);
    text_format(&scene, "wall x=14 y=0 w=2 h=7\nwall x=14 y=%d w=2 h=%d\n", 7 + door_tiles,
                8 - door_tiles);
    scene_block(&scene, kinds, count, vec2(13, 1), 12, 1.125f);
    Arena *arena = scene_open(&scene);
    int passed = 0;
    for (int second = 0; passed < count - idlers; second++) {
        ck_assert_msg(second < 60, "only %d %s passed", passed, kinds[0]);
        const Motion motion = scene_play(arena, 60, STILL);
        ck_assert(idlers > 0 || motion.over_pace < 0.01f);
        for (int i = 0; i < arena->world->enemies.count; i++) {
            Enemy *enemy = &arena->world->enemies.items[i];
            const bool through = enemy->alive && enemy->body.shape.center.x > 17 * TILE;
            passed += through && !enemy_def(arena->world, enemy)->practice;
            enemy->alive &= !through;
        }
    }
}

TEST(no_doorway_jams) {
    for (int tiles = 1; tiles <= 2; tiles++) {
        assert_all_pass(CHASERS, 60, tiles, 0);
        assert_all_pass(MIXED, 60, tiles, 0);
    }
}

TEST(heavy_enemies_among_light_ones_do_not_jam_a_doorway) {
    static const char *const DOZERS[] = {
        "dozer x=4 y=13 wave=w\n", "dozer x=4 y=13 wave=w count=2\ndozer x=4 y=2 wave=w count=2\n"};
    for (int i = 0; i < COUNT_OF(DOZERS); i++) {
        Text scene = scene_floor(50, 15, 48, 2);
        text_format(&scene,
                    "wall x=14 y=0 w=1 h=7\nwall x=14 y=9 w=1 h=6\n%s"
                    "chaser x=2 y=4 wave=w count=40\nchaser x=2 y=11 wave=w count=40\nswarmer x=7 "
                    "y=8 wave=w count=60\n"
                    "[triggers]\non start: spawn w\n",
                    DOZERS[i]);
        Arena *arena = scene_open(&scene);
        scene_play(arena, 60, STILL);
        for (int second = 0; arena_count(arena, "dozer") + arena_count(arena, "chaser") > 0;
             second++) {
            ck_assert_msg(second < 45, "%d dozers are left", arena_count(arena, "dozer"));
            scene_play(arena, 60, STILL);
            for (int slot = 0; slot < arena->world->enemies.count; slot++)
                arena->world->enemies.items[slot].alive &=
                    arena->world->enemies.items[slot].body.shape.center.x < 17 * TILE;
        }
    }
}

TEST(a_crowd_does_not_carry_an_idle_dozer_along) {
    Text scene = scene_floor(50, 15, 48, 7);
    text_add(&scene, "wall x=14 y=0 w=1 h=7\nwall x=14 y=8 w=1 h=7\ndozer x=9 y=7.5\n");
    scene_block(&scene, CHASERS, 30, vec2(7, 5), 6, 1);
    Arena *arena = scene_open(&scene);
    scene_play(arena, 300, STILL);
    ck_assert_float_lt(arena_enemy(arena, "dozer")->body.shape.center.x, 9.5f * TILE);
}

TEST(idle_enemies_do_not_jam_a_doorway) {
    assert_all_pass((const char *[]){"chaser", "splitter", "dummy", "swarmer", "chaser", NULL}, 60,
                    1, 12);
}

TEST(a_crowd_flows_when_its_gate_opens) {
    Text scene = scene_floor(30, 2, 28, 1);
    text_add(&scene, "gate x=20.5 y=1 h=2 name=g\nconveyor x=10 y=1 w=20 h=2\n");
    scene_block(&scene, CHASERS, 30, vec2(19, 0.5f), 2, 1);
    text_add(&scene, "[triggers]\non time 6: open g\n");
    Arena *arena = scene_open(&scene);
    scene_play(arena, 290, STILL);
    assert_at_rest(arena, LITTLE_OVERLAP);
    assert_smooth(scene_play(arena, 70, STILL), BELT_SPEED);
    ck_assert_int_ge(scene_count_right_of(arena->world, 20.5f), 8);
}

TEST(a_walker_pushes_an_idle_enemy_down_a_corridor) {
    Text scene = scene_floor(30, 1, 29, 0);
    text_add(&scene, "chaser x=2 y=0.5\ndummy x=4 y=0.5\ndummy x=5 y=0.5\n");
    Arena *arena = scene_open(&scene);
    scene_play(arena, 400, STILL);
    ck_assert_int_eq(scene_count_right_of(arena->world, 10), 3);
}

TEST(two_enemies_in_the_open_share_a_bump) {
    Arena *arena = arena_open(SANDBOX "dummy x=10 y=5.5\ndummy x=10.875 y=5.5\n");
    Body *left = &arena->world->enemies.items[0].body,
         *right = &arena->world->enemies.items[1].body;
    left->velocity = vec2(1.25f, 0); // each brakes by a quarter first
    right->velocity = vec2(-0.75f, 0);
    arena_wait(arena, 1);
    assert_near(left->shape.center.x, 320.25f);
    assert_near(right->shape.center.x, 348.25f);
}

TEST(a_heap_of_thousands_keeps_to_its_walking_pace) {
    Text scene = scene_floor(30, 30, 28, 28);
    scene_block(&scene, CHASERS, 2000, vec2(10, 10), 1, 0);
    const Motion motion = scene_play(scene_open(&scene), 5, STILL);
    ck_assert_float_gt(motion.longest_move, 1);
    ck_assert_float_lt(motion.over_pace, 0.01f);
}
