// A crowded screen reads at a glance: nothing hides the ship or a threat, or looks like a bullet.
#include "sim/weapons/bullets.h"
#include "support/test.h"
#include "support/test_scene.h"
#include "view/effects/popups.h"
#include "view/hud/draw.h"

#define ROOM "[map]\n#######\n#.....#\n#.P...#\n#.....#\n#######\n"

enum { WIDTH = 224, HEIGHT = 160 };

static const Lens WHOLE = {{0, 0}, 1};

static int count_pixels(TestCanvas *test_canvas, bool (*counts)(Color)) {
    int count = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        count += counts(test_canvas_pixel(test_canvas, i % WIDTH, i / WIDTH));
    return count;
}

static bool is_white(Color color) {
    return color.r > 240 && color.g > 240 && color.b > 240;
}

static bool is_pink(Color color) {
    return color.r > color.g + 40 && color.b > color.g + 10;
}

static int white_after_slams(int count) {
    TestCanvas test_canvas = test_canvas_open(WIDTH, HEIGHT);
    Scene *scene = scene_for(&test_canvas, ROOM);
    Events *events = &test_canvas.world->events;
    for (events->count = 0; events->count < count; events->count++)
        events->items[events->count] = (Event){
            .type = EVENT_SLAM, .position = {4 * TILE, TILE}, .direction = {0, 1}, .amount = 14};
    scene_tick(scene, test_canvas.world);
    draw_scene(&test_canvas, scene, &WHOLE);
    const int white = count_pixels(&test_canvas, is_white);
    scene_free(scene);
    test_canvas_close(&test_canvas);
    return white;
}

TEST(twenty_slams_in_one_place_are_hardly_whiter_than_four) {
    const int few = white_after_slams(4);
    ck_assert_int_gt(few, 100);
    ck_assert_int_lt(white_after_slams(20), few * 3 / 2);
}

TEST(a_hull_that_cannot_be_hurt_stays_solid_inside_a_bubble) {
    TestCanvas test_canvas = test_canvas_open(WIDTH, HEIGHT);
    Scene *scene = scene_for(&test_canvas, ROOM);
    Player *player = &test_canvas.world->players[0];
    const Aabb middle = aabb_of_point(player->body.shape.center);
    draw_scene(&test_canvas, scene, &WHOLE);
    const float hull = mean_luminance(&test_canvas, aabb_grown(middle, 7));
    const float around = mean_luminance(&test_canvas, aabb_grown(middle, TILE));
    player->invulnerable = TICKS_PER_SECOND;
    for (int tick = 0; tick < 9; tick++) {
        test_canvas.world->progress.tick = tick;
        draw_scene(&test_canvas, scene, &WHOLE);
        ck_assert_float_gt(mean_luminance(&test_canvas, aabb_grown(middle, 7)), 0.9f * hull);
        ck_assert_float_gt(mean_luminance(&test_canvas, aabb_grown(middle, TILE)), 1.1f * around);
    }
    scene_free(scene);
    test_canvas_close(&test_canvas);
}

TEST(enemies_that_are_arriving_show_without_the_colour_of_bullets) {
    TestCanvas test_canvas = test_canvas_open(WIDTH, HEIGHT);
    Scene *scene =
        scene_for(&test_canvas, ROOM "[objects]\nchaser x=4.7 y=2.5 count=4 together wave=w\n"
                                     "chaser x=1.5 y=1.5 wave=w\n[triggers]\non start: spawn w\n");
    World *world = test_canvas.world;
    for (int tick = 0; tick < SPAWN_TICKS / 2; tick++)
        world_step(world, (Command[MAX_PLAYERS]){0});
    ck_assert_int_eq(world->enemies.count, 5);
    const Aabb pack = {{3.5f * TILE, 1.5f * TILE}, {5.9f * TILE, 3.5f * TILE}};
    float brightness[2];
    for (int arriving = 0; arriving < 2; arriving++) {
        for (int i = 0; i < world->enemies.count; i++) {
            world->enemies.items[i].alive = arriving;
            world->enemies.items[i].spawning = SPAWN_TICKS / 2;
        }
        draw_scene(&test_canvas, scene, &WHOLE);
        brightness[arriving] = mean_luminance(&test_canvas, pack);
    }
    ck_assert_float_gt(brightness[1], 1.3f * brightness[0]);
    ck_assert_int_eq(count_pixels(&test_canvas, is_pink), 0);
    scene_free(scene);
    test_canvas_close(&test_canvas);
}

