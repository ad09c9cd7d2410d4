#include "support/shipped_defs.h"
#include "support/test.h"
#include "support/test_canvas.h"
#include "view/camera.h"
#include "view/places/links.h"
#include "view/places/places.h"
#include "view/places/secrecy_cache.h"
#include "view/scene.h"

// Three rooms in a row, with gaps at 4, 2 and at 8, 2, and a sealed one below.
#define ROOMS                                                                                      \
    "goal = none\n[map]\n#############\n#...#...#...#\n#P..........#\n#...#...#...#\n"             \
    "#############\n#...#########\n#############\n[objects]\n"
#define SEALED "wall x=4 y=2 w=1 h=1\nwall x=8 y=2 w=1 h=1\n"

static const Vec2 MIDDLE = {6.5f * TILE, 2.5f * TILE}, EAST = {10.5f * TILE, 2.5f * TILE},
                  CELLAR = {2.5f * TILE, 5.5f * TILE};

typedef struct {
    Defs *defs;
    Level *level;
    World *world;
    Places places;
} Stage;

static Stage stage_open(const char *text) {
    Diagnostics diagnostics = {0};
    Stage stage = {.defs = shipped_defs_load()};
    stage.level = level_parse("test.lvl", text, strlen(text), stage.defs, &diagnostics);
    ck_assert_ptr_nonnull(stage.level);
    diagnostics_free(&diagnostics);
    stage.world = world_create(stage.level, &(Setup){.player_count = 1});
    places_update(&stage.places, stage.world, false);
    return stage;
}

static void stage_close(Stage *stage) {
    places_free(&stage->places);
    world_free(stage->world);
    level_free(stage->level);
    defs_free(stage->defs);
}

static void fly_east(Stage *stage, int ticks) {
    for (int i = 0; i < ticks; i++)
        world_step(stage->world, (Command[]){command_make(vec2(1, 0), 0, 0)});
    places_update(&stage->places, stage->world, false);
}

TEST(a_secret_hides_what_only_it_leads_to) {
    static const struct {
        const char *things;
        bool middle, east, cellar;
    } cases[] = {
        {"false_wall x=4.5 y=2.5\n", false, false, false},
        {"secret x=4.5 y=2.5\n", true, true, false},
        {"secret x=4.1 y=2.5 w=0.125\n", true, true, false},
        {"secret x=4.5 y=2.5\nteleporter x=2 y=2 to=a\narea x=10 y=2 name=a\n", false, false,
         false},
        {"secret x=4.5 y=2.5\nteleporter x=6 y=2 to=a\narea x=2 y=5.5 name=a\n", true, true, true},
        {"cracked_wall x=4.5 y=2.5\nsecret x=6.5 y=2.5 w=3 h=3\n", true, true, false},
        {"secret x=2.5 y=5.5 w=3\nteleporter x=6 y=2 to=a\narea x=2 y=5.5 name=a\n", false, false,
         true},
        {"secret x=8.5 y=2.5 name=s\narea x=2 y=5.5 name=a\n[triggers]\non found s: teleport a\n",
         false, true, true},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Text text = {0};
        text_format(&text, ROOMS "%s", cases[i].things);
        Stage stage = stage_open(text.data);
        ck_assert_msg(places_hide(&stage.places, MIDDLE) == cases[i].middle &&
                          places_hide(&stage.places, EAST) == cases[i].east &&
                          places_hide(&stage.places, CELLAR) == cases[i].cellar,
                      "%s", cases[i].things);
        stage_close(&stage);
        text_free(&text);
    }
}

TEST(finding_a_secret_shows_its_room_but_not_the_next_secret) {
    Stage stage = stage_open(ROOMS "secret x=4.5 y=2.5\nsecret x=8.5 y=2.5\n");
    fly_east(&stage, 30);
    ck_assert(!places_hide(&stage.places, MIDDLE));
    ck_assert(places_hide(&stage.places, EAST));
    places_update(&stage.places, stage.world, true);
    ck_assert(!places_hide(&stage.places, EAST));
    stage_close(&stage);
}

TEST(a_cached_map_is_kept_until_a_secret_is_found) {
    Stage stage = stage_open(ROOMS "secret x=4.5 y=2.5\n");
    SecrecyCache cache = {0};
    const Secrecy *before = secrecy_cache_get(&cache, stage.level, stage.world);
    const Secrecy *unplayed = secrecy_cache_get(&cache, stage.level, NULL);
    ck_assert(secrecy_hides(before, MIDDLE));
    ck_assert_ptr_eq(secrecy_cache_get(&cache, stage.level, stage.world), before);
    fly_east(&stage, 30);
    ck_assert(!secrecy_hides(secrecy_cache_get(&cache, stage.level, stage.world), MIDDLE));
    ck_assert_ptr_eq(secrecy_cache_get(&cache, stage.level, NULL), unplayed);
    for (Level other = *stage.level; other.hash != stage.level->hash + 50; other.hash++)
        ck_assert(secrecy_hides(secrecy_cache_get(&cache, &other, NULL), MIDDLE));
    ck_assert_int_eq(cache.count, SECRECY_CACHE_SIZE);
    secrecy_cache_free(&cache);
    stage_close(&stage);
}

