// What makes a theme a place: its pits, obstacles and landmarks, and the dark.
#include "content/sorts.h"
#include "sim/weapons/bullets.h"
#include "support/extra_defs.h"
#include "support/messages.h"
#include "support/test_media.h"
#include "support/test_scene.h"
#include "view/environment/theme.h"

#define HALL                                                                                       \
    "[map]\n"                                                                                      \
    "##############\n"                                                                             \
    "#............#\n"                                                                             \
    "#......P..#..#\n"                                                                             \
    "#.........#..#\n"                                                                             \
    "##############\n"                                                                             \
    "[objects]\n"

enum { WIDTH = 448, HEIGHT = 160 };

static const Lens WHOLE = {{0, 0}, 1};
static const Lens ABOVE = {{0, -HEIGHT}, 1}; // shows only what lies beyond the map

static Aabb tile_at(float x, float y) {
    return (Aabb){{x * TILE, y * TILE}, {(x + 1) * TILE, (y + 1) * TILE}};
}

static const ThemeDef *theme_named(const Defs *defs, const char *name) {
    return &defs->themes[defs_find(defs, SORT_THEME, name)];
}

static void replay_with(TestCanvas *test_canvas, Scene *scene, const char *level,
                        const Lens *lens) {
    test_canvas_play(test_canvas, level, 1);
    scene_reset(scene, test_canvas->world);
    draw_scene(test_canvas, scene, lens);
}

static Hash pixels_hash(TestCanvas *test_canvas, Aabb area) {
    Hash hash = HASH_START;
    for (int y = (int)area.min.y; y < (int)area.max.y; y++)
        for (int x = (int)area.min.x; x < (int)area.max.x; x++) {
            const Color color = test_canvas_pixel(test_canvas, x, y);
            hash = hash_int(hash, color.r << 16 | color.g << 8 | color.b);
        }
    return hash;
}

TEST(each_theme_has_its_own_crate_and_a_pit_that_moves_and_is_darker_than_the_crate) {
    const Aabb pit = {{40, 64}, {120, 120}}, crate = aabb_grown(tile_at(5, 2), -6);
    TestCanvas test_canvas = test_canvas_open(200, 128);
    Scene *scene = scene_for(&test_canvas, HALL "pit x=2.5 y=2.5 w=3 h=3\ncrate x=5.5 y=2.5\n");
    Hash pits[MAX_THEMES], crates[MAX_THEMES];
    ck_assert_int_eq(test_canvas.defs->theme_count, 6);
    for (int theme = 0; theme < test_canvas.defs->theme_count; theme++) {
        test_canvas.level->theme = theme;
        test_canvas.defs->themes[theme].life = AMBIENT_NONE;
        test_canvas.world->progress.tick = 0;
        draw_scene(&test_canvas, scene, &WHOLE);
        pits[theme] = pixels_hash(&test_canvas, pit);
        crates[theme] = pixels_hash(&test_canvas, crate);
        const float depths = mean_luminance(&test_canvas, pit);
        ck_assert_float_lt(4 * depths, mean_luminance(&test_canvas, crate));
        ck_assert_float_ge(contrast(luminance(palette_for(&test_canvas.look).danger), depths), 3);
        for (int other = 0; other < theme; other++)
            ck_assert(pits[other] != pits[theme] && crates[other] != crates[theme]);
        test_canvas.world->progress.tick = 100;
        draw_scene(&test_canvas, scene, &WHOLE);
        const ThemeDef *def = &test_canvas.defs->themes[theme];
        ck_assert_msg(pixels_hash(&test_canvas, pit) != pits[theme] || def->pit_drift == 0, "%s",
                      def->name);
    }
    scene_free(scene);
    test_canvas_close(&test_canvas);
}

