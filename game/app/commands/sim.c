#include "app/commands/headless.h"
#include "app/commands/trace.h"
#include "app/file_kind.h"

// A script may have any name. Of another sort of file, saying what it is helps more than its
// errors.
static bool load_script(Script *script, const char *path, Diagnostics *diagnostics) {
    if (script_load(script, path, diagnostics))
        return true;
    Diagnostics sort = {0};
    if (!file_is_of_kinds(path, 0, "a script of inputs", &sort)) {
        diagnostics_free(diagnostics);
        *diagnostics = sort;
    }
    return false;
}

Status run_sim(const Arguments *arguments) {
    Headless headless;
    Script script = {0};
    Diagnostics diagnostics = {0};
    const SessionOptions options = {.seats = {SEAT_SCRIPT}, .script = &script};
    bool done = headless_open(&headless, arguments, options) &&
                load_script(&script, arguments->input, &diagnostics);
    headless_print_diagnostics(&diagnostics);
    if (done) {
        const World *world = session_world(headless.session);
        while (session_tick(headless.session))
            if (arguments->trace)
                trace_print(world);
        headless_print_result(world, arguments->json);
        done = headless_save_recording(headless.session, arguments);
    }
    headless_close(&headless);
    free(script.items);
    return done ? STATUS_OK : STATUS_FAILED;
}
