// What the canvas does to fill fewer and cheaper pixels, none of which may change the picture.
#include "base/math/rng.h"
#include "support/test.h"
#include "support/test_canvas.h"
#include "view/canvas/batch.h"

enum { SIDE = 256 };

static const Aabb SHEET_AREA = {{0, 0}, {4 * TILE, 4 * TILE}};
static const Color WHITES[4] = {
    {255, 255, 255, 255}, {255, 255, 255, 255}, {255, 255, 255, 255}, {255, 255, 255, 255}};

// A canvas that makes the triangles that it would give to OpenGL.
static TestCanvas accelerated_canvas(void) {
    TestCanvas test_canvas = test_canvas_open(SIDE, SIDE);
    test_canvas.canvas->software = false;
    test_canvas_begin(&test_canvas, vec2(0, 0));
    return test_canvas;
}

static SpriteId floor_sheet(const Canvas *canvas) {
    const SpriteId sheet = canvas_sprite(canvas, "themes/dock/floor_1");
    ck_assert_int_ne(sheet, NO_SPRITE);
    return sheet;
}

static Vec2 batch_position(const Canvas *canvas, int vertex) {
    return vec2(canvas->vertices[vertex].position.x, canvas->vertices[vertex].position.y);
}

static bool is_filtered(const Canvas *canvas) {
    return canvas->source == &canvas->atlases[FILTER_LINEAR];
}

// The batch is one quad that is not filtered, and has a texel for each pixel.
static void assert_texel_for_pixel(const Canvas *canvas) {
    ck_assert_ptr_eq(canvas->source, &canvas->atlases[FILTER_NEAREST]);
    ck_assert_int_eq(canvas->vertex_count, 4);
    const SDL_FPoint from = canvas->vertices[0].tex_coord, to = canvas->vertices[2].tex_coord;
    const Vec2 texels = vec2((to.x - from.x) * (float)canvas->source->width,
                             (to.y - from.y) * (float)canvas->source->height);
    ck_assert_float_eq_tol(vec2_length(texels),
                           vec2_distance(batch_position(canvas, 0), batch_position(canvas, 2)),
                           0.01f);
}

static void draw_first_tile(TestCanvas *test_canvas, float tile_pixels) {
    test_canvas_begin(test_canvas, vec2(0, 0));
    canvas_set_lens(test_canvas->canvas, (Lens){.scale = tile_pixels / TILE});
    canvas_set_blend(test_canvas->canvas, BLEND_OPAQUE);
    draw_sprite_lit(test_canvas->canvas, floor_sheet(test_canvas->canvas),
                    (Aabb){{0, 0}, {0.25f, 0.25f}}, (Aabb){{0, 0}, {TILE, TILE}}, WHITES);
}

TEST(a_tile_is_filtered_only_when_it_is_not_a_whole_number_of_pixels) {
    TestCanvas test_canvas = accelerated_canvas();
    for (int pixels = 19; pixels <= 61; pixels += 7) {
        draw_first_tile(&test_canvas, (float)pixels);
        assert_texel_for_pixel(test_canvas.canvas);
        draw_first_tile(&test_canvas, (float)pixels + 0.25f);
        ck_assert(is_filtered(test_canvas.canvas));
    }
    test_canvas_close(&test_canvas);
}

TEST(a_sprite_is_filtered_unless_it_lies_square_on_the_pixels) {
    const Vec2 middle = vec2_scale(SHEET_AREA.max, 0.5f);
    const Pose filtered[] = {{.center = {middle.x + 0.5f, middle.y}},
                             {{64, 160 - 64 * sqrtf(2)}, .degrees = 45}, // one corner is on a pixel
                             {middle, .scale = {1.25f, 1.25f}},
                             {middle, .scale = {1, 0.5f}}};
    TestCanvas test_canvas = accelerated_canvas();
    Canvas *canvas = test_canvas.canvas;
    for (int i = 0; i < COUNT_OF(filtered); i++) {
        draw_sprite(canvas, floor_sheet(canvas), (Pose){middle, .degrees = 90 * (float)i});
        assert_texel_for_pixel(canvas);
        draw_sprite(canvas, floor_sheet(canvas), filtered[i]);
        ck_assert(is_filtered(canvas));
    }
    test_canvas_close(&test_canvas);
}

TEST(a_glow_is_cut_close_to_the_last_pixels_that_it_can_change) {
    const Vec2 center = {SIDE / 2.0f, SIDE / 2.0f};
    const float radius = 120;
    TestCanvas test_canvas = accelerated_canvas();
    const Canvas *canvas = test_canvas.canvas;
    for (int alpha = 1; alpha <= 255; alpha++) {
        test_canvas_begin(&test_canvas, vec2(0, 0));
        draw_glow(test_canvas.canvas, center, radius, (Color){255, 255, 255, (uint8_t)alpha});
        ck_assert(is_filtered(canvas) == (alpha > 64));
        ck_assert_int_eq(canvas->vertex_count, 8);
        for (int i = 0; i < 8; i++) {
            const Vec2 edge =
                vec2_lerp(batch_position(canvas, i), batch_position(canvas, (i + 1) % 8), 0.5f);
            const float in = 1 - vec2_distance(edge, center) / radius;
            const float opacity = (float)alpha * in * in * (2 - in);
            ck_assert(opacity > 0.3f && opacity <= 0.5f);
        }
    }
    test_canvas_close(&test_canvas);
}