TEST(a_users_theme_takes_nothing_from_a_shipped_one_that_has_its_name) {
    Defs *defs = extra_defs_load("[theme garden]\n[theme slipway]\nlike = slipway\n");
    Canvas *canvas =
        canvas_create_blind(search_path("assets", NULL), SPRITES_LISTED, &(Diagnostics){0});
    const Decor none = {0};
    const SpriteId crate = canvas_sprite(canvas, "obstacles/crate");
    const Theme garden = theme_make(theme_named(defs, "garden"), canvas, &none);
    ck_assert_int_eq(garden.floors[0], canvas_sprite(canvas, "themes/dock/floor_1"));
    ck_assert_int_eq(garden.depths.sheet, canvas_sprite(canvas, "themes/dock/pit"));
    ck_assert_int_eq(theme_obstacle_sprite(theme_named(defs, "garden"), canvas, crate), crate);
    ck_assert_str_eq(theme_named(defs, "garden")->music, "dock");
    const Theme slipway = theme_make(theme_named(defs, "slipway"), canvas, &none);
    ck_assert_int_eq(slipway.floors[0], canvas_sprite(canvas, "themes/slipway/floor_1"));
    ck_assert(slipway.open && !garden.open);
    canvas_free(canvas);
    defs_free(defs);
}

