#include "app/commands/headless.h"
#include "app/commands/replay_run.h"
#include "app/launch.h"
#include "app/viewer/viewer_screen.h"
#include "replay/playback.h"

static void explain(const Playback *playback, const ReplayReport *report, const char *path,
                    Diagnostics *diagnostics) {
    const Place place = {.path = path};
    if (!report->exact)
        diagnose_warning(diagnostics, place,
                         "this replay was made under rules %d and these are rules %d, so it was "
                         "checked by its keyframes: the ships were on course at %d of %d, and the "
                         "result is the recorded one",
                         playback->replay->summary.rules, RULES_VERSION,
                         playback->keyframes_on_course, playback->keyframes_met);
    else if (report->first_difference != NO_TICK)
        diagnose_error(diagnostics, place, "the game differs from the recording, first at tick %d",
                       report->first_difference);
}

static void print_json(const Playback *playback, const ReplayReport *report) {
    const bool verified = report->first_difference == NO_TICK;
    json_t *result = headless_progress_json(&report->result, playback->world);
    json_object_set_new(result, "verified", json_boolean(verified));
    if (!verified)
        json_object_set_new(result, "first_difference", json_integer(report->first_difference));
    json_object_set_new(result, "rules", json_integer(playback->replay->summary.rules));
    json_object_set_new(result, "exact", json_boolean(report->exact));
    if (!report->exact)
        json_object_set_new(result, "on_course", jsonl_float(report->on_course));
    jsonl_print(result);
}

static void verify(Playback *playback, const char *path, bool json, Diagnostics *diagnostics) {
    const ReplayReport report = playback_check(playback);
    explain(playback, &report, path, diagnostics);
    if (json) {
        print_json(playback, &report);
    } else if (report.first_difference == NO_TICK) {
        printf("%s: ", report.exact ? "verified" : "checked by keyframes");
        headless_print_progress(&report.result);
    }
}

static void check_first_level(const RunReplay *file, const Arguments *arguments,
                              Diagnostics *diagnostics) {
    const char *path = arguments->operands.items[0];
    Replay *replay =
        run_replay_level(file, run_replay_next_level(file, NO_RUN_STEP, 1), path, diagnostics);
    Playback *playback = replay ? playback_create(replay, path, diagnostics) : NULL;
    if (playback && arguments->verify)
        verify(playback, path, arguments->json, diagnostics);
    playback_free(playback);
    replay_free(replay);
}

static bool open_viewer(App *app, const Arguments *arguments) {
    return viewer_open(app, arguments->operands.items[0], arguments->hitboxes);
}

// A bad file is reported before a window is opened for it.
Status run_replay(const Arguments *arguments) {
    const char *path = arguments->operands.items[0];
    Diagnostics diagnostics = {0};
    RunReplay *file = run_replay_load(path, &diagnostics);
    if (file && file->is_run && arguments->verify)
        verify_run(file, path, arguments->json, &diagnostics);
    else if (file)
        check_first_level(file, arguments, &diagnostics);
    run_replay_free(file);
    const bool failed = diagnostics.errors > 0;
    headless_print_diagnostics(&diagnostics);
    if (failed)
        return STATUS_FAILED;
    return arguments->verify ? STATUS_OK : launch_run(arguments, open_viewer);
}
