#include "modes/autoplay.h"

#include "modes/bot_picks.h"
#include "modes/offer.h"

void autoplay_free(Autoplay *autoplay) {
    if (autoplay->world)
        world_free(autoplay->world);
    stage_free(&autoplay->stage);
    autoplay->world = NULL;
    autoplay->stage = (RunStage){0};
}

static void choose_upgrades(Run *run) {
    while (run_chooser(run) != NO_PLAYER)
        run_choose(run, bot_pick(run));
}

bool autoplay_next(Autoplay *autoplay, Diagnostics *diagnostics) {
    Run *run = autoplay->run;
    if (autoplay->world) {
        run_finish(run, autoplay->world);
        if (autoplay->world->progress.outcome == OUTCOME_WON)
            autoplay->tries = 0;
    }
    autoplay_free(autoplay);
    if (run_is_over(run) || autoplay->tries++ == AUTOPLAY_TRIES)
        return false;
    choose_upgrades(run);
    if (!run_load_stage(run, &autoplay->stage, diagnostics))
        return false;
    const Setup setup = run_setup(run);
    autoplay->world = world_create(autoplay->stage.level, &setup);
    return true;
}
