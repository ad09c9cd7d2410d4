#include <SDL_image.h>

#include "support/folder.h"
#include "support/test.h"
#include "view/canvas/atlas.h"
#include "view/easel.h"

#define SQUARE(fill)                                                                               \
    "<svg width=\"8\" height=\"8\"><rect width=\"8\" height=\"8\" fill=\"" fill "\"/></svg>"

static const Aabb EVERYTHING = {{0, 0}, {200, 100}};

// An easel with nothing but a canvas, over a folder of its own that has the sprite "box".
static Easel bare_easel(const TestPath *folder, Diagnostics *diagnostics) {
    Easel easel = {.look = LOOK_DEFAULT};
    easel.surface = SDL_CreateRGBSurfaceWithFormat(0, 200, 100, 32, SDL_PIXELFORMAT_ARGB8888);
    easel.renderer = SDL_CreateSoftwareRenderer(easel.surface);
    easel.canvas = canvas_create(easel.renderer, folder->text, diagnostics);
    return easel;
}

static Easel easel_with(TestPath *folder, const char *svg, Diagnostics *diagnostics) {
    *folder = test_folder_make();
    test_folder_write(folder, "sprites/box.svg", svg);
    return bare_easel(folder, diagnostics);
}

static void finish(Easel *easel, const TestPath *folder, Diagnostics *diagnostics) {
    canvas_free(easel->canvas);
    SDL_DestroyRenderer(easel->renderer);
    SDL_FreeSurface(easel->surface);
    diagnostics_free(diagnostics);
    test_folder_remove(folder);
}

static Color box_color(Easel *easel) {
    easel_begin(easel, vec2(0, 0));
    draw_sprite(easel->canvas, canvas_sprite(easel->canvas, "box"), (Pose){.center = {50, 50}});
    return easel_pixel(easel, 50, 50);
}

TEST(a_sprite_is_centred_at_its_size_times_the_lens) {
    TestPath folder;
    Diagnostics diagnostics = {0};
    Easel easel = easel_with(&folder, SQUARE("#ff0000"), &diagnostics);
    easel_begin(&easel, vec2(0, 0));
    canvas_set_lens(easel.canvas, (Lens){{10, 0}, 5});
    draw_sprite(easel.canvas, canvas_sprite(easel.canvas, "box"), (Pose){.center = {20, 10}});
    const Aabb ink = easel_ink_bounds(&easel);
    ck_assert_float_eq_tol(ink.min.x, 30, 1.1f);
    ck_assert_float_eq_tol(ink.max.x, 70, 1.1f);
    ck_assert_float_eq_tol(ink.min.y, 30, 1.1f);
    finish(&easel, &folder, &diagnostics);
}

TEST(a_broken_or_missing_sprite_is_named) {
    TestPath folder;
    Diagnostics diagnostics = {0};
    Easel easel = easel_with(&folder, "<svg width=\"8\" height=\"8\">\n<rect </svg>", &diagnostics);
    ck_assert_ptr_null(easel.canvas);
    assert_contains(diagnostics.list.items[0].path, "sprites/box.svg");
    ck_assert_int_eq(diagnostics.list.items[0].line, 2);
    finish(&easel, &folder, &diagnostics);

    diagnostics = (Diagnostics){0};
    easel = easel_with(&folder, SQUARE("#ff0000"), &diagnostics);
    ck_assert_int_eq(canvas_need_sprite(easel.canvas, "fx/gone", &diagnostics), NO_SPRITE);
    assert_contains(diagnostics.list.items[0].path, "sprites/fx/gone.svg");
    finish(&easel, &folder, &diagnostics);
}

TEST(a_reload_shows_an_edit_and_keeps_the_last_picture_of_a_broken_file) {
    TestPath folder;
    Diagnostics diagnostics = {0};
    Easel easel = easel_with(&folder, SQUARE("#ff0000"), &diagnostics);
    const SpriteId box = canvas_sprite(easel.canvas, "box");
    ck_assert_int_eq(box_color(&easel).r, 255);
    test_folder_write(&folder, "sprites/box.svg", SQUARE("#00ff00"));
    test_folder_write(&folder, "sprites/another.svg", SQUARE("#0000ff"));
    ck_assert(canvas_reload(easel.canvas, &diagnostics));
    ck_assert_int_eq(canvas_sprite(easel.canvas, "box"), box);
    ck_assert_int_eq(box_color(&easel).g, 255);
    test_folder_write(&folder, "sprites/box.svg", "<svg/>");
    ck_assert(!canvas_reload(easel.canvas, &diagnostics));
    ck_assert_int_eq(box_color(&easel).g, 255);
    finish(&easel, &folder, &diagnostics);
}

