#include <SDL_image.h>

#include "support/folder.h"
#include "support/test.h"
#include "support/test_canvas.h"
#include "view/canvas/batch.h"

#define SQUARE(fill)                                                                               \
    "<svg width=\"8\" height=\"8\"><rect width=\"8\" height=\"8\" fill=\"" fill "\"/></svg>"

static const Aabb EVERYTHING = {{0, 0}, {200, 100}};

// Sets up only the canvas, with the sprites in `folder`.
static TestCanvas bare_canvas(const TestPath *folder, Diagnostics *diagnostics) {
    TestCanvas test_canvas = {.look = LOOK_DEFAULT};
    test_canvas.surface = SDL_CreateRGBSurfaceWithFormat(0, 200, 100, 32, SDL_PIXELFORMAT_ARGB8888);
    test_canvas.renderer = SDL_CreateSoftwareRenderer(test_canvas.surface);
    test_canvas.canvas =
        canvas_create(test_canvas.renderer, search_path(folder->text, NULL), diagnostics);
    return test_canvas;
}

static TestCanvas test_canvas_with(TestPath *folder, const char *svg, Diagnostics *diagnostics) {
    *folder = test_folder_make();
    test_folder_write(folder, "sprites/box.svg", svg);
    return bare_canvas(folder, diagnostics);
}

static void finish(TestCanvas *test_canvas, const TestPath *folder, Diagnostics *diagnostics) {
    canvas_free(test_canvas->canvas);
    SDL_DestroyRenderer(test_canvas->renderer);
    SDL_FreeSurface(test_canvas->surface);
    diagnostics_free(diagnostics);
    test_folder_remove(folder);
}

static Color box_color(TestCanvas *test_canvas) {
    test_canvas_begin(test_canvas, vec2(0, 0));
    draw_sprite(test_canvas->canvas, canvas_sprite(test_canvas->canvas, "box"),
                (Pose){.center = {50, 50}});
    return test_canvas_pixel(test_canvas, 50, 50);
}

TEST(a_sprite_is_centred_at_its_size_times_the_lens) {
    TestPath folder;
    Diagnostics diagnostics = {0};
    TestCanvas test_canvas = test_canvas_with(&folder, SQUARE("#ff0000"), &diagnostics);
    test_canvas_begin(&test_canvas, vec2(0, 0));
    canvas_set_lens(test_canvas.canvas, (Lens){{10, 0}, 5});
    draw_sprite(test_canvas.canvas, canvas_sprite(test_canvas.canvas, "box"),
                (Pose){.center = {20, 10}});
    const Aabb ink = test_canvas_ink_bounds(&test_canvas);
    ck_assert_float_eq_tol(ink.min.x, 30, 1.1f);
    ck_assert_float_eq_tol(ink.max.x, 70, 1.1f);
    ck_assert_float_eq_tol(ink.min.y, 30, 1.1f);
    finish(&test_canvas, &folder, &diagnostics);
}

TEST(a_broken_or_missing_sprite_is_named) {
    TestPath folder;
    Diagnostics diagnostics = {0};
    TestCanvas test_canvas =
        test_canvas_with(&folder, "<svg width=\"8\" height=\"8\">\n<rect </svg>", &diagnostics);
    ck_assert_ptr_null(test_canvas.canvas);
    assert_contains(diagnostics.list.items[0].path, "sprites/box.svg");
    ck_assert_int_eq(diagnostics.list.items[0].line, 2);
    finish(&test_canvas, &folder, &diagnostics);

    diagnostics = (Diagnostics){0};
    test_canvas = test_canvas_with(&folder, SQUARE("#ff0000"), &diagnostics);
    ck_assert_int_eq(canvas_require_sprite(test_canvas.canvas, "fx/gone", &diagnostics), NO_SPRITE);
    assert_contains(diagnostics.list.items[0].path, "sprites/fx/gone.svg");
    finish(&test_canvas, &folder, &diagnostics);
}

