#include "modes/autoplay.h"

#include "modes/bot_picks.h"
#include "modes/descent/bot_route.h"

void autoplay_free(Autoplay *autoplay) {
    if (autoplay->world)
        world_free(autoplay->world);
    stage_free(&autoplay->stage);
    autoplay->world = NULL;
    autoplay->stage = (RunStage){0};
}

Choice autoplay_choice(const Run *run) {
    const Question question = run_question(run);
    return question == QUESTION_UPGRADE ? bot_pick(run)
           : question == QUESTION_DEALS ? bot_deal(run)
                                        : bot_way(run);
}

void autoplay_answer(Run *run) {
    while (run_question(run) != QUESTION_NONE && run_choose(run, autoplay_choice(run)))
        continue;
}

bool autoplay_next(Autoplay *autoplay, Diagnostics *diagnostics) {
    Run *run = autoplay->run;
    if (autoplay->world) {
        run_finish(run, autoplay->world);
        if (autoplay->world->progress.outcome == OUTCOME_WON)
            autoplay->tries = 0;
    }
    autoplay_free(autoplay);
    if (autoplay->goes_on)
        run_choose(run, (Choice){CHOOSE_GO_ON, 0, 0});
    if (run_is_over(run) || autoplay->tries++ == AUTOPLAY_TRIES)
        return false;
    autoplay_answer(run);
    if (!run_load_stage(run, &autoplay->stage, diagnostics))
        return false;
    const Setup setup = run_setup(run);
    autoplay->world = world_create(autoplay->stage.level, &setup);
    return true;
}