TEST(a_png_takes_the_place_and_the_size_of_its_svg) {
    TestPath folder;
    Diagnostics diagnostics = {0};
    Easel easel = easel_with(&folder, SQUARE("#ff0000"), &diagnostics);
    SDL_Surface *blue = SDL_CreateRGBSurfaceWithFormat(0, 64, 64, 32, SDL_PIXELFORMAT_ARGB8888);
    SDL_FillRect(blue, NULL, 0xff0000ffu);
    ck_assert_int_eq(IMG_SavePNG(blue, test_folder_path(&folder, "sprites/box.png").text), 0);
    SDL_FreeSurface(blue);
    ck_assert(canvas_reload(easel.canvas, &diagnostics));
    ck_assert_int_eq(box_color(&easel).b, 255);
    assert_vec2(sprite_size(easel.canvas, canvas_sprite(easel.canvas, "box")), 8, 8);
    finish(&easel, &folder, &diagnostics);
}

TEST(a_dye_replaces_red) {
    TestPath folder;
    Diagnostics diagnostics = {0};
    Easel easel = easel_with(&folder, SQUARE("#ff8080"), &diagnostics);
    ck_assert_int_eq(box_color(&easel).b, 128);
    canvas_dye_sprite(easel.canvas, canvas_sprite(easel.canvas, "box"), RGB(0x0000ffu));
    ck_assert_int_eq(box_color(&easel).r, 128);
    ck_assert_int_eq(box_color(&easel).b, 255);
    finish(&easel, &folder, &diagnostics);
}

TEST(what_was_drawn_survives_the_atlas_filling_up) {
    TestPath folder;
    Diagnostics diagnostics = {0};
    Easel easel = easel_with(&folder, SQUARE("#ff0000"), &diagnostics);
    test_folder_write(&folder, "sprites/vast.svg", "<svg width=\"720\" height=\"830\"/>");
    ck_assert(canvas_reload(easel.canvas, &diagnostics));
    const SpriteId box = canvas_sprite(easel.canvas, "box");
    easel_begin(&easel, vec2(0, 0));
    draw_sprite(easel.canvas, box, (Pose){.center = {20, 20}});
    for (int silhouette = 0; silhouette < 2; silhouette++)
        draw_sprite(easel.canvas, canvas_sprite(easel.canvas, "vast"),
                    (Pose){.scale = {1.5f, 1.5f}, .silhouette = silhouette});
    draw_sprite(easel.canvas, box, (Pose){.center = {60, 20}});
    ck_assert_int_eq(easel_pixel(&easel, 20, 20).r, 255);
    ck_assert_int_eq(easel_pixel(&easel, 60, 20).r, 255);
    finish(&easel, &folder, &diagnostics);
}

TEST(more_shapes_than_a_batch_holds_stay_in_their_places) {
    TestPath folder;
    Diagnostics diagnostics = {0};
    Easel easel = easel_with(&folder, SQUARE("#ff0000"), &diagnostics);
    easel_begin(&easel, vec2(0, 0));
    for (int i = 0; i < 400; i++)
        draw_disc(easel.canvas, vec2(50, 50), 6, WHITE);
    draw_disc(easel.canvas, vec2(NAN, 50), 6, WHITE);
    ck_assert_int_gt(easel_ink(&easel, EVERYTHING), 80);
    ck_assert_int_eq(easel_ink(&easel, EVERYTHING), easel_ink(&easel, (Aabb){{42, 42}, {58, 58}}));
    finish(&easel, &folder, &diagnostics);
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
    Easel easel = easel_with(&folder, SQUARE("#ff0000"), &diagnostics);
    const TextStyle style = {.size = 14, .color = WHITE, .max_width = 120};
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        easel_begin(&easel, vec2(0, 0));
        const float width = draw_text(easel.canvas, TEXTS[i], vec2(10, 10), style);
        const float height = draw_paragraph(easel.canvas, TEXTS[i], vec2(10, 20), style);
        assert_near(width, measure_text(easel.canvas, TEXTS[i], style));
        assert_near(height, measure_paragraph(easel.canvas, TEXTS[i], style));
        ck_assert(width > 100 && width <= 120 && height > 2 * style.size);
        const Aabb ink = easel_ink_bounds(&easel);
        ck_assert(ink.max.x > 100 && ink.max.x <= 131 && ink.max.y <= 21 + height);
    }
    finish(&easel, &folder, &diagnostics);
}

TEST(a_centred_paragraph_leaves_no_word_alone_on_its_last_line) {
    TestPath folder;
    Diagnostics diagnostics = {0};
    Easel easel = easel_with(&folder, SQUARE("#ff0000"), &diagnostics);
    TextStyle style = {.size = 14, .color = WHITE, .align = ALIGN_CENTER};
    easel_begin(&easel, vec2(0, 0));
    const float line = measure_paragraph(easel.canvas, "no", style);
    style.max_width = measure_text(easel.canvas, "no no no no no", style) + 2;
    assert_near(draw_paragraph(easel.canvas, "no no no no no no", vec2(70, 0), style), 2 * line);
    ck_assert_int_eq(easel_ink(&easel, (Aabb){{0, 0}, {140, line}}),
                     easel_ink(&easel, (Aabb){{0, line}, {140, 2 * line}}));
    finish(&easel, &folder, &diagnostics);
}
