#include "modes/descent/deals.h"
#include "modes/descent/descent.h"
#include "modes/offer.h"

Question run_question(const Run *run) {
    if (run_is_over(run))
        return QUESTION_NONE;
    if (run_chooser(run) != NO_PLAYER)
        return QUESTION_UPGRADE;
    if (deals_player(run) != NO_PLAYER)
        return QUESTION_DEALS;
    return run->state.descent.way_due ? QUESTION_WAY : QUESTION_NONE;
}

static bool apply(Run *run, Choice choice) {
    switch (choice.type) {
    case CHOOSE_UPGRADE:
    case CHOOSE_REROLL:
        return offer_answer(run, choice);
    case CHOOSE_DEAL:
    case CHOOSE_LEAVE:
        return run_question(run) == QUESTION_DEALS && deals_answer(run, choice);
    case CHOOSE_WAY:
        return run_question(run) == QUESTION_WAY && descent_take_way(&run->state, choice.index);
    case CHOOSE_GO_ON:
        return descent_go_on(run);
    default:
        return false;
    }
}

bool run_choose(Run *run, Choice choice) {
    if (choice.player < 0 || choice.player >= run->state.player_count || !apply(run, choice))
        return false;
    LIST_PUSH(&run->choices, choice);
    return true;
}
