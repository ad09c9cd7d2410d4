#include "sim/bullets.h"
#include "support/folder.h"
#include "support/test.h"
#include "view/easel.h"
#include "view/effects/effects.h"
#include "view/scene.h"

#define ROOM "[map]\n#######\n#.....#\n#.....#\n#P....#\n#######\n"

enum { WIDTH = 224, HEIGHT = 160 };

static const Lens WHOLE = {{0, 0}, 1};

static Scene *scene_for(Easel *easel, const char *level) {
    Diagnostics diagnostics = {0};
    Scene *scene =
        scene_create(easel->canvas, "assets", &easel->look, easel->language, &diagnostics);
    diagnostics_print(&diagnostics, stderr);
    ck_assert_ptr_nonnull(scene);
    easel_play(easel, level, 1);
    scene_reset(scene, easel->world);
    return scene;
}

static void draw(Easel *easel, Scene *scene, const Lens *lens) {
    canvas_begin(easel->canvas, RGB(0u));
    scene_draw(scene, easel->world, (SceneView){1, .lens = lens});
}

// Relative luminance and contrast as WCAG 2 defines them.
static float luminance(Color color) {
    const float weights[] = {0.2126f, 0.7152f, 0.0722f}, channels[] = {color.r, color.g, color.b};
    float sum = 0;
    for (int i = 0; i < 3; i++) {
        const float value = channels[i] / 255;
        sum += weights[i] *
               (value <= 0.04045f ? value / 12.92f : powf((value + 0.055f) / 1.055f, 2.4f));
    }
    return sum;
}

static float contrast(float a, float b) {
    return (max_float(a, b) + 0.05f) / (min_float(a, b) + 0.05f);
}

static float mean_luminance(Easel *easel, Aabb area) {
    float sum = 0, count = 0;
    for (int y = (int)area.min.y; y < (int)area.max.y; y++)
        for (int x = (int)area.min.x; x < (int)area.max.x; x++, count++)
            sum += luminance(easel_pixel(easel, x, y));
    return sum / count;
}

// The bullet is at the middle of the picture, four pixels to the unit, on the floor by the ship.
static void assert_bullet_stands_out(Easel *easel) {
    const int x = WIDTH / 2, y = HEIGHT / 2;
    const float floor = mean_luminance(easel, (Aabb){{0, 0}, {WIDTH, 12}});
    const float core = luminance(easel_pixel(easel, x, y));
    float hue = 0, edge = 1;
    for (int out = 16; out < 30; out++) {
        const float here = luminance(easel_pixel(easel, x + 4, y - out));
        hue = out < 19 ? max_float(hue, here) : hue;
        edge = min_float(edge, here);
    }
    ck_assert_float_ge(contrast(core, floor), 7);
    ck_assert_msg(contrast(hue, floor) >= 3, "%s, palette %d: hue %.3f on floor %.3f",
                  THEME_NAMES[easel->level->theme], easel->look.palette, hue, floor);
    ck_assert_float_ge(contrast(hue, edge), 4.5f);
    ck_assert_float_ge(contrast(luminance(palette_for(&easel->look).danger), floor), 3);
}

TEST(enemy_bullets_stand_out_on_every_theme_and_palette) {
    const Vec2 at = {3 * TILE, 2.5f * TILE};
    const Lens close = {{at.x - WIDTH / 8.0f, at.y - HEIGHT / 8.0f}, 4};
    Easel easel = easel_open(WIDTH, HEIGHT);
    Scene *scene = scene_for(&easel, ROOM);
    bullets_add(&easel.world->enemy_bullets, at, vec2(1, 0), 5, (BulletInfo){.weapon = NO_KIND});
    for (int theme = 0; theme < THEME_COUNT; theme++)
        for (int run = 0; run < PALETTE_COUNT * BULLET_STYLE_COUNT; run++) {
            easel.level->theme = theme;
            easel.look.palette = run / BULLET_STYLE_COUNT;
            easel.world->enemy_bullets.info[0].style = run % BULLET_STYLE_COUNT;
            draw(&easel, scene, &close);
            assert_bullet_stands_out(&easel);
        }
    scene_free(scene);
    easel_close(&easel);
}

static int play(Easel *easel, Scene *scene, const Event *event) {
    easel->world->events.count = event != NULL;
    if (event)
        easel->world->events.items[0] = *event;
    return scene_tick(scene, easel->world);
}

TEST(enemy_bullets_are_drawn_over_an_explosion) {
    const Vec2 at = {4 * TILE, 2.5f * TILE};
    Easel easel = easel_open(WIDTH, HEIGHT);
    Scene *scene = scene_for(&easel, ROOM);
    play(&easel, scene, &(Event){EVENT_EXPLOSION, at, .amount = 90});
    draw(&easel, scene, &WHOLE);
    ck_assert_float_gt(luminance(easel_pixel(&easel, at.x, at.y - 19)), 0.5f);
    bullets_add(&easel.world->enemy_bullets, at, vec2(1, 0), 15, (BulletInfo){.weapon = NO_KIND});
    draw(&easel, scene, &WHOLE);
    ck_assert_float_lt(luminance(easel_pixel(&easel, at.x, at.y - 19)), 0.05f);
    scene_free(scene);
    easel_close(&easel);
}

