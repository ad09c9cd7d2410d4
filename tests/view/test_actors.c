#include "support/test.h"
#include "support/test_canvas.h"
#include "view/actors/animation.h"

#define ROOM "[map]\nP.......\n........\n........\n........\n[objects]\n"

static const Aabb NEAR = {{0, 0}, {1000, 1000}};

static void draw_actors(TestCanvas *test_canvas, float between_ticks) {
    Frame frame = test_canvas_begin(test_canvas, vec2(0, 0));
    frame.between_ticks = between_ticks;
    actors_draw_floor(test_canvas->actors, &frame);
    actors_draw(test_canvas->actors, &frame);
    actors_draw_ships(test_canvas->actors, &frame);
    actors_draw_overlays(&frame);
}

TEST(an_enemy_is_drawn_between_its_last_two_places) {
    TestCanvas test_canvas = test_canvas_open(256, 128);
    test_canvas_play(&test_canvas, ROOM "dummy x=7 y=2\n", 1);
    test_canvas.world->enemies.items[0].body.previous = vec2(96, 64);
    test_canvas.world->players[0].dash_charges = 0; // so that no shove is previewed
    draw_actors(&test_canvas, 0.5f);
    ck_assert_int_gt(test_canvas_ink(&test_canvas, (Aabb){{152, 56}, {168, 72}}), 240);
    ck_assert_int_eq(test_canvas_ink(&test_canvas, (Aabb){{208, 48}, {240, 80}}), 0);
    test_canvas_close(&test_canvas);
}

TEST(a_hit_flash_is_softer_with_flashes_off_but_still_shows) {
    TestCanvas test_canvas = test_canvas_open(256, 128);
    test_canvas_play(&test_canvas, ROOM "dummy x=5 y=2\n", 1);
    int blue[3];
    for (int i = 0; i < 3; i++) {
        test_canvas.world->enemies.items[0].flash = i > 0 ? FLASH_TICKS : 0;
        test_canvas.look.flashes = i > 1 ? 1.0f : 0.0f;
        draw_actors(&test_canvas, 1);
        blue[i] = test_canvas_pixel(&test_canvas, 160, 55).b;
    }
    ck_assert_int_gt(blue[1], blue[0] + 20);
    ck_assert_int_gt(blue[2], blue[1] + 60);
    test_canvas_close(&test_canvas);
}

TEST(pits_that_touch_have_no_rim_or_wall_between_them) {
    TestCanvas test_canvas = test_canvas_open(256, 128);
    test_canvas_play(&test_canvas, ROOM "pit x=5 y=1.5 w=2 h=1\npit x=4.5 y=2.5 w=1 h=1\n", 1);
    test_canvas.defs->themes[0].colors[THEME_PIT_SHADE] = 0; // so that only a wall is not black
    draw_actors(&test_canvas, 1);
    for (int y = 56; y < 80; y++)
        ck_assert_int_lt(test_canvas_pixel(&test_canvas, 144, y).b, 12);
    ck_assert_int_gt(test_canvas_pixel(&test_canvas, 144, 34).b, 40);
    test_canvas_close(&test_canvas);
}

TEST(a_hull_swings_toward_the_way_it_is_steered_by_the_short_way) {
    TestCanvas test_canvas = test_canvas_open(8, 8);
    test_canvas_play(&test_canvas, ROOM, 1);
    Animation animation = {0};
    test_canvas.world->players[0].aim = 170;
    animation_reset(&animation, test_canvas.world);
    test_canvas.world->players[0].move = vec2(-1, -1);
    for (int tick = 0; tick < 40; tick++) {
        animation_tick(&animation, test_canvas.world, NEAR);
        ck_assert(fabsf(animation_hull(&animation, 0, 0.5f)) >= 134);
    }
    ck_assert_float_eq_tol(animation_hull(&animation, 0, 1), -135, 0.1f);
    test_canvas_close(&test_canvas);
}

TEST(a_slam_squashes_only_the_body_at_its_position_and_decays) {
    TestCanvas test_canvas = test_canvas_open(8, 8);
    test_canvas_play(&test_canvas, ROOM "dummy x=3 y=2\ndummy x=6 y=2\n", 1);
    World *world = test_canvas.world;
    const Handle hit = {0, world->enemies.items[0].generation};
    const Handle other = {1, world->enemies.items[1].generation};
    world->events.items[0] = (Event){.type = EVENT_SLAM,
                                     .position = world->enemies.items[0].body.shape.center,
                                     .direction = {0, 1}};
    world->events.count = 1;
    Animation animation = {0};
    animation_tick(&animation, world, NEAR);
    assert_vec2(animation_reaction(&animation, REACTION_ENEMY_SLAM, hit), 0, 1);
    assert_vec2(animation_reaction(&animation, REACTION_ENEMY_SLAM, other), 0, 0);
    world->events.count = 0;
    for (int tick = 0; tick < 20; tick++)
        animation_tick(&animation, world, NEAR);
    assert_vec2(animation_reaction(&animation, REACTION_ENEMY_SLAM, hit), 0, 0);
    animation_free(&animation);
    test_canvas_close(&test_canvas);
}

TEST(high_contrast_marks_a_pit_since_the_floor_is_as_dark) {
    TestCanvas test_canvas = test_canvas_open(160, 96);
    test_canvas_play(&test_canvas, "[map]\n#####\n#P..#\n#####\n[objects]\npit x=3.5 y=1.5\n", 1);
    int red[2] = {0};
    for (int high = 0; high < 2; high++) {
        test_canvas.look.high_contrast = high;
        const Frame frame = test_canvas_begin(&test_canvas, vec2(0, 0));
        actors_draw_floor(test_canvas.actors, &frame);
        for (int x = 102; x < 122; x++)
            red[high] = max_int(red[high], test_canvas_pixel(&test_canvas, x, 52).r);
    }
    ck_assert_int_gt(red[1], red[0] + 30);
    test_canvas_close(&test_canvas);
}