TEST(a_reload_shows_an_edit_and_keeps_the_last_picture_of_a_broken_file) {
    TestPath folder;
    Diagnostics diagnostics = {0};
    TestCanvas test_canvas = test_canvas_with(&folder, SQUARE("#ff0000"), &diagnostics);
    const SpriteId box = canvas_sprite(test_canvas.canvas, "box");
    ck_assert_int_eq(box_color(&test_canvas).r, 255);
    test_folder_write(&folder, "sprites/box.svg", SQUARE("#00ff00"));
    test_folder_write(&folder, "sprites/another.svg", SQUARE("#0000ff"));
    ck_assert(canvas_reload(test_canvas.canvas, search_path(folder.text, NULL), &diagnostics));
    ck_assert_int_eq(canvas_sprite(test_canvas.canvas, "box"), box);
    ck_assert_int_eq(box_color(&test_canvas).g, 255);
    test_folder_write(&folder, "sprites/box.svg", "<svg/>");
    ck_assert(!canvas_reload(test_canvas.canvas, search_path(folder.text, NULL), &diagnostics));
    ck_assert_int_eq(box_color(&test_canvas).g, 255);
    finish(&test_canvas, &folder, &diagnostics);
}

TEST(a_png_takes_the_place_and_the_size_of_its_svg) {
    TestPath folder;
    Diagnostics diagnostics = {0};
    TestCanvas test_canvas = test_canvas_with(&folder, SQUARE("#ff0000"), &diagnostics);
    SDL_Surface *blue = SDL_CreateRGBSurfaceWithFormat(0, 64, 64, 32, SDL_PIXELFORMAT_ARGB8888);
    SDL_FillRect(blue, NULL, 0xff0000ffu);
    ck_assert_int_eq(IMG_SavePNG(blue, test_folder_path(&folder, "sprites/box.png").text), 0);
    SDL_FreeSurface(blue);
    ck_assert(canvas_reload(test_canvas.canvas, search_path(folder.text, NULL), &diagnostics));
    ck_assert_int_eq(box_color(&test_canvas).b, 255);
    assert_vec2(sprite_size(test_canvas.canvas, canvas_sprite(test_canvas.canvas, "box")), 8, 8);
    finish(&test_canvas, &folder, &diagnostics);
}

TEST(recolouring_replaces_red) {
    TestPath folder;
    Diagnostics diagnostics = {0};
    TestCanvas test_canvas = test_canvas_with(&folder, SQUARE("#ff8080"), &diagnostics);
    ck_assert_int_eq(box_color(&test_canvas).b, 128);
    canvas_recolor_sprite(test_canvas.canvas, canvas_sprite(test_canvas.canvas, "box"),
                          RGB(0x0000ffu));
    ck_assert_int_eq(box_color(&test_canvas).r, 128);
    ck_assert_int_eq(box_color(&test_canvas).b, 255);
    finish(&test_canvas, &folder, &diagnostics);
}

TEST(what_was_drawn_survives_the_atlas_filling_up) {
    TestPath folder;
    Diagnostics diagnostics = {0};
    TestCanvas test_canvas = test_canvas_with(&folder, SQUARE("#ff0000"), &diagnostics);
    test_folder_write(&folder, "sprites/vast.svg", "<svg width=\"720\" height=\"830\"/>");
    ck_assert(canvas_reload(test_canvas.canvas, search_path(folder.text, NULL), &diagnostics));
    const SpriteId box = canvas_sprite(test_canvas.canvas, "box");
    test_canvas_begin(&test_canvas, vec2(0, 0));
    draw_sprite(test_canvas.canvas, box, (Pose){.center = {20, 20}});
    for (int silhouette = 0; silhouette < 2; silhouette++)
        draw_sprite(test_canvas.canvas, canvas_sprite(test_canvas.canvas, "vast"),
                    (Pose){.scale = {1.5f, 1.5f}, .silhouette = silhouette});
    draw_sprite(test_canvas.canvas, box, (Pose){.center = {60, 20}});
    ck_assert_int_eq(test_canvas_pixel(&test_canvas, 20, 20).r, 255);
    ck_assert_int_eq(test_canvas_pixel(&test_canvas, 60, 20).r, 255);
    finish(&test_canvas, &folder, &diagnostics);
}