TEST(plain_shapes_drop_the_texture_only_when_that_pays_for_a_draw_call) {
    TestCanvas test_canvas = accelerated_canvas();
    Canvas *canvas = test_canvas.canvas;
    const SpriteId spark = canvas_sprite(canvas, "ui/spark");
    for (int i = 0; i < 100; i++) {
        draw_sprite(canvas, spark, (Pose){.center = {20, 20}});
        draw_rect(canvas, (Aabb){{0, 0}, {4, 4}}, WHITE);
    }
    ck_assert_int_eq(canvas->vertex_count, 800);
    draw_rect(canvas, SHEET_AREA, RGB(0x0000ffu));
    ck_assert_ptr_null(canvas->source);
    draw_glow(canvas, vec2(100, 100), 12, WHITE);
    ck_assert_ptr_nonnull(canvas->source);
    ck_assert_int_eq(test_canvas_pixel(&test_canvas, 20, 20).r, 0);
    ck_assert_int_gt(test_canvas_pixel(&test_canvas, 100, 100).r, 100);
    test_canvas_close(&test_canvas);
}

TEST(the_ink_of_a_bitmap_is_all_that_filtering_can_reach) {
    Rng rng = rng_seeded(1);
    for (int trial = 0; trial < 200; trial++) {
        const Bitmap bitmap = bitmap_blank(16, 8);
        Aabb reached = {{1, 1}, {0, 0}};
        for (int dot = 0; dot <= trial % 3; dot++) {
            const int x = rng_int(&rng, 0, 15), y = rng_int(&rng, 0, 7);
            bitmap.pixels[16 * y + x].a = 1;
            reached = aabb_union(reached, (Aabb){{((float)x - 0.5f) / 16, ((float)y - 0.5f) / 8},
                                                 {((float)x + 1.5f) / 16, ((float)y + 1.5f) / 8}});
        }
        const Aabb ink = bitmap_ink(&bitmap);
        assert_vec2(ink.min, max_float(reached.min.x, 0), max_float(reached.min.y, 0));
        assert_vec2(ink.max, min_float(reached.max.x, 1), min_float(reached.max.y, 1));
        free(bitmap.pixels);
    }
}

static void store_blank(Canvas *canvas, Atlas *atlas, int width, int height) {
    const AtlasRegion region = canvas_store(canvas, atlas, bitmap_blank(width, height));
    ck_assert(atlas_holds(atlas, &region));
}

TEST(an_atlas_grows_for_a_tall_bitmap_but_not_for_a_slow_turnover) {
    TestCanvas test_canvas = test_canvas_open(8, 8);
    Atlas *atlas = &test_canvas.canvas->atlases[FILTER_LINEAR];
    for (int i = 0; i < 8; i++) {
        for (int frame = 0; frame < 200; frame++)
            atlas_count_frame(atlas);
        store_blank(test_canvas.canvas, atlas, 700, 700);
    }
    ck_assert_int_eq(atlas->width * atlas->height, 2048 * 1024);
    atlas = &test_canvas.canvas->atlases[FILTER_NEAREST];
    store_blank(test_canvas.canvas, atlas, 4, ATLAS_MAX_BITMAP);
    test_canvas_close(&test_canvas);
}

TEST(bitmaps_of_mixed_sizes_fill_most_of_an_atlas_and_never_overlap) {
    TestCanvas test_canvas = test_canvas_open(8, 8);
    Atlas *atlas = &test_canvas.canvas->atlases[FILTER_LINEAR];
    Rng rng = rng_seeded(1);
    LIST(Aabb) taken = {0};
    float filled = 0;
    for (bool room = true; room;) {
        const int width = rng_int(&rng, 8, 90);
        const Bitmap bitmap = bitmap_blank(width, rng_int(&rng, 8, 90));
        AtlasRegion region = {0};
        room = atlas_add(atlas, &bitmap, &region);
        free(bitmap.pixels);
        bool clear = region.uv.max.x < 1 && region.uv.max.y < 1;
        for (int i = 0; i < taken.count; i++)
            clear &= !aabb_overlap(taken.items[i], region.uv);
        ck_assert(clear);
        LIST_PUSH(&taken, region.uv);
        filled += (region.uv.max.x - region.uv.min.x) * (region.uv.max.y - region.uv.min.y);
    }
    ck_assert_float_gt(filled, 0.6f);
    free(taken.items);
    test_canvas_close(&test_canvas);
}
