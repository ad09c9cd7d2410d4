// Finds the steps of a list that are due on a tick. Each wait takes its length off the time that is
// left, and a deed happens when it is reached with none left.
#include "sim/enemies/attack/fight.h"

#define LONGEST_TICKS round_int(LONGEST_SECONDS *TICKS_PER_SECOND)

static int rounds_of(const Fight *fight, const Step *repeat) {
    return clamp_int(round_int(formula_value(fight, repeat->value)), 0, MAX_ATTACK_WORK);
}

static bool lets_through(const Fight *fight, const Step *condition) {
    return (formula_value(fight, condition->value) != 0) == (condition->type == STEP_IF);
}

// A condition that can change is tested on each tick, and its steps take their time either way.
int steps_length(const Fight *fight, StepId first) {
    const Defs *defs = fight->world->defs;
    const Step *step = &defs->steps[first];
    if (first == NO_STEP || step->type == STEP_EVERY || !fight_spend(fight, 1))
        return 0;
    if ((step->type == STEP_IF || step->type == STEP_UNLESS) && defs->terms[step->value].steady &&
        !lets_through(fight, step))
        return 0;
    const int own = step->type == STEP_WAIT ? formula_ticks(fight, step->value)
                                            : steps_length(fight, step->inner);
    const int rounds = step->type == STEP_REPEAT ? rounds_of(fight, step) : 1;
    return min_int(own + rounds * steps_length(fight, step->next), LONGEST_TICKS);
}

static void run(const Fight *fight, StepId id, int time, bool last);

static void run_round(const Fight *fight, const Step *loop, int round, int time) {
    Fight inner = *fight;
    inner.outer_round = fight->round;
    inner.round = round;
    run(&inner, loop->next, time, false);
}

static void run_repeat(const Fight *fight, const Step *repeat, int time) {
    const int rounds = rounds_of(fight, repeat), length = steps_length(fight, repeat->next);
    if (length == 0) {
        for (int round = 0; time == 0 && round < rounds && fight_spend(fight, 1); round++)
            run_round(fight, repeat, round, 0);
        return;
    }
    const int round = time / length;
    if (time % length == 0 && round > 0 && round <= rounds) // the end of the round before
        run_round(fight, repeat, round - 1, length);
    if (round < rounds)
        run_round(fight, repeat, round, time % length);
}

static void run(const Fight *fight, StepId id, int time, bool last) {
    const Step *steps = fight->world->defs->steps;
    for (; id != NO_STEP && time >= 0 && fight_spend(fight, 1); id = steps[id].next) {
        const Step *step = &steps[id];
        switch (step->type) {
        case STEP_WAIT:
            time -= formula_ticks(fight, step->value);
            break;
        case STEP_GROUP:
            run(fight, step->inner, time, last);
            time -= steps_length(fight, step->inner);
            break;
        case STEP_REPEAT:
            run_repeat(fight, step, time);
            return;
        case STEP_EVERY: {
            const int period = max_int(1, formula_ticks(fight, step->value));
            if (!last)
                run_round(fight, step, time / period, time % period);
            return;
        }
        case STEP_IF:
        case STEP_UNLESS:
            if (!lets_through(fight, step))
                return;
            break;
        default:
            if (time == 0)
                step_perform(fight, step);
        }
    }
}

void steps_run(const Fight *fight, StepId first, bool last) {
    run(fight, first, fight->tick, last);
}
