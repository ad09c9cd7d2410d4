#include "app/commands/headless.h"
#include "app/launch.h"
#include "app/viewer/viewer_screen.h"
#include "replay/playback.h"

static void report_difference(const Playback *playback, const char *path,
                              Diagnostics *diagnostics) {
    const int rules = playback->replay->summary.rules;
    if (rules == RULES_VERSION)
        diagnose_error(diagnostics, (Place){.path = path},
                       "the game differs from the recording, first at tick %d",
                       playback->first_difference);
    else
        diagnose_error(diagnostics, (Place){.path = path},
                       "the game differs from the recording, first at tick %d: it was made under "
                       "rules %d, and these are rules %d. It can still be watched",
                       playback->first_difference, rules, RULES_VERSION);
}

static void print_result(const Playback *playback, bool json) {
    const bool verified = playback->first_difference == NO_TICK;
    if (!json) {
        if (verified) {
            printf("verified: ");
            headless_print_result(playback->world, false);
        }
        return;
    }
    json_t *result = headless_result_json(playback->world);
    json_object_set_new(result, "verified", json_boolean(verified));
    if (!verified)
        json_object_set_new(result, "first_difference", json_integer(playback->first_difference));
    jsonl_print(result);
}

static bool open_viewer(App *app, const Arguments *arguments) {
    return viewer_open(app, arguments->operands.items[0], arguments->hitboxes);
}

// A bad file is reported before a window is opened for it.
Status run_replay(const Arguments *arguments) {
    const char *path = arguments->operands.items[0];
    Diagnostics diagnostics = {0};
    Replay *replay = replay_load(path, &diagnostics);
    Playback *playback = replay ? playback_create(replay, path, &diagnostics) : NULL;
    if (playback && arguments->verify) {
        if (playback_verify(playback) != NO_TICK)
            report_difference(playback, path, &diagnostics);
        print_result(playback, arguments->json);
    }
    playback_free(playback);
    replay_free(replay);
    const bool failed = diagnostics.errors > 0;
    headless_print_diagnostics(&diagnostics);
    if (failed)
        return STATUS_FAILED;
    return arguments->verify ? STATUS_OK : launch_run(arguments, open_viewer);
}
