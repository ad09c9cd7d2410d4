#include "modes/offer.h"

Question run_question(const Run *run) {
    return run_chooser(run) != NO_PLAYER ? QUESTION_UPGRADE : QUESTION_NONE;
}

static bool apply(Run *run, Choice choice) {
    return (choice.type == CHOOSE_UPGRADE || choice.type == CHOOSE_REROLL) &&
           offer_answer(run, choice);
}

bool run_choose(Run *run, Choice choice) {
    if (choice.player < 0 || choice.player >= run->state.player_count || !apply(run, choice))
        return false;
    LIST_PUSH(&run->choices, choice);
    return true;
}
