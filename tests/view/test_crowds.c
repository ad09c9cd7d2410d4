// What is in view is drawn the same, however much else there is.
#include "sim/weapons/bullets.h"
#include "support/test.h"
#include "support/test_canvas.h"
#include "view/actors/animation.h"
#include "view/effects/popups.h"
#include "view/scene.h"

enum { WIDTH = 192, HEIGHT = 128, MAP_SIDE = 96, CROWD = 300 };

static const Lens CORNER = {{0, 0}, 1};
static const Vec2 FAR = {60 * TILE, 60 * TILE};

typedef struct {
    TestCanvas test_canvas;
    Scene *scene;
    World *world;
} Stage;

// An open floor with the ship in its top left corner.
static void stage_open(Stage *stage, const char *objects) {
    Text text = {0};
    text_add(&text, "goal = none\n[map]\nP");
    for (int i = 1; i < MAP_SIDE * MAP_SIDE; i++)
        text_add(&text, i % MAP_SIDE ? "." : "\n.");
    text_format(&text, "\n[objects]\n%s", objects);
    stage->test_canvas = test_canvas_open(WIDTH, HEIGHT);
    test_canvas_play(&stage->test_canvas, text.data, 1);
    text_free(&text);
    Diagnostics diagnostics = {0};
    stage->scene =
        scene_create(stage->test_canvas.canvas, search_path("assets", NULL),
                     &stage->test_canvas.look, stage->test_canvas.language, &diagnostics);
    ck_assert_ptr_nonnull(stage->scene);
    stage->world = stage->test_canvas.world;
    scene_reset(stage->scene, stage->world);
}

static void stage_close(Stage *stage) {
    scene_free(stage->scene);
    test_canvas_close(&stage->test_canvas);
}

// Draws the corner, and adds up the red in it.
static int redness(Stage *stage) {
    canvas_begin(stage->test_canvas.canvas, RGB(0u));
    scene_draw(stage->scene, stage->world, (SceneView){1, .lens = &CORNER});
    int sum = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        sum += test_canvas_pixel(&stage->test_canvas, i % WIDTH, i / WIDTH).r;
    return sum;
}

static void refill(Bullets *bullets, int far, BulletInfo info) {
    bullets_free(bullets);
    *bullets = bullets_create(far + 1, info.weapon != NO_KIND);
    for (int i = 0; i < far; i++)
        bullets_add(bullets, FAR, vec2(1, 0), 5, info);
}

TEST(a_bullet_and_its_halo_look_the_same_with_100000_more_out_of_view) {
    const BulletInfo info = {.life = 60, .weapon = NO_KIND};
    Stage stage;
    stage_open(&stage, "");
    const int empty = redness(&stage);
    int red[2];
    for (int crowded = 0; crowded < 2; crowded++) {
        refill(&stage.world->enemy_bullets, crowded * 100000, info);
        bullets_add(&stage.world->enemy_bullets, vec2(120, 80), vec2(1, 0), 5, info);
        red[crowded] = redness(&stage);
    }
    ck_assert_int_gt(red[0], empty);
    ck_assert_int_eq(red[1], red[0]);
    stage_close(&stage);
}

TEST(a_large_bullet_shows_before_its_centre_is_in_view) {
    const BulletInfo info = {.life = 60, .weapon = NO_KIND, .kind = BULLET_NEEDLE};
    Stage stage;
    stage_open(&stage, "");
    stage.test_canvas.look.effects = EFFECTS_LOW;
    const int empty = redness(&stage);
    refill(&stage.world->enemy_bullets, 0, info);
    bullets_add(&stage.world->enemy_bullets, vec2(WIDTH + 45, 64), vec2(-1, 0), 30, info);
    ck_assert_int_gt(redness(&stage), empty + 2000);
    stage_close(&stage);
}

TEST(a_rocket_in_view_smokes_however_many_fly_elsewhere) {
    Stage stage;
    stage_open(&stage, "");
    BulletInfo info = {.life = 60};
    while (strcmp(stage.world->defs->weapons[info.weapon].name, "rocket") != 0)
        info.weapon++;
    refill(&stage.world->player_bullets, CROWD, info);
    bullets_add(&stage.world->player_bullets, vec2(120, 80), vec2(6, 0), 5, info);
    const int bare = redness(&stage);
    scene_tick(stage.scene, stage.world);
    ck_assert_int_gt(redness(&stage), bare);
    stage_close(&stage);
}

TEST(a_wide_light_reaches_the_view_from_far_outside) {
    int red[2];
    for (int lit = 0; lit < 2; lit++) {
        Stage stage;
        stage_open(&stage, lit ? "light x=84 y=2 r=64 tint=ff0000\n" : "");
        red[lit] = redness(&stage);
        stage_close(&stage);
    }
    ck_assert_int_gt(red[1], red[0]);
}

static void add_lattice(Text *text, const char *kind, int count, float step) {
    for (int i = 0; i < count; i++) {
        const int column = i % 30, row = i / 30;
        text_format(text, "%s x=%g y=%g\n", kind, 2.5 + column * (double)step,
                    2.5 + row * (double)step);
    }
}

TEST(every_body_of_a_crowd_reacts_to_its_own_slam_unless_it_is_far) {
    Text objects = {0};
    add_lattice(&objects, "dummy", CROWD, 2);
    Stage stage;
    stage_open(&stage, objects.data);
    World *world = stage.world;
    for (int i = 0; i < CROWD; i++)
        world->events.items[i] = (Event){.type = EVENT_SLAM,
                                         .position = world->enemies.items[i].body.shape.center,
                                         .direction = {(float)i, 1}};
    world->events.count = CROWD;
    const Aabb near = {{0, 0}, {50 * TILE, 50 * TILE}};
    Animation animation = {0};
    animation_tick(&animation, world, near);
    for (int i = 0; i < CROWD; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        const float shown = enemy->body.shape.center.x < near.max.x ? 1 : 0;
        assert_vec2(
            animation_reaction(&animation, REACTION_ENEMY_SLAM, (Handle){i, enemy->generation}),
            shown * (float)i, shown);
        const Handle successor = {i, enemy->generation + 1};
        assert_vec2(animation_reaction(&animation, REACTION_ENEMY_SLAM, successor), 0, 0);
    }
    animation_free(&animation);
    text_free(&objects);
    stage_close(&stage);
}

TEST(a_pit_has_its_far_wall_however_many_are_in_view) {
    Text objects = {0};
    for (int i = 0; i < 2 * CROWD; i++)
        text_add(&objects, "pit x=1.5 y=2.5\n");
    text_add(&objects, "pit x=4 y=2.5 w=2 h=1\npit x=3.5 y=1.5\n");
    Stage stage;
    stage_open(&stage, objects.data);
    const Frame frame = test_canvas_begin(&stage.test_canvas, vec2(0, 0));
    actors_draw_floor(stage.test_canvas.actors, &frame);
    ck_assert_int_gt(test_canvas_pixel(&stage.test_canvas, 144, 66).b, 40);
    ck_assert_int_lt(test_canvas_pixel(&stage.test_canvas, 112, 66).b, 30);
    text_free(&objects);
    stage_close(&stage);
}

TEST(the_newest_popup_shows_when_there_are_too_many) {
    Popups popups = {0};
    for (int i = 1; i <= 2 * MAX_POPUPS; i++) {
        popups_add(&popups, (Popup){POPUP_SCORE, {4 * TILE * (float)i, 0}, .value = i});
        ck_assert_int_eq(popups.items[popups.count - 1].value, i);
    }
    ck_assert_int_eq(popups.items[0].value, MAX_POPUPS + 1);
}
