#include "view/easel.h"

#include "support/test.h"

enum { INK_DIFFERENCE = 24 };

static void assert_quiet(const Diagnostics *diagnostics) {
    diagnostics_print(diagnostics, stderr);
    ck_assert_int_eq(diagnostics->errors, 0);
}

Easel easel_open(int width, int height) {
    Diagnostics diagnostics = {0};
    Easel easel = {.look = LOOK_DEFAULT};
    easel.surface = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888);
    easel.renderer = SDL_CreateSoftwareRenderer(easel.surface);
    easel.canvas = canvas_create(easel.renderer, "assets", &diagnostics);
    assert_quiet(&diagnostics);
    easel.actors = actors_create(easel.canvas, "assets", &diagnostics);
    easel.defs = defs_load("assets/defs", NULL, &diagnostics);
    easel.language = language_load("assets", "en", &diagnostics);
    assert_quiet(&diagnostics);
    diagnostics_free(&diagnostics);
    return easel;
}

static void end_play(Easel *easel) {
    if (easel->world) {
        world_free(easel->world);
        level_free(easel->level);
    }
}

void easel_close(Easel *easel) {
    end_play(easel);
    language_free(easel->language);
    free(easel->defs);
    actors_free(easel->actors);
    canvas_free(easel->canvas);
    SDL_DestroyRenderer(easel->renderer);
    SDL_FreeSurface(easel->surface);
}

void easel_play(Easel *easel, const char *level_text, int players) {
    end_play(easel);
    Diagnostics diagnostics = {0};
    easel->level =
        level_parse("easel.lvl", level_text, strlen(level_text), easel->defs, &diagnostics);
    assert_quiet(&diagnostics);
    diagnostics_free(&diagnostics);
    const Setup setup = {.seed = 1, .difficulty = DIFFICULTY_NORMAL, .player_count = players};
    easel->world = world_create(easel->level, easel->defs, &setup);
    actors_reset(easel->actors, easel->world);
}

Frame easel_begin(Easel *easel, Vec2 origin) {
    const Lens lens = {origin, 1};
    canvas_begin(easel->canvas, EASEL_BACKGROUND);
    canvas_set_lens(easel->canvas, lens);
    return (Frame){.canvas = easel->canvas,
                   .world = easel->world,
                   .look = &easel->look,
                   .language = easel->language,
                   .palette = palette_for(&easel->look),
                   .lens = lens,
                   .between_ticks = 1};
}

static void end_frame(Easel *easel) {
    canvas_end(easel->canvas);
    SDL_RenderFlush(easel->renderer);
}

static Color read_pixel(const Easel *easel, int x, int y) {
    const uint32_t *pixels = easel->surface->pixels;
    return RGB(pixels[y * (easel->surface->pitch / 4) + x]);
}

static bool is_ink(Color color) {
    const Color back = EASEL_BACKGROUND;
    return abs(color.r - back.r) + abs(color.g - back.g) + abs(color.b - back.b) > INK_DIFFERENCE;
}

Color easel_pixel(Easel *easel, int x, int y) {
    end_frame(easel);
    return read_pixel(easel, x, y);
}

int easel_ink(Easel *easel, Aabb area) {
    end_frame(easel);
    int count = 0;
    for (int y = (int)area.min.y; y < (int)area.max.y; y++)
        for (int x = (int)area.min.x; x < (int)area.max.x; x++)
            count += is_ink(read_pixel(easel, x, y));
    return count;
}

Aabb easel_ink_bounds(Easel *easel) {
    end_frame(easel);
    Aabb bounds = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (int y = 0; y < easel->surface->h; y++) {
        for (int x = 0; x < easel->surface->w; x++) {
            if (is_ink(read_pixel(easel, x, y))) {
                bounds.min = vec2(fminf(bounds.min.x, (float)x), fminf(bounds.min.y, (float)y));
                bounds.max =
                    vec2(fmaxf(bounds.max.x, (float)x + 1), fmaxf(bounds.max.y, (float)y + 1));
            }
        }
    }
    return bounds;
}
