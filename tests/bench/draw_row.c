#include "bench/draw_row.h"

#include "base/math/angle.h"
#include "bench/measure.h"
#include "sim/weapons/bullets.h"
#include "view/offscreen_scene.h"

enum { BULLETS = 10000, WIDTH = 1280, HEIGHT = 720, COLUMNS = 32, ROWS = 18, QUAD_PIXELS = 20 };

typedef struct {
    OffscreenScene view;
    World *world;
    SDL_Texture *texture; // this and the next two are the bare call's
    SDL_Vertex *vertices;
    int *indices;
} DrawBench;

// One room that just fills the view.
static Level *room_create(const Defs *defs, Diagnostics *diagnostics) {
    Text text = {0};
    text_add(&text, "goal = none\n[map]\n");
    for (int y = 0; y < ROWS; y++) {
        for (int x = 0; x < COLUMNS; x++) {
            const bool border = x == 0 || y == 0 || x == COLUMNS - 1 || y == ROWS - 1;
            text_add(&text, border ? "#" : x == COLUMNS / 2 && y == ROWS / 2 ? "P" : ".");
        }
        text_add(&text, "\n");
    }
    Level *level = level_parse("room.lvl", text.data, text.length, defs, diagnostics);
    text_free(&text);
    return level;
}

static void add_bare_quad(DrawBench *bench, int quad, Vec2 pixel) {
    static const Vec2 CORNERS[4] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    static const int ORDER[6] = {0, 1, 2, 0, 2, 3};
    for (int i = 0; i < 4; i++) {
        const Vec2 at = vec2_add_scaled(pixel, CORNERS[i], QUAD_PIXELS);
        bench->vertices[4 * quad + i] =
            (SDL_Vertex){{at.x, at.y}, {255, 255, 255, 255}, {CORNERS[i].x, CORNERS[i].y}};
    }
    for (int i = 0; i < 6; i++)
        bench->indices[6 * quad + i] = 4 * quad + ORDER[i];
}

static void scatter_bullets(DrawBench *bench) {
    Rng rng = rng_seeded(1);
    for (int i = 0; i < BULLETS; i++) {
        const float x = rng_float(&rng, TILE, (COLUMNS - 1) * TILE);
        const Vec2 at = vec2(x, rng_float(&rng, TILE, (ROWS - 1) * TILE));
        const Vec2 velocity = vec2_scale(angle_vector(rng_float(&rng, 0, 360)), 3);
        const int kind = rng_int(&rng, BULLET_ROUND, BULLET_ORB);
        bullets_add(&bench->world->enemy_bullets, at, velocity, 5,
                    (BulletInfo){.life = 600, .weapon = NO_KIND, .kind = kind});
        add_bare_quad(bench, i, vec2_scale(at, WIDTH / (COLUMNS * TILE)));
    }
}

// Filling the pixels is not timed: it is the driver's work, and the same for both.
static double time_ours(const DrawBench *bench) {
    const HudInfo hud = {0};
    const double start = cpu_ms();
    canvas_begin(bench->view.canvas, RGB(0u));
    scene_draw(bench->view.scene, bench->world, (SceneView){0.5f, .hud = &hud});
    canvas_end(bench->view.canvas);
    const double time = cpu_ms() - start;
    wait_for_pixels(bench->view.offscreen.renderer);
    return time;
}

static double time_bare(const DrawBench *bench) {
    const double start = cpu_ms();
    SDL_RenderGeometry(bench->view.offscreen.renderer, bench->texture, bench->vertices, 4 * BULLETS,
                       bench->indices, 6 * BULLETS);
    const double time = cpu_ms() - start;
    wait_for_pixels(bench->view.offscreen.renderer);
    return time;
}

static void measure_and_print(const DrawBench *bench, bool json) {
    double ours[ROUNDS], bare[ROUNDS];
    time_ours(bench); // fills the atlas
    for (int round = 0; round < ROUNDS; round++) {
        ours[round] = time_ours(bench);
        bare[round] = time_bare(bench);
    }
    const double ours_ms = median_ms(ours, ROUNDS), bare_ms = median_ms(bare, ROUNDS);
    const int bullets = bench->world->enemy_bullets.count;
    SDL_RendererInfo info = {.name = ""};
    SDL_GetRendererInfo(bench->view.offscreen.renderer, &info);
    if (json)
        printf("{\"scene\":\"draw\",\"bullets\":%d,\"ours_ms\":%.5f,\"bare_ms\":%.5f,"
               "\"renderer\":\"%s\"}\n",
               bullets, ours_ms, bare_ms, info.name);
    else
        printf("\ndraw with %d bullets in view (%s): %.3f ms, %.2f times a bare "
               "SDL_RenderGeometry call (%.3f ms)\n",
               bullets, info.name, ours_ms, ours_ms / bare_ms, bare_ms);
}

static void run_in(DrawBench *bench, const Level *level, bool json) {
    bench->world = world_create(level, &(Setup){1, DIFFICULTY_NORMAL, .player_count = 1});
    bench->vertices = NEW_ARRAY(SDL_Vertex, 4 * BULLETS);
    bench->indices = NEW_ARRAY(int, 6 * BULLETS);
    bench->texture = SDL_CreateTexture(bench->view.offscreen.renderer, SDL_PIXELFORMAT_ARGB8888,
                                       SDL_TEXTUREACCESS_STATIC, QUAD_PIXELS, QUAD_PIXELS);
    SDL_SetTextureBlendMode(bench->texture, SDL_BLENDMODE_BLEND);
    scatter_bullets(bench);
    scene_reset(bench->view.scene, bench->world);
    measure_and_print(bench, json);
    SDL_DestroyTexture(bench->texture);
    free(bench->indices);
    free(bench->vertices);
    world_free(bench->world);
}

bool draw_row_run(bool json) {
    Diagnostics diagnostics = {0};
    DrawBench bench = {0};
    Defs *defs = defs_load("assets/defs", &diagnostics);
    Level *level = defs ? room_create(defs, &diagnostics) : NULL;
    const bool made = level && offscreen_scene_open(&bench.view, search_path("assets", NULL), WIDTH,
                                                    HEIGHT, &diagnostics);
    if (made)
        run_in(&bench, level, json);
    diagnostics_print(&diagnostics, stderr);
    offscreen_scene_close(&bench.view);
    level_free(level);
    defs_free(defs);
    diagnostics_free(&diagnostics);
    return made;
}
