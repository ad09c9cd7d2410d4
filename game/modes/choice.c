#include <limits.h>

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

// It is called before the choice is applied, which may yet refuse it.
static ChoiceMade describe(const Run *run, Choice choice) {
    const RunState *state = &run->state;
    ChoiceMade made = {.choice = choice, .crew = crew_of(state)};
    const Counter *counter = &state->descent.counters[choice.player];
    const Offer offer = choice.type == CHOOSE_UPGRADE ? run_offer(run, choice.player) : (Offer){0};
    if (choice.index < offer.count) {
        string_set(made.what, NAME_SIZE, run->defs->upgrades[offer.upgrades[choice.index]].name);
    } else if (choice.type == CHOOSE_DEAL && choice.index < counter->count) {
        string_set(made.what, NAME_SIZE, DEAL_NAMES[counter->deals[choice.index].type]);
        string_set(made.item, NAME_SIZE, counter->deals[choice.index].item);
    } else if (choice.type == CHOOSE_WAY) {
        string_set(made.what, NAME_SIZE,
                   STOP_NAMES[route_stop(state->seed, state->stage, choice.index)]);
    }
    return made;
}

bool run_has_choices(const Run *run) {
    return run->choices.count > 0 && run->chosen_from.seed == run->state.seed &&
           run->state.steps - run->choices.count == run->chosen_from.steps;
}

bool run_choose(Run *run, Choice choice) {
    if (choice.player < 0 || choice.player >= run->state.player_count || choice.index < 0)
        return false;
    if (!run_has_choices(run)) {
        run->choices.count = 0;
        run->chosen_from = run->state;
    }
    const ChoiceMade made = describe(run, choice);
    if (!apply(run, choice))
        return false;
    LIST_PUSH(&run->choices, made);
    run->state.steps += run->state.steps < INT_MAX;
    return true;
}
