#include "app/commands/headless.h"
#include "base/os/path.h"
#include "view/offscreen_scene.h"

static Inspector *inspector_as_asked(const Arguments *arguments, Diagnostics *diagnostics) {
    Inspector *inspector = inspector_create();
    if (arguments->hitboxes)
        inspector_toggle(inspector);
    for (const char *key = arguments->inspect; key && *key && diagnostics->errors == 0; key++)
        if (!inspector_key(inspector, SDL_GetScancodeFromName((const char[]){*key, '\0'})))
            diagnose_error(diagnostics, (Place){.path = "pushout"},
                           "the inspector has no key for the start of '%s': a --hitboxes shot "
                           "lists those that it has",
                           key);
    return inspector;
}

// Stops when the level is decided, as the `bot` command does.
static void play_to_tick(Session *session, Scene *scene, Inspector *inspector, int tick) {
    const World *world = session_world(session);
    while (session_tick_until(session, tick)) {
        scene_tick(scene, world);
        inspector_tick(inspector, world);
    }
}

static bool take_picture(const OffscreenScene *hidden, Inspector *inspector,
                         const Headless *headless, const Arguments *arguments, const char *file,
                         Diagnostics *diagnostics) {
    const World *world = session_world(headless->session);
    const Lens whole = scene_whole_lens(hidden->scene, world->level);
    const HudInfo hud = {.campaign = &headless->data.pack->campaign};
    const SceneView view = {1, arguments->whole ? &whole : NULL, arguments->whole ? NULL : &hud,
                            .inspector = inspector};
    canvas_begin(hidden->canvas, RGB(0u));
    const Frame frame = scene_draw(hidden->scene, world, view);
    inspector_draw_panels(inspector, &frame, (InspectorView){.no_time_keys = true});
    canvas_end(hidden->canvas);
    return canvas_save_png(hidden->canvas, file, diagnostics);
}

static void print_json(const World *world, const Arguments *arguments, const char *file) {
    json_t *line = json_pack("{s:o, s:i, s:i}", "file", jsonl_text(file), "width", arguments->width,
                             "height", arguments->height);
    json_object_update_new(line, headless_result_json(world));
    jsonl_print(line);
}

static Text file_of_frame(const Arguments *arguments, int frame) {
    const char *output = arguments->output;
    const size_t stem = strlen(output) - (path_has_suffix(output, ".png") ? strlen(".png") : 0);
    Text file = {0};
    if (arguments->frames > 1)
        text_format(&file, "%.*s-%03d.png", (int)stem, output, frame + 1);
    else
        text_add(&file, output);
    return file;
}

// A series ends early, with the frame in which the level is decided.
static bool take_pictures(const OffscreenScene *hidden, Inspector *inspector,
                          const Headless *headless, const Arguments *arguments,
                          Diagnostics *diagnostics) {
    const World *world = session_world(headless->session);
    scene_reset(hidden->scene, world);
    bool saved = true;
    for (int frame = 0; frame < arguments->frames && saved; frame++) {
        play_to_tick(headless->session, hidden->scene, inspector,
                     arguments->tick + frame * arguments->every);
        Text file = file_of_frame(arguments, frame);
        saved =
            take_picture(hidden, inspector, headless, arguments, text_string(&file), diagnostics);
        if (saved && arguments->json)
            print_json(world, arguments, text_string(&file));
        text_free(&file);
        if (world->progress.outcome != OUTCOME_UNFINISHED)
            break;
    }
    return saved;
}

Status run_shot(const Arguments *arguments) {
    Headless headless;
    bool saved = false;
    if (headless_open(&headless, arguments, session_bot_options(arguments->skill))) {
        Diagnostics diagnostics = {0};
        Inspector *inspector = inspector_as_asked(arguments, &diagnostics);
        OffscreenScene hidden = {0};
        if (diagnostics.errors == 0 &&
            offscreen_scene_open(&hidden, data_search_path(&headless.data), arguments->width,
                                 arguments->height, &diagnostics))
            saved = take_pictures(&hidden, inspector, &headless, arguments, &diagnostics);
        offscreen_scene_close(&hidden);
        inspector_free(inspector);
        headless_print_diagnostics(&diagnostics);
    }
    headless_close(&headless);
    return saved ? STATUS_OK : STATUS_FAILED;
}