TEST(a_packs_obstacle_outranks_a_shipped_themes_but_not_its_own_themes) {
    const TestPath pack = test_folder_make();
    test_folder_write(&pack, "sprites/obstacles/barrel.svg", SVG_SQUARE("26", "#00ff00"));
    test_folder_write(&pack, "sprites/themes/swamp/obstacles/barrel.svg",
                      SVG_SQUARE("26", "#0000ff"));
    Defs *defs = extra_defs_load("[theme swamp]\nlike = cryo\n");
    Canvas *canvas =
        canvas_create_blind(search_path("assets", pack.text), SPRITES_READ, &(Diagnostics){0});
    static const char *const CASES[][3] = {
        {"cryo", "obstacles/barrel", "obstacles/barrel"},
        {"swamp", "obstacles/barrel", "themes/swamp/obstacles/barrel"},
        {"swamp", "obstacles/pillar", "themes/cryo/obstacles/pillar"},
        {"swamp", "obstacles/mine", "obstacles/mine"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const SpriteId chosen = theme_obstacle_sprite(theme_named(defs, CASES[i][0]), canvas,
                                                      canvas_sprite(canvas, CASES[i][1]));
        ck_assert_str_eq(sprite_name(canvas, chosen), CASES[i][2]);
    }
    canvas_free(canvas);
    defs_free(defs);
    test_folder_remove(&pack);
}

TEST(a_landmark_stands_on_the_walls_at_its_own_size_and_a_strip_still_goes_under_them) {
    const Aabb corner = {{10, 10}, {30, 30}}, wall = {{324, 70}, {348, 90}};
    TestCanvas test_canvas = test_canvas_open(WIDTH, HEIGHT);
    Scene *scene = scene_for(&test_canvas, HALL);
    draw_scene(&test_canvas, scene, &WHOLE);
    const Hash bare_wall = pixels_hash(&test_canvas, wall),
               bare_floor = pixels_hash(&test_canvas, tile_at(9, 2));
    replay_with(&test_canvas, scene, HALL "decor type=stripes x=10.5 y=2.5 w=3 h=1\n", &WHOLE);
    ck_assert(pixels_hash(&test_canvas, wall) == bare_wall);
    ck_assert(pixels_hash(&test_canvas, tile_at(9, 2)) != bare_floor);
    replay_with(&test_canvas, scene, HALL "decor type=stripes x=10.5 y=2.5 w=1 h=1\n", &WHOLE);
    ck_assert(pixels_hash(&test_canvas, wall) != bare_wall);

    replay_with(&test_canvas, scene, HALL "decor type=dock_lift x=2 y=-3 w=1 h=1\n", &ABOVE);
    const float small = mean_luminance(&test_canvas, corner);
    replay_with(&test_canvas, scene, HALL "decor type=dock_lift x=2 y=-3\n", &ABOVE);
    ck_assert_float_gt(mean_luminance(&test_canvas, corner), 2 * small);
    scene_free(scene);
    test_canvas_close(&test_canvas);
}

TEST(a_landmarks_size_is_two_numbers_of_tiles) {
    static const char *const BAD[] = {"6", "6 4 2", "0 4", "6 17", "true", "6x4"};
    const TestPath pack = test_folder_make();
    Canvas *canvas =
        canvas_create_blind(search_path("assets", NULL), SPRITES_LISTED, &(Diagnostics){0});
    for (int i = 0; i < COUNT_OF(BAD); i++) {
        char text[64];
        snprintf(text, sizeof text, "[decor vent]\nlandmark = %s\n", BAD[i]);
        test_folder_write(&pack, "themes/decor.def", text);
        Diagnostics diagnostics = {0};
        ck_assert_ptr_null(decor_load(canvas, search_path("assets", pack.text), &diagnostics));
        ck_assert_ptr_nonnull(
            strstr(take_messages(&diagnostics), "decor.def:2:12: error: landmark takes a width"));
    }
    canvas_free(canvas);
    test_folder_remove(&pack);
}

TEST(a_ships_lamp_lights_the_dark_along_its_aim_as_far_as_a_wall) {
    TestCanvas test_canvas = test_canvas_open(WIDTH, HEIGHT);
    Scene *scene = scene_for(&test_canvas, HALL);
    const Hash hash = test_canvas.level->hash;
    draw_scene(&test_canvas, scene, &WHOLE);
    const float lit = mean_luminance(&test_canvas, tile_at(2, 2));
    replay_with(&test_canvas, scene, "dark = true\n" HALL, &WHOLE);
    ck_assert(test_canvas.level->hash == hash);
    test_canvas.world->players[0].aim = 180;
    draw_scene(&test_canvas, scene, &WHOLE);
    const float ahead = mean_luminance(&test_canvas, tile_at(2, 2));
    test_canvas.world->players[0].aim = 0;
    draw_scene(&test_canvas, scene, &WHOLE);
    ck_assert_float_lt(5 * mean_luminance(&test_canvas, tile_at(2, 2)), min_float(ahead, lit));
    ck_assert_float_lt(2 * mean_luminance(&test_canvas, tile_at(12, 2)), ahead);

    canvas_begin(test_canvas.canvas, RGB(0u));
    scene_draw(scene, test_canvas.world, (SceneView){1, &WHOLE, .shows_all = true});
    ck_assert_float_eq(mean_luminance(&test_canvas, tile_at(2, 2)), lit);
    scene_free(scene);
    test_canvas_close(&test_canvas);
}

TEST(enemies_and_their_bullets_show_in_the_dark_and_an_explosion_lights_it) {
    TestCanvas test_canvas = test_canvas_open(WIDTH, HEIGHT);
    Scene *scene = scene_for(&test_canvas, "dark = true\n" HALL "swarmer x=1.5 y=1.5\n");
    World *world = test_canvas.world;
    world->players[0].aim = 0;
    bullets_add(&world->enemy_bullets, vec2(48, 112), vec2(1, 0), 5,
                (BulletInfo){.weapon = NO_KIND});
    draw_scene(&test_canvas, scene, &WHOLE);
    const float floor = mean_luminance(&test_canvas, tile_at(2, 2));
    ck_assert_float_ge(contrast(luminance(test_canvas_pixel(&test_canvas, 48, 48)), floor), 7);
    ck_assert_float_ge(contrast(luminance(test_canvas_pixel(&test_canvas, 48, 112)), floor), 7);

    const float wall = mean_luminance(&test_canvas, tile_at(0, 2));
    world->events.count = 1;
    world->events.items[0] = (Event){.type = EVENT_EXPLOSION, .position = {100, 80}, .amount = 40};
    scene_tick(scene, world);
    draw_scene(&test_canvas, scene, &WHOLE);
    ck_assert_float_gt(mean_luminance(&test_canvas, tile_at(0, 2)), 10 * wall);
    scene_free(scene);
    test_canvas_close(&test_canvas);
}