TEST(more_shapes_than_a_batch_holds_stay_in_their_places) {
    TestPath folder;
    Diagnostics diagnostics = {0};
    TestCanvas test_canvas = test_canvas_with(&folder, SQUARE("#ff0000"), &diagnostics);
    test_canvas_begin(&test_canvas, vec2(0, 0));
    for (int i = 0; i < 400; i++)
        draw_disc(test_canvas.canvas, vec2(50, 50), 6, WHITE);
    draw_disc(test_canvas.canvas, vec2(NAN, 50), 6, WHITE);
    ck_assert_int_gt(test_canvas_ink(&test_canvas, EVERYTHING), 80);
    ck_assert_int_eq(test_canvas_ink(&test_canvas, EVERYTHING),
                     test_canvas_ink(&test_canvas, (Aabb){{42, 42}, {58, 58}}));
    finish(&test_canvas, &folder, &diagnostics);
}

TEST(clear_pixels_take_a_neighbours_colour_so_that_filtering_leaves_no_fringe) {
    Bitmap bitmap = bitmap_blank(3, 1);
    bitmap.pixels[0] = RGB(0xffcc00u);
    bitmap_bleed(&bitmap);
    ck_assert_int_eq(bitmap.pixels[1].g, 0xcc);
    ck_assert_int_eq(bitmap.pixels[1].a, 0);
    free(bitmap.pixels);
}

TEST(text_never_overflows_in_any_script) {
    static const char *const TEXTS[] = {"Épée à Zürich, a title that goes on for far too long",
                                        "とても長い日本語のタイトルが、ここに入ります。",
                                        "Unbreakablewordthatgoesonandonandon \xff\xc3"};
    TestPath folder;
    Diagnostics diagnostics = {0};
    TestCanvas test_canvas = test_canvas_with(&folder, SQUARE("#ff0000"), &diagnostics);
    const TextStyle style = {.size = 14, .color = WHITE, .max_width = 120};
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        test_canvas_begin(&test_canvas, vec2(0, 0));
        const float width = draw_text(test_canvas.canvas, TEXTS[i], vec2(10, 10), style);
        const float height = draw_paragraph(test_canvas.canvas, TEXTS[i], vec2(10, 20), style);
        assert_near(width, measure_text(test_canvas.canvas, TEXTS[i], style));
        assert_near(height, measure_paragraph(test_canvas.canvas, TEXTS[i], style));
        ck_assert(width > 100 && width <= 120 && height > 2 * style.size);
        const Aabb ink = test_canvas_ink_bounds(&test_canvas);
        ck_assert(ink.max.x > 100 && ink.max.x <= 131 && ink.max.y <= 21 + height);
    }
    finish(&test_canvas, &folder, &diagnostics);
}

TEST(a_centred_paragraph_leaves_no_word_alone_on_its_last_line) {
    TestPath folder;
    Diagnostics diagnostics = {0};
    TestCanvas test_canvas = test_canvas_with(&folder, SQUARE("#ff0000"), &diagnostics);
    TextStyle style = {.size = 14, .color = WHITE, .align = ALIGN_CENTER};
    test_canvas_begin(&test_canvas, vec2(0, 0));
    const float line = measure_paragraph(test_canvas.canvas, "no", style);
    style.max_width = measure_text(test_canvas.canvas, "no no no no no", style) + 2;
    assert_near(draw_paragraph(test_canvas.canvas, "no no no no no no", vec2(70, 0), style),
                2 * line);
    ck_assert_int_eq(test_canvas_ink(&test_canvas, (Aabb){{0, 0}, {140, line}}),
                     test_canvas_ink(&test_canvas, (Aabb){{0, line}, {140, 2 * line}}));
    finish(&test_canvas, &folder, &diagnostics);
}

TEST(a_large_shape_keeps_its_colour_whatever_was_drawn_before_it) {
    TestCanvas test_canvas = test_canvas_open(1280, 720);
    Canvas *canvas = test_canvas.canvas;
    test_canvas_begin(&test_canvas, vec2(0, 0));
    // It takes the whole top of the atlas.
    Atlas *atlas = &canvas->atlases[FILTER_LINEAR];
    canvas_store(canvas, atlas, bitmap_blank(atlas->width - 20, atlas->height - 100));
    draw_convex(canvas, (const Vec2[]){{0, 0}, {1280, 0}, {1270, 720}, {0, 710}}, 4,
                RGB(0x00ff00u));
    ck_assert_int_eq(test_canvas_pixel(&test_canvas, 900, 100).g, 255);
    ck_assert_int_eq(test_canvas_pixel(&test_canvas, 100, 600).g, 255);
    test_canvas_close(&test_canvas);
}
