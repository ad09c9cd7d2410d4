#include "support/test_canvas.h"

#include "support/test.h"

enum { INK_DIFFERENCE = 24 };

static void assert_quiet(const Diagnostics *diagnostics) {
    diagnostics_print(diagnostics, stderr);
    ck_assert_int_eq(diagnostics->errors, 0);
}

TestCanvas test_canvas_open(int width, int height) {
    Diagnostics diagnostics = {0};
    TestCanvas test_canvas = {.look = LOOK_DEFAULT};
    test_canvas.surface =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888);
    test_canvas.renderer = SDL_CreateSoftwareRenderer(test_canvas.surface);
    test_canvas.canvas =
        canvas_create(test_canvas.renderer, search_path("assets", NULL), &diagnostics);
    assert_quiet(&diagnostics);
    test_canvas.actors =
        actors_create(test_canvas.canvas, search_path("assets", NULL), &diagnostics);
    test_canvas.defs = defs_load("assets/defs", &diagnostics);
    test_canvas.language = language_load(search_path("assets", NULL), "en", &diagnostics);
    assert_quiet(&diagnostics);
    diagnostics_free(&diagnostics);
    return test_canvas;
}

static void end_play(TestCanvas *test_canvas) {
    if (test_canvas->world) {
        world_free(test_canvas->world);
        level_free(test_canvas->level);
    }
}

void test_canvas_close(TestCanvas *test_canvas) {
    end_play(test_canvas);
    language_free(test_canvas->language);
    defs_free(test_canvas->defs);
    actors_free(test_canvas->actors);
    canvas_free(test_canvas->canvas);
    SDL_DestroyRenderer(test_canvas->renderer);
    SDL_FreeSurface(test_canvas->surface);
}

void test_canvas_play(TestCanvas *test_canvas, const char *level_text, int players) {
    end_play(test_canvas);
    Diagnostics diagnostics = {0};
    test_canvas->level =
        level_parse("test.lvl", level_text, strlen(level_text), test_canvas->defs, &diagnostics);
    assert_quiet(&diagnostics);
    diagnostics_free(&diagnostics);
    const Setup setup = {.seed = 1, .difficulty = DIFFICULTY_NORMAL, .player_count = players};
    test_canvas->world = world_create(test_canvas->level, &setup);
    actors_reset(test_canvas->actors, test_canvas->world);
}

Frame test_canvas_begin(TestCanvas *test_canvas, Vec2 origin) {
    const Lens lens = {origin, 1};
    canvas_begin(test_canvas->canvas, TEST_CANVAS_BACKGROUND);
    canvas_set_lens(test_canvas->canvas, lens);
    return (Frame){.canvas = test_canvas->canvas,
                   .world = test_canvas->world,
                   .look = &test_canvas->look,
                   .language = test_canvas->language,
                   .palette = palette_for(&test_canvas->look),
                   .lens = lens,
                   .between_ticks = 1};
}

static void end_frame(TestCanvas *test_canvas) {
    canvas_end(test_canvas->canvas);
    SDL_RenderFlush(test_canvas->renderer);
}

static Color read_pixel(const TestCanvas *test_canvas, int x, int y) {
    const uint32_t *pixels = test_canvas->surface->pixels;
    return RGB(pixels[y * (test_canvas->surface->pitch / 4) + x]);
}

static bool is_ink(Color color) {
    const Color back = TEST_CANVAS_BACKGROUND;
    return abs(color.r - back.r) + abs(color.g - back.g) + abs(color.b - back.b) > INK_DIFFERENCE;
}

Color test_canvas_pixel(TestCanvas *test_canvas, int x, int y) {
    end_frame(test_canvas);
    return read_pixel(test_canvas, x, y);
}

int test_canvas_ink(TestCanvas *test_canvas, Aabb area) {
    end_frame(test_canvas);
    int count = 0;
    for (int y = (int)area.min.y; y < (int)area.max.y; y++)
        for (int x = (int)area.min.x; x < (int)area.max.x; x++)
            count += is_ink(read_pixel(test_canvas, x, y));
    return count;
}

Aabb test_canvas_ink_bounds(TestCanvas *test_canvas) {
    end_frame(test_canvas);
    Aabb bounds = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (int y = 0; y < test_canvas->surface->h; y++) {
        for (int x = 0; x < test_canvas->surface->w; x++) {
            if (is_ink(read_pixel(test_canvas, x, y))) {
                bounds.min = vec2(fminf(bounds.min.x, (float)x), fminf(bounds.min.y, (float)y));
                bounds.max =
                    vec2(fmaxf(bounds.max.x, (float)x + 1), fmaxf(bounds.max.y, (float)y + 1));
            }
        }
    }
    return bounds;
}
