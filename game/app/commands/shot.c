#include "app/commands/headless.h"
#include "bot/bot.h"
#include "view/inspector/inspector.h"
#include "view/offscreen.h"
#include "view/scene.h"

// What the frame is drawn with.
typedef struct {
    Look look;
    Offscreen offscreen;
    Language *language;
    Canvas *canvas;
    Scene *scene;
    Inspector *inspector;
} Studio;

static bool studio_open(Studio *studio, const Arguments *arguments, const char *assets,
                        Diagnostics *diagnostics) {
    studio->look = LOOK_DEFAULT;
    studio->inspector = inspector_create();
    if (arguments->hitboxes)
        inspector_toggle(studio->inspector);
    for (const char *key = arguments->inspect; key && *key; key++)
        inspector_key(studio->inspector, SDL_GetScancodeFromName((const char[]){*key, '\0'}));
    studio->language = language_load(assets, "en", diagnostics);
    if (studio->language &&
        offscreen_open(&studio->offscreen, arguments->width, arguments->height, diagnostics))
        studio->canvas = canvas_create(studio->offscreen.renderer, assets, diagnostics);
    if (studio->canvas)
        studio->scene =
            scene_create(studio->canvas, assets, &studio->look, studio->language, diagnostics);
    return studio->scene != NULL;
}

static void studio_close(Studio *studio) {
    scene_free(studio->scene);
    canvas_free(studio->canvas);
    offscreen_close(&studio->offscreen);
    if (studio->language)
        language_free(studio->language);
    inspector_free(studio->inspector);
}

// Stops where the level is decided, as the `bot` command does.
static void let_the_bot_play(Studio *studio, World *world, const Arguments *arguments) {
    const int skill = string_find(arguments->skill, SKILL_NAMES, SKILL_COUNT);
    scene_reset(studio->scene, world);
    if (arguments->tick == 0)
        return;
    Crew crew = crew_create(world, (Skill)max_int(skill, 0));
    while (world->progress.tick < arguments->tick &&
           world->progress.outcome == OUTCOME_UNFINISHED) {
        Command commands[MAX_PLAYERS] = {0};
        crew_think(&crew, world, commands);
        world_step(world, commands);
        scene_tick(studio->scene, world);
        inspector_tick(studio->inspector, world);
    }
    crew_free(&crew);
}

static bool take_picture(Studio *studio, const World *world, const Arguments *arguments,
                         Diagnostics *diagnostics) {
    const Lens whole = scene_whole_lens(studio->scene, world->level);
    const HudInfo hud = {0};
    const SceneView view = {1, arguments->whole ? &whole : NULL, arguments->whole ? NULL : &hud,
                            studio->inspector};
    canvas_begin(studio->canvas, RGB(0u));
    const Frame frame = scene_draw(studio->scene, world, view);
    inspector_draw_panels(studio->inspector, &frame, (InspectorView){.no_time_keys = true});
    canvas_end(studio->canvas);
    return canvas_save_png(studio->canvas, arguments->output, diagnostics);
}

static void print_json(const World *world, const Arguments *arguments) {
    Text line = {0};
    text_add(&line, "{\"file\":");
    text_add_json_string(&line, arguments->output);
    text_format(&line, ",\"width\":%d,\"height\":%d,", arguments->width, arguments->height);
    headless_add_result_fields(&line, world);
    printf("%s}\n", line.data);
    text_free(&line);
}

Status run_shot(const Arguments *arguments) {
    Headless headless;
    bool saved = false;
    if (headless_open(&headless, arguments)) {
        Diagnostics diagnostics = {0};
        Studio studio = {0};
        if (studio_open(&studio, arguments, headless.data.assets, &diagnostics)) {
            let_the_bot_play(&studio, headless.world, arguments);
            saved = take_picture(&studio, headless.world, arguments, &diagnostics);
        }
        studio_close(&studio);
        headless_report(&diagnostics);
    }
    if (saved && arguments->json)
        print_json(headless.world, arguments);
    headless_close(&headless);
    return saved ? STATUS_OK : STATUS_FAILED;
}
