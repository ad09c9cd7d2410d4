#include "support/test.h"
#include "view/camera.h"

static const Vec2 SCREENS[] = {{1280, 720}, {3440, 1440}, {1024, 768}, {720, 1280}, {3840, 2160}};
static const Look LOOK = {EFFECTS_HIGH, 1, 1, 1, PALETTE_STANDARD, false, 1, true, {0}};

static void move_ship(World *world, int player, float x, float y) {
    world->players[player].body.shape.center = vec2(x * TILE, y * TILE);
    world->players[player].hp = 1;
}

TEST(the_view_has_about_the_same_area_on_any_screen) {
    const Level level = {.width = 100, .height = 100};
    World world = {.level = &level, .setup.player_count = 1};
    move_ship(&world, 0, 50, 50);
    for (int i = 0; i < COUNT_OF(SCREENS); i++) {
        Camera camera;
        camera_reset(&camera, &world, &LOOK, SCREENS[i]);
        const float tile = camera_lens(&camera, SCREENS[i], 1).scale * TILE;
        ck_assert_float_eq_tol(SCREENS[i].x / tile * SCREENS[i].y / tile, 32 * 18, 20);
    }
}

TEST(it_leads_toward_the_aim_and_centres_a_small_map) {
    Level level = {.width = 100, .height = 100};
    World world = {.level = &level, .setup.player_count = 1};
    Camera camera;
    move_ship(&world, 0, 50, 50);
    world.players[0].aim = 90;
    camera_reset(&camera, &world, &LOOK, SCREENS[0]);
    ck_assert_float_gt(camera.now.center.y, 51 * TILE);
    level = (Level){.width = 12, .height = 8};
    move_ship(&world, 0, 2, 2);
    camera_reset(&camera, &world, &LOOK, SCREENS[0]);
    assert_vec2(camera.now.center, 6 * TILE, 4 * TILE);
}

TEST(no_ship_is_ever_off_screen_or_under_the_hud) {
    const Level level = {.width = 46, .height = 26};
    Rng rng = rng_seeded(4);
    for (int run = 0; run < 40; run++) {
        const Vec2 screen = SCREENS[run % COUNT_OF(SCREENS)];
        World world = {.level = &level, .setup.player_count = 1 + run % MAX_PLAYERS};
        Camera camera;
        camera_reset(&camera, &world, &LOOK, screen);
        for (int tick = 0; tick < 90; tick++) {
            for (int i = 0; i < MAX_PLAYERS && tick % 30 == 0; i++) {
                const float x = rng_float(&rng, 1, 45);
                move_ship(&world, i, x, rng_float(&rng, 1, 25));
            }
            camera_tick(&camera, &world, &LOOK, screen);
            for (int i = 0; i < world.setup.player_count; i++) {
                const Vec2 at = lens_to_pixel(camera_lens(&camera, screen, 1),
                                              world.players[i].body.shape.center);
                ck_assert(fabsf(at.x / screen.x - 0.5f) < 0.41f &&
                          fabsf(at.y / screen.y - 0.5f) < 0.31f);
            }
        }
    }
}

TEST(shake_dies_away_and_can_be_turned_off) {
    const Level level = {.width = 100, .height = 100};
    World world = {.level = &level, .setup.player_count = 1};
    Look look = LOOK;
    for (int shake = 0; shake < 2; shake++) {
        Camera camera;
        look.shake = (float)shake;
        camera_reset(&camera, &world, &look, SCREENS[0]);
        camera_shake(&camera, 1, vec2(8, 0));
        camera_tick(&camera, &world, &look, SCREENS[0]);
        ck_assert(vec2_is_zero(camera.now.shake) == !shake);
        for (int tick = 0; tick < TICKS_PER_SECOND; tick++)
            camera_tick(&camera, &world, &look, SCREENS[0]);
        assert_vec2(camera.now.shake, 0, 0);
    }
}
