#include "support/test_scene.h"
#include "sim/weapons/bullets.h"
#include "support/folder.h"
#include "support/test.h"
#include "view/effects/effects.h"
#include "view/scene.h"

#define ROOM "[map]\n#######\n#.....#\n#.....#\n#P....#\n#######\n"

enum { WIDTH = 224, HEIGHT = 160 };

static const Lens WHOLE = {{0, 0}, 1};

// The bullet is at the middle of the picture, four pixels to the unit, on the floor by the ship.
static void assert_bullet_stands_out(TestCanvas *test_canvas) {
    const int x = WIDTH / 2, y = HEIGHT / 2;
    const float floor = mean_luminance(test_canvas, (Aabb){{0, 0}, {WIDTH, 12}});
    const float core = luminance(test_canvas_pixel(test_canvas, x, y));
    float hue = 0, edge = 1;
    for (int out = 16; out < 30; out++) {
        const float here = luminance(test_canvas_pixel(test_canvas, x + 4, y - out));
        hue = out < 19 ? max_float(hue, here) : hue;
        edge = min_float(edge, here);
    }
    ck_assert_float_ge(contrast(core, floor), 7);
    ck_assert_msg(contrast(hue, floor) >= 3, "%s, palette %d: hue %.3f on floor %.3f",
                  level_theme(test_canvas->level)->name, test_canvas->look.palette, hue, floor);
    ck_assert_float_ge(contrast(hue, edge), 4.5f);
    ck_assert_float_ge(contrast(luminance(palette_for(&test_canvas->look).danger), floor), 3);
}

TEST(enemy_bullets_stand_out_on_every_theme_and_palette) {
    const Vec2 at = {3 * TILE, 2.5f * TILE};
    const Lens close = {{at.x - WIDTH / 8.0f, at.y - HEIGHT / 8.0f}, 4};
    TestCanvas test_canvas = test_canvas_open(WIDTH, HEIGHT);
    Scene *scene = scene_for(&test_canvas, ROOM);
    bullets_add(&test_canvas.world->enemy_bullets, at, vec2(1, 0), 5,
                (BulletInfo){.weapon = NO_KIND});
    for (int theme = 0; theme < test_canvas.defs->theme_count; theme++)
        for (int run = 0; run < PALETTE_COUNT * (BULLET_ORB + 1); run++) {
            test_canvas.level->theme = theme;
            test_canvas.look.palette = run / (BULLET_ORB + 1);
            test_canvas.world->enemy_bullets.info[0].kind = run % (BULLET_ORB + 1);
            draw_scene(&test_canvas, scene, &close);
            assert_bullet_stands_out(&test_canvas);
        }
    scene_free(scene);
    test_canvas_close(&test_canvas);
}

static int play(TestCanvas *test_canvas, Scene *scene, const Event *event) {
    test_canvas->world->events.count = event != NULL;
    if (event)
        test_canvas->world->events.items[0] = *event;
    return scene_tick(scene, test_canvas->world);
}

TEST(enemy_bullets_are_drawn_over_an_explosion) {
    const Vec2 at = {4 * TILE, 2.5f * TILE};
    TestCanvas test_canvas = test_canvas_open(WIDTH, HEIGHT);
    Scene *scene = scene_for(&test_canvas, ROOM);
    play(&test_canvas, scene, &(Event){.type = EVENT_EXPLOSION, .position = at, .amount = 90});
    draw_scene(&test_canvas, scene, &WHOLE);
    ck_assert_float_gt(luminance(test_canvas_pixel(&test_canvas, at.x, at.y - 19)), 0.5f);
    bullets_add(&test_canvas.world->enemy_bullets, at, vec2(1, 0), 15,
                (BulletInfo){.weapon = NO_KIND});
    draw_scene(&test_canvas, scene, &WHOLE);
    ck_assert_float_lt(luminance(test_canvas_pixel(&test_canvas, at.x, at.y - 19)), 0.05f);
    scene_free(scene);
    test_canvas_close(&test_canvas);
}

static float darkest_within(TestCanvas *test_canvas, Vec2 at, int reach) {
    float least = 1;
    for (int y = (int)at.y - reach; y <= (int)at.y + reach; y++)
        for (int x = (int)at.x - reach; x <= (int)at.x + reach; x++)
            least = min_float(least, luminance(test_canvas_pixel(test_canvas, x, y)));
    return least;
}

TEST(no_flash_of_a_boss_hides_the_ship_or_washes_out_the_room) {
    static const EventType TYPES[] = {EVENT_ENEMY_KILLED, EVENT_BOSS_DYING, EVENT_BOSS_PHASE,
                                      EVENT_BOSS_BLOW,    EVENT_STAGGERED,  EVENT_BOSS_GONE};
    TestCanvas test_canvas = test_canvas_open(WIDTH, HEIGHT);
    Scene *scene = scene_for(&test_canvas, ROOM);
    const Vec2 ship = test_canvas.world->players[0].body.shape.center;
    for (int i = 0; i < COUNT_OF(TYPES); i++) {
        play(&test_canvas, scene,
             &(Event){.type = TYPES[i],
                      .position = ship,
                      .direction = {1, 0},
                      .amount = 2,
                      .kind = defs_find_enemy(test_canvas.defs, "foreman")});
        draw_scene(&test_canvas, scene, &WHOLE);
        ck_assert_msg(darkest_within(&test_canvas, ship, 12) < 0.1f, "event %d", i);
        ck_assert_msg(darkest_within(&test_canvas, vec2(WIDTH - 16, 16), 12) < 0.15f, "%d", i);
        for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++)
            play(&test_canvas, scene, NULL);
    }
    scene_free(scene);
    test_canvas_close(&test_canvas);
}

