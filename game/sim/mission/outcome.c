#include "sim/mission/outcome.h"

#include "sim/mission/score.h"
#include "sim/state/emit.h"

static void decide(World *world, Outcome outcome, Loss loss) {
    Progress *progress = &world->progress;
    if (progress->outcome != OUTCOME_UNFINISHED)
        return;
    score_settle(world, outcome);
    progress->outcome = outcome;
    progress->loss = loss;
    progress->end_tick = progress->tick;
    emit_player_event(world, outcome == OUTCOME_WON ? EVENT_WON : EVENT_LOST, progress->leader);
}

void outcome_win(World *world) {
    decide(world, OUTCOME_WON, LOSS_NONE);
}

void outcome_lose(World *world, Loss loss) {
    decide(world, OUTCOME_LOST, loss);
}
