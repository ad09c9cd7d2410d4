#include "base/math/angle.h"
#include "sim/weapons/bullets.h"
#include "support/extra_defs.h"
#include "support/folder.h"
#include "support/test_canvas.h"
#include "view/draw_math.h"
#include "view/effects/bullet_cover.h"
#include "view/effects/enemy_bullets.h"
#include "view/inspector/hitbox_owner.h"

enum { SIDE = 160, MIDDLE = SIDE / 2, RADIUS = 20 };

// A world that holds one bullet of the kind that `keys` define, in the middle of the picture.
static TestCanvas open_with(const char *keys) {
    char text[200];
    snprintf(text, sizeof text, "[bullet b]\nradius = %d\n%s\n", RADIUS, keys);
    TestCanvas test_canvas = test_canvas_open(SIDE, SIDE);
    defs_free(test_canvas.defs);
    test_canvas.defs = extra_defs_load(text);
    test_canvas_play(&test_canvas, "[map]\n###\n#P#\n###\n", 1);
    bullets_add(&test_canvas.world->enemy_bullets, vec2(MIDDLE, MIDDLE), vec2(0.01f, 0), RADIUS,
                (BulletInfo){.life = 600,
                             .weapon = NO_KIND,
                             .kind = defs_find_bullet(test_canvas.defs, "b")});
    return test_canvas;
}

static void draw(TestCanvas *test_canvas) {
    Diagnostics diagnostics = {0};
    const BulletArt art = bullet_art_find(test_canvas->canvas, &diagnostics);
    ck_assert_int_eq(diagnostics.errors, 0);
    const Frame frame = test_canvas_begin(test_canvas, vec2(0, 0));
    enemy_bullets_draw(&art, &frame);
}

static Vec2 drawn_size(TestCanvas *test_canvas) {
    draw(test_canvas);
    const Aabb ink = test_canvas_ink_bounds(test_canvas);
    return vec2_sub(ink.max, ink.min);
}

TEST(every_shape_covers_its_hitbox_and_is_not_much_wider) {
    TestCanvas test_canvas = open_with("");
    for (int shape = 0; shape < BULLET_SHAPE_COUNT; shape++) {
        test_canvas.defs->bullets[defs_find_bullet(test_canvas.defs, "b")].shape = shape;
        ck_assert_float_le(drawn_size(&test_canvas).y, 3.8f * RADIUS);
        for (int degrees = 0; degrees < 360; degrees += 15) {
            const Vec2 at =
                vec2_add_scaled(vec2(MIDDLE, MIDDLE), angle_vector((float)degrees), RADIUS - 1);
            ck_assert_msg(test_canvas_ink(&test_canvas, aabb_grown(aabb_of_point(at), 1.5f)) > 0,
                          "%s at %d degrees", BULLET_SHAPE_NAMES[shape], degrees);
        }
    }
    test_canvas_close(&test_canvas);
}

TEST(a_sprite_turns_with_its_path_unless_it_is_upright_and_spins_with_its_age) {
    static const struct {
        const char *keys;
        bool tall;
    } CASES[] = {{"shape = needle", true},
                 {"shape = needle\nupright = true", false},
                 {"shape = needle\nspin = 90", false}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        TestCanvas test_canvas = open_with(CASES[i].keys);
        test_canvas.world->enemy_bullets.vy[0] = 1;
        test_canvas.world->progress.tick = TICKS_PER_SECOND;
        const Vec2 size = drawn_size(&test_canvas);
        ck_assert_msg((size.y > size.x) == CASES[i].tall, "%s", CASES[i].keys);
        test_canvas_close(&test_canvas);
    }
}

TEST(a_kinds_own_color_leaves_other_kinds_alone_and_gives_way_to_a_palette) {
    TestCanvas test_canvas = open_with("color = 20ff40");
    bullets_add(&test_canvas.world->enemy_bullets, vec2(30, 30), vec2(0, 0), RADIUS,
                (BulletInfo){.life = 600, .weapon = NO_KIND});
    for (int palette = 0; palette < PALETTE_COUNT; palette++) {
        test_canvas.look.palette = palette;
        draw(&test_canvas);
        const Color danger = palette_for(&test_canvas.look).danger;
        const Color own = test_canvas_pixel(&test_canvas, MIDDLE + RADIUS - 1, MIDDLE);
        const Color other = test_canvas_pixel(&test_canvas, 30 + RADIUS - 1, 30);
        ck_assert_int_le(abs(own.r - (palette == PALETTE_STANDARD ? 0x20 : danger.r)), 8);
        ck_assert_int_le(abs(other.r - danger.r) + abs(other.g - danger.g), 8);
    }
    test_canvas_close(&test_canvas);
}

TEST(a_bullet_that_will_split_wears_a_ring_that_opens_shortly_before) {
    TestCanvas test_canvas = open_with("splits = spark after 2");
    const float plain = 2.9f * RADIUS, early = drawn_size(&test_canvas).x;
    ck_assert_float_gt(early, plain + 10);
    test_canvas.world->progress.tick = 2 * TICKS_PER_SECOND - SPLIT_WARNING_TICKS + 6;
    ck_assert_float_gt(drawn_size(&test_canvas).x, early + 10);
    const HitboxOwner owner = hitbox_owner(test_canvas.world, GROUP_ENEMY_BULLET, (Hitbox){0});
    ck_assert_str_eq(owner.kind, "b");
    ck_assert_str_eq(owner.splits, "spark");
    ck_assert_int_eq(owner.life, SPLIT_WARNING_TICKS - 6);
    test_canvas_close(&test_canvas);
}

TEST(a_heap_of_large_bullets_is_thinned_but_each_stays_under_one_that_is_drawn) {
    enum { HEAP = 60000, MOST_DRAWN = 1500 };
    static BulletCover cover;
    static Vec2 drawn[MOST_DRAWN];
    const float radius = 48;
    Rng rng = rng_seeded(1);
    int count = 0;
    bullet_cover_start(&cover, (Aabb){{0, 0}, {960, 540}});
    ck_assert(!bullet_cover_spend(&cover, 10000 * PI_FLOAT * 5 * 5));
    ck_assert(bullet_cover_spend(&cover, 512 * PI_FLOAT * radius * radius));
    for (int i = 0; i < HEAP; i++) {
        const float x = rng_float(&rng, 0, 960), y = rng_float(&rng, 0, 540);
        bool shown = bullet_cover_add(&cover, vec2(x, y), radius);
        if (shown && count < MOST_DRAWN)
            drawn[count++] = vec2(x, y);
        for (int k = 0; k < count && !shown; k++)
            shown = vec2_distance(drawn[k], vec2(x, y)) < radius;
        if (!shown)
            ck_abort_msg("the bullet at %g, %g is lost", x, y);
    }
    ck_assert_int_lt(count, MOST_DRAWN);
    ck_assert(!bullet_cover_add(&cover, drawn[0], 5) && bullet_cover_add(&cover, drawn[0], 100));
}