TEST(walls_are_brighter_than_the_floor_and_end_where_their_hitboxes_do) {
    Easel easel = easel_open(WIDTH, HEIGHT);
    Scene *scene = scene_for(&easel, ROOM "[objects]\nwall x=4 y=1 w=0.5 h=2\n");
    for (int theme = 0; theme < THEME_COUNT; theme++) {
        easel.level->theme = theme;
        draw(&easel, scene, &WHOLE);
        const float wall = mean_luminance(&easel, (Aabb){{128, 36}, {144, 80}});
        ck_assert_float_gt(wall, 2 * mean_luminance(&easel, (Aabb){{70, 40}, {120, 90}}));
        ck_assert_float_gt(wall, 2 * mean_luminance(&easel, (Aabb){{126, 40}, {128, 80}}));
        ck_assert_float_gt(wall, 2 * mean_luminance(&easel, (Aabb){{144, 40}, {146, 80}}));
        ck_assert_float_lt(wall, mean_luminance(&easel, (Aabb){{128, 40}, {129, 80}}));
    }
    scene_free(scene);
    easel_close(&easel);
}

static const Event WALL_SLAM = {EVENT_SLAM, {6 * TILE, 2.5f * TILE}, {-1, 0}, 12, 0, 0};

TEST(a_wall_slam_stops_time_as_the_setting_allows_and_leaves_cracks) {
    const Aabb dent = {{6 * TILE, 2.2f * TILE}, {6.4f * TILE, 2.8f * TILE}};
    Easel easel = easel_open(WIDTH, HEIGHT);
    Scene *scene = scene_for(&easel, ROOM);
    const Hash state = world_hash(easel.world);
    draw(&easel, scene, &WHOLE);
    const float before = mean_luminance(&easel, dent);
    ck_assert_int_eq(play(&easel, scene, &WALL_SLAM), 3);
    draw(&easel, scene, &WHOLE);
    ck_assert_float_gt(mean_luminance(&easel, dent), 2 * before);
    for (int tick = 0; tick < 10 * TICKS_PER_SECOND; tick++)
        play(&easel, scene, NULL);
    draw(&easel, scene, &WHOLE);
    ck_assert_float_lt(mean_luminance(&easel, dent), 0.8f * before);
    easel.look.hit_stop = 0;
    ck_assert_int_eq(play(&easel, scene, &WALL_SLAM), 0);
    ck_assert(world_hash(easel.world) == state);
    scene_free(scene);
    easel_close(&easel);
}

TEST(every_event_in_the_world_shows_and_a_flood_stays_within_the_budget) {
    Easel easel = easel_open(WIDTH, HEIGHT);
    easel_play(&easel, "[map]\nP.X\n", 1);
    Effects *effects = NEW(Effects);
    Camera camera = {0};
    const Show show = {effects,
                       &camera,
                       easel.world,
                       &easel.look,
                       &(Theme){.lamp = WHITE},
                       &(Outline){0},
                       palette_for(&easel.look),
                       {{0, 0}, {WIDTH, HEIGHT}},
                       0};
    Events *events = &easel.world->events;
    for (int type = 0; type < EVENT_TYPE_COUNT; type++) {
        memset(effects, 0, sizeof *effects);
        events->count = 1;
        events->items[0] = (Event){type, {50, 20}, {1, 0}, 1, 0, 0};
        effects_tick(show);
        ck_assert_msg((effects->particles.count + effects->popups.count > 0) ==
                          (type != EVENT_WAVE && type != EVENT_HINT),
                      "event %d", type);
    }
    easel.look.effects = EFFECTS_LOW;
    for (events->count = 0; events->count < MAX_EVENTS; events->count++)
        events->items[events->count] = (Event){EVENT_EXPLOSION, {50, 20}, .amount = 80};
    effects_tick(show);
    ck_assert_int_le(effects->particles.count, MAX_PARTICLES / 6);
    free(effects);
    easel_close(&easel);
}

TEST(a_mistake_in_a_theme_is_reported_at_its_line) {
    const TestPath folder = test_folder_make();
    test_folder_write(&folder, "themes/decor.def", "[decor vent]\n");
    test_folder_write(&folder, "themes/dock.def", "[theme]\nrim = blue\nprops = vnet\n");
    Easel easel = easel_open(WIDTH, HEIGHT);
    Diagnostics diagnostics = {0};
    ck_assert_ptr_null(themes_load(easel.canvas, folder.text, &diagnostics));
    ck_assert_int_eq(diagnostics.list.items[0].line, 2);
    assert_contains(diagnostics.list.items[0].message, "six hexadecimal digits");
    assert_contains(diagnostics.list.items[1].message, "vent");
    assert_contains(diagnostics.list.items[2].path, "foundry.def");
    diagnostics_free(&diagnostics);
    easel_close(&easel);
    test_folder_remove(&folder);
}

TEST(words_and_points_from_one_spot_float_clear_of_each_other) {
    Easel easel = easel_open(WIDTH, HEIGHT);
    const Popup both[] = {{.kind = POPUP_NOTE, {112, 120}, WHITE, "effect.stunned"},
                          {.kind = POPUP_SCORE, {112, 112}, WHITE, .value = 4500}};
    Popups popups = {0};
    Aabb ink[COUNT_OF(both)];
    for (int i = 0; i < COUNT_OF(both); i++)
        popups_add(&popups, both[i]);
    for (int tick = 0; tick < 20; tick++)
        popups_tick(&popups);
    for (int i = 0; i < COUNT_OF(both); i++) {
        const Frame frame = easel_begin(&easel, vec2(0, 0));
        popups_draw(&(Popups){{popups.items[i]}, 1}, &frame);
        ink[i] = easel_ink_bounds(&easel);
        ck_assert_float_gt(ink[i].max.x, ink[i].min.x);
    }
    ck_assert(!aabb_overlap(aabb_grown(ink[0], -1), ink[1]));
    easel_close(&easel);
}