TEST(walls_are_brighter_than_the_floor_and_end_where_their_hitboxes_do) {
    TestCanvas test_canvas = test_canvas_open(WIDTH, HEIGHT);
    Scene *scene = scene_for(&test_canvas, ROOM "[objects]\nwall x=4 y=1 w=0.5 h=2\n");
    for (int theme = 0; theme < test_canvas.defs->theme_count; theme++) {
        test_canvas.level->theme = theme;
        draw_scene(&test_canvas, scene, &WHOLE);
        const float wall = mean_luminance(&test_canvas, (Aabb){{128, 36}, {144, 80}});
        ck_assert_float_gt(wall, 2 * mean_luminance(&test_canvas, (Aabb){{70, 40}, {120, 90}}));
        ck_assert_float_gt(wall, 2 * mean_luminance(&test_canvas, (Aabb){{126, 40}, {128, 80}}));
        ck_assert_float_gt(wall, 2 * mean_luminance(&test_canvas, (Aabb){{144, 40}, {146, 80}}));
        ck_assert_float_lt(wall, mean_luminance(&test_canvas, (Aabb){{128, 40}, {129, 80}}));
    }
    scene_free(scene);
    test_canvas_close(&test_canvas);
}

static const Event WALL_SLAM = {
    .type = EVENT_SLAM, .position = {6 * TILE, 2.5f * TILE}, .direction = {-1, 0}, .amount = 12};

TEST(a_wall_slam_stops_time_as_the_setting_allows_and_leaves_cracks) {
    const Aabb dent = {{6 * TILE, 2.2f * TILE}, {6.4f * TILE, 2.8f * TILE}};
    TestCanvas test_canvas = test_canvas_open(WIDTH, HEIGHT);
    Scene *scene = scene_for(&test_canvas, ROOM);
    const Hash state = world_hash(test_canvas.world);
    draw_scene(&test_canvas, scene, &WHOLE);
    const float before = mean_luminance(&test_canvas, dent);
    ck_assert_int_eq(play(&test_canvas, scene, &WALL_SLAM), 3);
    draw_scene(&test_canvas, scene, &WHOLE);
    ck_assert_float_gt(mean_luminance(&test_canvas, dent), 2 * before);
    for (int tick = 0; tick < 10 * TICKS_PER_SECOND; tick++)
        play(&test_canvas, scene, NULL);
    draw_scene(&test_canvas, scene, &WHOLE);
    ck_assert_float_lt(mean_luminance(&test_canvas, dent), 0.8f * before);
    test_canvas.look.hit_stop = 0;
    ck_assert_int_eq(play(&test_canvas, scene, &WALL_SLAM), 0);
    ck_assert(world_hash(test_canvas.world) == state);
    scene_free(scene);
    test_canvas_close(&test_canvas);
}

TEST(every_event_in_the_world_shows_and_a_flood_stays_within_the_budget) {
    TestCanvas test_canvas = test_canvas_open(WIDTH, HEIGHT);
    test_canvas_play(&test_canvas, "[map]\nP.X\n", 1);
    Effects *effects = NEW(Effects);
    Camera camera = {0};
    const EffectContext context = {effects,
                                   &camera,
                                   test_canvas.world,
                                   &test_canvas.look,
                                   &(Theme){.lamp = WHITE, .rim = WHITE},
                                   &(WallOutline){0},
                                   palette_for(&test_canvas.look),
                                   {{0, 0}, {WIDTH, HEIGHT}},
                                   0};
    Events *events = &test_canvas.world->events;
    for (int type = 0; type < EVENT_TYPE_COUNT; type++) {
        memset(effects, 0, sizeof *effects);
        events->count = 1;
        events->items[0] =
            (Event){.type = type, .position = {50, 20}, .direction = {1, 0}, .amount = 1};
        if (type == EVENT_CHAIN)
            events->items[0].kind = 12; // its length
        effects_tick(context);
        ck_assert_msg((effects->particles.count + effects->popups.count > 0) ==
                          (type != EVENT_WAVE && type != EVENT_HINT && type != EVENT_BULLET_SOUND),
                      "event %d", type);
    }
    test_canvas.look.effects = EFFECTS_LOW;
    for (events->count = 0; events->count < MAX_EVENTS; events->count++)
        events->items[events->count] =
            (Event){.type = EVENT_EXPLOSION, .position = {50, 20}, .amount = 80};
    effects_tick(context);
    ck_assert_int_le(effects->particles.count, MAX_PARTICLES / 6);
    free(effects);
    test_canvas_close(&test_canvas);
}

TEST(words_and_points_from_one_spot_float_clear_of_each_other) {
    TestCanvas test_canvas = test_canvas_open(WIDTH, HEIGHT);
    const Popup both[] = {{.kind = POPUP_NOTE, {112, 120}, WHITE, "effect.stunned"},
                          {.kind = POPUP_SCORE, {112, 112}, WHITE, .value = 4500}};
    Popups popups = {0};
    Aabb ink[COUNT_OF(both)];
    for (int i = 0; i < COUNT_OF(both); i++)
        popups_add(&popups, both[i]);
    for (int tick = 0; tick < 20; tick++)
        popups_tick(&popups);
    for (int i = 0; i < COUNT_OF(both); i++) {
        const Frame frame = test_canvas_begin(&test_canvas, vec2(0, 0));
        popups_draw(&(Popups){{popups.items[i]}, 1}, &frame);
        ink[i] = test_canvas_ink_bounds(&test_canvas);
        ck_assert_float_gt(ink[i].max.x, ink[i].min.x);
    }
    ck_assert(!aabb_overlap(aabb_grown(ink[0], -1), ink[1]));
    test_canvas_close(&test_canvas);
}
