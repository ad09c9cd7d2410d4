#include "bench/frame_rows.h"

#include "bench/measure.h"
#include "bot/bot.h"
#include "view/offscreen_scene.h"

enum { WIDTH = 1280, HEIGHT = 720, FRAMES = 90, TICKS_PER_FRAME = 20 };

static const char LEVEL[] = "levels/campaign/2-3-brood-furnaces.lvl";
static const char *const NAMES[EFFECTS_LEVEL_COUNT] = {"low", "medium", "high"};

// One effects level's view of the fight.
typedef struct {
    Look look;
    Scene *scene;
    double times[FRAMES];
} Contender;

static double time_frame(const OffscreenScene *view, Scene *scene, const World *world) {
    const HudInfo hud = {0};
    const double start = wall_ms();
    canvas_begin(view->canvas, RGB(0u));
    scene_draw(scene, world, (SceneView){0.5f, .hud = &hud});
    canvas_end(view->canvas);
    wait_for_pixels(view->offscreen.renderer);
    return wall_ms() - start;
}

// The levels draw each moment in turn, so that other load on the machine hits all alike. They also
// take turns at going first, which pays for new sprites and cold caches.
static void time_fight(const OffscreenScene *view, Contender *contenders, World *world) {
    BotTeam team = bot_team_create(world, SKILL_EXPERT);
    for (int effects = 0; effects < EFFECTS_LEVEL_COUNT; effects++)
        scene_reset(contenders[effects].scene, world);
    for (int frame = 0; frame < FRAMES; frame++) {
        for (int tick = 0; tick < TICKS_PER_FRAME; tick++) {
            Command commands[MAX_PLAYERS] = {0};
            bot_team_think(&team, world, commands);
            world_step(world, commands);
            for (int effects = 0; effects < EFFECTS_LEVEL_COUNT; effects++)
                scene_tick(contenders[effects].scene, world);
        }
        for (int turn = 0; turn < EFFECTS_LEVEL_COUNT; turn++) {
            Contender *contender = &contenders[(frame + turn) % EFFECTS_LEVEL_COUNT];
            contender->times[frame] = time_frame(view, contender->scene, world);
        }
    }
    bot_team_free(&team);
}

static void print_rows(Contender *contenders, bool json) {
    const double low_ms = median_ms(contenders[EFFECTS_LOW].times, FRAMES);
    if (!json)
        putchar('\n');
    for (int effects = EFFECTS_HIGH; effects >= EFFECTS_LOW; effects--) {
        const double ms = median_ms(contenders[effects].times, FRAMES);
        if (json)
            printf("{\"scene\":\"frame\",\"effects\":\"%s\",\"ours_ms\":%.3f,\"times_low\":%.3f}\n",
                   NAMES[effects], ms, ms / low_ms);
        else
            printf("frame with %s effects: %.1f ms, %.0f a second, %.2f times low's time\n",
                   NAMES[effects], ms, 1000 / ms, ms / low_ms);
    }
}

static bool measure_and_print(const OffscreenScene *view, const Level *level, bool json,
                              Diagnostics *diagnostics) {
    Contender contenders[EFFECTS_LEVEL_COUNT];
    bool made = true;
    for (int effects = 0; effects < EFFECTS_LEVEL_COUNT; effects++) {
        Contender *contender = &contenders[effects];
        contender->look = view->look;
        contender->look.effects = (EffectsLevel)effects;
        contender->scene = scene_create(view->canvas, search_path("assets", NULL), &contender->look,
                                        view->language, diagnostics);
        made &= contender->scene != NULL;
    }
    if (made) {
        World *world = world_create(level, &(Setup){1, DIFFICULTY_NORMAL, .player_count = 1});
        time_fight(view, contenders, world);
        print_rows(contenders, json);
        world_free(world);
    }
    for (int effects = 0; effects < EFFECTS_LEVEL_COUNT; effects++)
        scene_free(contenders[effects].scene);
    return made;
}

bool frame_rows_run(bool json) {
    Diagnostics diagnostics = {0};
    OffscreenScene view = {0};
    Defs *defs = defs_load("assets/defs", &diagnostics);
    Level *level = defs ? level_load(LEVEL, defs, &diagnostics) : NULL;
    const bool made =
        level &&
        offscreen_scene_open(&view, search_path("assets", NULL), WIDTH, HEIGHT, &diagnostics) &&
        measure_and_print(&view, level, json, &diagnostics);
    diagnostics_print(&diagnostics, stderr);
    offscreen_scene_close(&view);
    level_free(level);
    defs_free(defs);
    diagnostics_free(&diagnostics);
    return made;
}
