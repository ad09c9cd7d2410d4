#include "app/commands/headless.h"
#include "app/commands/trace.h"

Status run_sim(const Arguments *arguments) {
    Headless headless;
    Script script = {0};
    Diagnostics diagnostics = {0};
    const SessionOptions options = {.seats = {SEAT_SCRIPT}, .script = &script};
    bool done = headless_open(&headless, arguments, options) &&
                script_load(&script, arguments->input, &diagnostics);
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
