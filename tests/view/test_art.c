#include "support/test.h"
#include "support/test_canvas.h"
#include "view/actors/art.h"

enum { SIDE = 128 };
static const Vec2 CENTRED = {-SIDE / 2.0f, -SIDE / 2.0f};

static void assert_sprite(const TestCanvas *test_canvas, const char *prefix, const char *name) {
    ck_assert_msg(art_named(test_canvas->canvas, prefix, name) != NO_SPRITE, "no %s%s", prefix,
                  name);
}

TEST(every_shipped_kind_has_art_of_its_own) {
    TestCanvas test_canvas = test_canvas_open(8, 8);
    const Defs *defs = test_canvas.defs;
    Diagnostics diagnostics = {0};
    art_report_fallbacks(test_canvas.canvas, "assets", defs, &diagnostics);
    ck_assert_int_eq(diagnostics.warnings, 0);
    for (int i = 0; i < defs->weapon_count; i++)
        assert_sprite(&test_canvas, "weapons/", defs->weapons[i].name);
    for (int i = 0; i < defs->obstacle_count; i++)
        if (defs->obstacles[i].role != ROLE_DOOR)
            assert_sprite(&test_canvas, "obstacles/", defs->obstacles[i].name);
    for (int i = 0; i < defs->upgrade_count; i++)
        if (!defs->upgrades[i].rule)
            assert_sprite(&test_canvas, "upgrades/", defs->upgrades[i].name);
    for (int i = 0; i < defs->combination_count; i++)
        assert_sprite(&test_canvas, "upgrades/", defs->combinations[i].name);
    for (int kind = 0; kind < PICKUP_KIND_COUNT; kind++)
        for (int color = 0; color < KEY_COLOR_COUNT; color++)
            ck_assert_int_ne(art_pickup(test_canvas.canvas, kind, color), NO_SPRITE);
    test_canvas_close(&test_canvas);
}

static Aabb drawn_bounds(TestCanvas *test_canvas, LevelObject object) {
    test_canvas_begin(test_canvas, CENTRED);
    ck_assert(actors_draw_object(test_canvas->actors, test_canvas->canvas, test_canvas->defs,
                                 &object, 1));
    return test_canvas_ink_bounds(test_canvas);
}

// Width is measured across its facing, where no barrel or horn sticks out.
TEST(an_enemy_is_drawn_as_wide_as_its_hitboxes) {
    TestCanvas test_canvas = test_canvas_open(SIDE, SIDE);
    for (int kind = 0; kind < test_canvas.defs->enemy_count; kind++) {
        const EnemyDef *def = &test_canvas.defs->enemies[kind];
        if (def->boss)
            continue;
        float reach = 0;
        for (int i = 0; i < def->part_count; i++)
            reach = fmaxf(reach, fabsf(def->parts[i].shape.center.y) + def->parts[i].shape.half.y);
        const Aabb ink =
            drawn_bounds(&test_canvas, (LevelObject){.class = OBJECT_ENEMY, .kind = kind});
        const float drawn = (ink.max.y - ink.min.y) / 2;
        ck_assert_msg(fabsf(drawn - reach) <= 3, "%s: %g for %g", def->name, drawn, reach);
    }
    test_canvas_close(&test_canvas);
}

TEST(an_obstacle_of_any_size_fills_its_hitbox) {
    TestCanvas test_canvas = test_canvas_open(SIDE, SIDE);
    for (int kind = 0; kind < test_canvas.defs->obstacle_count; kind++) {
        Shape shape = test_canvas.defs->obstacles[kind].shape;
        shape.half = shape.type == SHAPE_CIRCLE ? vec2(30, 30) : vec2(45, 7);
        const Aabb ink = drawn_bounds(
            &test_canvas, (LevelObject){.class = OBJECT_OBSTACLE, .kind = kind, .shape = shape});
        const Vec2 half = vec2_scale(vec2_sub(ink.max, ink.min), 0.5f);
        ck_assert_msg(vec2_distance(half, shape.half) <= 6, "%s: %g x %g",
                      test_canvas.defs->obstacles[kind].name, half.x, half.y);
    }
    test_canvas_close(&test_canvas);
}

TEST(a_tug_is_at_most_28_wide) {
    TestCanvas test_canvas = test_canvas_open(SIDE, SIDE);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        test_canvas_begin(&test_canvas, CENTRED);
        draw_sprite(test_canvas.canvas, art_for_player(test_canvas.canvas, "ships/tug_", player),
                    (Pose){.scale = {4, 4}});
        const Aabb ink = test_canvas_ink_bounds(&test_canvas);
        ck_assert_float_eq_tol(ink.max.y - ink.min.y, 4 * 26, 4 * 2.5f);
        ck_assert_float_eq_tol(ink.max.x - ink.min.x, 4 * 26, 4 * 2.5f);
    }
    test_canvas_close(&test_canvas);
}

TEST(a_kind_without_a_sprite_is_still_drawn_at_its_size) {
    TestCanvas test_canvas = test_canvas_open(SIDE, SIDE);
    const int kind = defs_find_enemy(test_canvas.defs, "chaser");
    EnemyDef *def = &test_canvas.defs->enemies[kind];
    strcpy(def->look.names[0], "newcomer");
    def->parts[0].shape.half = vec2(40, 40);
    const Aabb ink = drawn_bounds(&test_canvas, (LevelObject){.class = OBJECT_ENEMY, .kind = kind});
    ck_assert_float_eq_tol(ink.max.x - ink.min.x, 80, 5);

    const ObstacleDef hatch = {.name = "hatch", .role = ROLE_DOOR};
    ck_assert_int_eq(art_obstacle(test_canvas.canvas, &hatch, KEY_BLUE),
                     canvas_sprite(test_canvas.canvas, "obstacles/door_blue"));
    test_canvas_close(&test_canvas);
}

TEST(icons_of_every_size_of_enemy_fit_their_box) {
    TestCanvas test_canvas = test_canvas_open(SIDE, SIDE);
    for (int kind = 0; kind < test_canvas.defs->enemy_count; kind++) {
        test_canvas_begin(&test_canvas, vec2(0, 0));
        const LevelObject object = {.class = OBJECT_ENEMY, .kind = kind};
        actors_draw_icon(test_canvas.actors, test_canvas.canvas, test_canvas.defs, &object,
                         (Aabb){{40, 40}, {88, 88}});
        const Aabb ink = test_canvas_ink_bounds(&test_canvas);
        ck_assert_msg(ink.min.x >= 38 && ink.min.y >= 38 && ink.max.x <= 90 && ink.max.y <= 90 &&
                          ink.max.x - ink.min.x >= 16,
                      "%s", test_canvas.defs->enemies[kind].name);
        assert_near(canvas_lens(test_canvas.canvas).scale, 1);
    }
    test_canvas_close(&test_canvas);
}