TEST(a_caption_from_any_corner_keeps_clear_of_the_huds_rows) {
    enum { WIDE = 480, HIGH = 270 };
    TestCanvas test_canvas = test_canvas_open(WIDE, HIGH);
    for (int corner = 0; corner < 4; corner++) {
        const Vec2 at = {corner % 2 ? WIDE - 1 : 1, corner / 2 ? HIGH - 1 : 1};
        const Frame frame = test_canvas_begin(&test_canvas, vec2(0, 0));
        popups_draw(&(Popups){{{POPUP_CHAIN, at, WHITE, "effect.demolition", 24, 0}}, 1}, &frame);
        const Aabb ink = test_canvas_ink_bounds(&test_canvas);
        ck_assert_float_gt(ink.max.x, ink.min.x + 100);
        ck_assert(ink.min.x > 0 && ink.max.x < 0.84f * WIDE);
        ck_assert(ink.min.y > 0.2f * HIGH && ink.max.y < 0.78f * HIGH);
    }
    test_canvas_close(&test_canvas);
}

TEST(points_give_way_to_a_caption_that_has_moved_onto_them) {
    TestCanvas test_canvas = test_canvas_open(WIDTH, HEIGHT);
    const Popups both = {{{POPUP_CALLOUT, {100, 1}, WHITE, "effect.slam", 0, 0},
                          {POPUP_SCORE, {100, 54}, WHITE, NULL, 123456789, 0}},
                         2};
    int ink[2];
    for (int i = 0; i < 2; i++) {
        Popups popups = both;
        popups.count = i + 1;
        const Frame frame = test_canvas_begin(&test_canvas, vec2(0, 0));
        popups_draw(&popups, &frame);
        ink[i] = test_canvas_ink(&test_canvas, (Aabb){{0, 0}, {WIDTH, HEIGHT}});
    }
    ck_assert_int_gt(ink[0], 0);
    ck_assert_int_eq(ink[1], ink[0]);
    test_canvas_close(&test_canvas);
}

TEST(a_message_thins_over_an_enemy_or_a_bullet) {
    enum { NOTHING, ENEMY, BULLET, CASES };
    TestCanvas test_canvas = test_canvas_open(WIDTH, HEIGHT);
    test_canvas_play(&test_canvas, ROOM "[objects]\nchaser x=4.5 y=2.5\n", 1);
    int shade[CASES];
    for (int under = 0; under < CASES; under++) {
        test_canvas.world->enemies.items[0].alive = under == ENEMY;
        if (under == BULLET)
            bullets_add(&test_canvas.world->enemy_bullets, vec2(144, 80), vec2(1, 0), 5,
                        (BulletInfo){.weapon = NO_KIND});
        const Frame frame = test_canvas_begin(&test_canvas, vec2(0, 0));
        const HudContext context = {.frame = &frame,
                                    .world = frame.world,
                                    .canvas = frame.canvas,
                                    .opacity = 1,
                                    .focuses = &(Focuses){.count = 0}};
        hud_message_panel(&context, hud_box(100, 60, 100, 40), WHITE);
        shade[under] = test_canvas_pixel(&test_canvas, 144, 80).g;
    }
    ck_assert_int_gt(shade[ENEMY], 2 * shade[NOTHING]);
    ck_assert_int_eq(shade[BULLET], shade[ENEMY]);
    test_canvas_close(&test_canvas);
}
