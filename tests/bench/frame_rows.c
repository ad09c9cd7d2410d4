#include "bench/frame_rows.h"

#include "bench/measure.h"
#include "bot/bot.h"
#include "view/offscreen_scene.h"

enum { WIDTH = 1280, HEIGHT = 720, FRAMES = 90, TICKS_PER_FRAME = 20 };

static const char LEVEL[] = "levels/campaign/2-3-brood-furnaces.lvl";
static const char *const NAMES[EFFECTS_LEVEL_COUNT] = {"low", "medium", "high"};

static double time_frame(const OffscreenScene *view, const World *world) {
    const HudInfo hud = {0};
    const double start = wall_ms();
    canvas_begin(view->canvas, RGB(0u));
    scene_draw(view->scene, world, (SceneView){0.5f, .hud = &hud});
    canvas_end(view->canvas);
    wait_for_pixels(view->offscreen.renderer);
    return wall_ms() - start;
}

// Every effects level gets the same fight. Returns the median frame.
static double time_fight(const OffscreenScene *view, const Level *level, const Defs *defs) {
    World *world = world_create(level, defs, &(Setup){1, DIFFICULTY_NORMAL, .player_count = 1});
    BotTeam team = bot_team_create(world, SKILL_EXPERT);
    scene_reset(view->scene, world);
    double times[FRAMES];
    for (int frame = 0; frame < FRAMES; frame++) {
        for (int tick = 0; tick < TICKS_PER_FRAME; tick++) {
            Command commands[MAX_PLAYERS] = {0};
            bot_team_think(&team, world, commands);
            world_step(world, commands);
            scene_tick(view->scene, world);
        }
        times[frame] = time_frame(view, world);
    }
    bot_team_free(&team);
    world_free(world);
    return median_ms(times, FRAMES);
}

static void measure_and_print(OffscreenScene *view, const Level *level, const Defs *defs,
                              bool json) {
    double high_ms = 0;
    if (!json)
        putchar('\n');
    for (int effects = EFFECTS_HIGH; effects >= EFFECTS_LOW; effects--) {
        view->look.effects = (EffectsLevel)effects;
        const double ms = time_fight(view, level, defs);
        if (effects == EFFECTS_HIGH)
            high_ms = ms;
        if (json)
            printf("{\"scene\":\"frame\",\"effects\":\"%s\",\"ours_ms\":%.3f}\n", NAMES[effects],
                   ms);
        else
            printf("frame with %s effects: %.1f ms, %.0f a second, %.2f times high's time\n",
                   NAMES[effects], ms, 1000 / ms, ms / high_ms);
    }
}

bool frame_rows_run(bool json) {
    Diagnostics diagnostics = {0};
    OffscreenScene view = {0};
    Defs *defs = defs_load("assets/defs", NULL, &diagnostics);
    Level *level = defs ? level_load(LEVEL, defs, &diagnostics) : NULL;
    const bool made = level && offscreen_scene_open(&view, "assets", WIDTH, HEIGHT, &diagnostics);
    if (made)
        measure_and_print(&view, level, defs, json);
    diagnostics_print(&diagnostics, stderr);
    offscreen_scene_close(&view);
    level_free(level);
    free(defs);
    diagnostics_free(&diagnostics);
    return made;
}