TEST(links_grow_with_things_plus_triggers) {
    enum { MANY = 100 };
    Text text = {0};
    text_add(&text, ROOMS);
    for (int i = 0; i < MANY; i++)
        text_add(&text, "area x=2 y=2 name=a\n");
    text_add(&text, "[triggers]\n");
    for (int i = 0; i < MANY; i++)
        text_add(&text, "on enter a: teleport a\n");
    Stage stage = stage_open(text.data);
    Regions regions = regions_build(stage.level);
    const RegionLinks links = links_find(&regions, stage.level);
    ck_assert_int_eq(links.count, 3 * MANY);
    free(links.items);
    regions_free(&regions);
    stage_close(&stage);
    text_free(&text);
}

TEST(thin_walls_off_the_grid_leave_no_sliver_of_a_hidden_room) {
    Stage stage = stage_open(ROOMS "wall x=6.125 y=1 w=0.125 h=1\nwall x=6.125 y=3 w=0.125 h=1\n"
                                   "secret x=6.1875 y=2.5 w=0.125\n");
    for (int x = 5 * 32 + 1; x < 12 * 32; x += 2)
        for (int y = 38; y < 4 * 32; y += 16) {
            const Aabb dot = aabb_grown(aabb_of_point(vec2((float)x, (float)y)), 0.1f);
            ck_assert_msg(outline_overlaps(&stage.places.outline, dot) == (x > 196), "at %d, %d", x,
                          y);
        }
    stage_close(&stage);
}

TEST(a_pair_of_teleporters_shares_a_channel) {
    Stage stage = stage_open(ROOMS SEALED "teleporter x=2 y=1.5 to=cellar\n"
                                          "area x=2 y=5.5 name=cellar\n"
                                          "teleporter x=3 y=2.5 name=a to=b\n"
                                          "teleporter x=5.5 y=2.5 name=b to=a\n"
                                          "teleporter x=7.5 y=1.5 to=c stopped\n"
                                          "teleporter x=10 y=2 name=c\n");
    int channels[8] = {0}; // by the teleporter's column
    for (int i = 0; i < stage.level->objects.count; i++) {
        const LevelObject *object = &stage.level->objects.items[i];
        if (object->to != NO_NAME)
            channels[floor_int(object->shape.center.x / TILE)] = places_channel(&stage.places, i);
    }
    ck_assert_int_eq(channels[3], channels[5]);
    ck_assert_int_ne(channels[3], channels[2]);
    stage_close(&stage);
}

TEST(the_camera_cuts_after_a_long_jump) {
    Text text = {0};
    text_add(&text, "goal = none\n[map]\nP");
    for (int x = 0; x < 100; x++)
        text_add(&text, ".");
    text_add(&text, "\n[objects]\nteleporter x=0.5 y=0.5 to=far\narea x=70 y=0.5 name=far\n");
    Stage stage = stage_open(text.data);
    const Look look = {.hud_size = 1};
    const Vec2 pixels = {1280, 720};
    Camera camera;
    camera_reset(&camera, stage.world, &look, pixels);
    fly_east(&stage, 1);
    camera_cut_if_needed(&camera, stage.world, &look, pixels);
    camera_tick(&camera, stage.world, &look, pixels);
    ck_assert_float_gt(camera.before.center.x, 68 * TILE);
    stage_close(&stage);
    text_free(&text);
}

enum { WIDTH = 13 * 16, HEIGHT = 5 * 16 };

static void photograph(TestCanvas *test_canvas, Scene *scene, const char *level, Color *pixels) {
    test_canvas_play(test_canvas, level, 1);
    scene_reset(scene, test_canvas->world);
    canvas_begin(test_canvas->canvas, RGB(0u));
    scene_draw(scene, test_canvas->world, (SceneView){1, .lens = &(Lens){{0, 0}, 0.5f}});
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        pixels[i] = test_canvas_pixel(test_canvas, i % WIDTH, i / WIDTH);
}

TEST(a_hidden_room_is_drawn_like_solid_wall_but_for_the_seams) {
    static Color hidden[WIDTH * HEIGHT], solid[WIDTH * HEIGHT];
    TestCanvas test_canvas = test_canvas_open(WIDTH, HEIGHT);
    Diagnostics diagnostics = {0};
    Scene *scene = scene_create(test_canvas.canvas, search_path("assets", NULL), &test_canvas.look,
                                test_canvas.language, &diagnostics);
    photograph(&test_canvas, scene,
               ROOMS "secret x=4.5 y=2.5\nchaser x=5.5 y=1.5\nhealth x=4.5 y=2.5\n"
                     "light x=6 y=2 r=4\nexit x=10 y=2\ncracked_wall x=8.5 y=2.5\n",
               hidden);
    photograph(&test_canvas, scene,
               "goal = none\n[map]\n#############\n#...#########\n#P..#########\n#...#########\n"
               "#############\n#...#########\n#############\n",
               solid);
    int different = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        different += abs(hidden[i].g - solid[i].g) > 3;
    ck_assert_int_gt(different, 0);
    ck_assert_int_lt(different, 40);
    scene_free(scene);
    diagnostics_free(&diagnostics);
    test_canvas_close(&test_canvas);
}
