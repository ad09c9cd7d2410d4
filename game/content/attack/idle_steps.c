#include "content/attack/idle_steps.h"

#include "content/attack/span.h"
#include "content/attack/syntax.h"

typedef struct {
    const DefReader *reader;
    Place place;
    float last_tick;   // on which a step can still happen
    const char *ender; // what stops the steps after that
    bool in_loop;
    bool rounds_are_alike; // the loop around the step runs in one tick, and skips no round
} Walk;

static Span span_of(const Walk *walk, Formula formula, float otherwise) {
    Span all = {FORMULA_LIMIT, -FORMULA_LIMIT};
    for (int difficulty = 0; difficulty < DIFFICULTY_VALUES; difficulty++) {
        SpanScope scope = span_scope_of_any_enemy(walk->reader->defs, difficulty);
        const Span one = formula_span_or(&scope, formula, otherwise, 0, FORMULA_LIMIT);
        all = (Span){min_float(all.low, one.low), max_float(all.high, one.high)};
    }
    return all;
}

static float ticks_in(float seconds) {
    return (float)round_int(min_float(seconds, LONGEST_SECONDS) * TICKS_PER_SECOND);
}

static bool varies_by_round(const Defs *defs, const Step *step) {
    for (StepParam which = 0; which < PARAM_TOTAL; which++)
        if (step->parameters.of[which] && !defs->terms[step->parameters.of[which]].steady)
            return true;
    return step->parameters.of[PARAM_TURN] != NO_FORMULA;
}

// NULL when the deed does what it says.
static const char *fault_of(const Walk *walk, const Step *step, float tick) {
    const StepTraits *traits = &STEP_TRAITS[step->type];
    const Formula *given = step->parameters.of;
    const int most = round_int(span_of(walk, given[PARAM_COUNT], (float)traits->count).high);
    if (tick > walk->last_tick)
        return walk->ender;
    if (given[PARAM_COUNT] && most == 0)
        return "does nothing, since its count is 0";
    if (given[PARAM_HOLE] && round_int(span_of(walk, given[PARAM_HOLE], 0).low) >= most)
        return "fires nothing, since its hole is as large as its count";
    if (given[PARAM_TURN] && !walk->in_loop)
        return "is in no loop, so turn has no effect: write angle, or put it after repeat or every";
    if ((given[PARAM_GAP] || given[PARAM_SPREAD]) && most == 1)
        return "fires only one, so its width has no effect: give it a count";
    if (walk->rounds_are_alike && !varies_by_round(walk->reader->defs, step) &&
        (traits->product == MAKES_BULLETS || traits->product == MAKES_HAZARDS))
        return "is repeated on one spot in one tick: add a wait after it, or a turn";
    return NULL;
}

// `tick` is the earliest on which the list can start. Returns the earliest on which it can end.
static float walk_list(Walk walk, StepId id, float tick) {
    const Defs *defs = walk.reader->defs;
    if (id == NO_STEP)
        return tick;
    const Step *step = &defs->steps[id];
    if (step->type == STEP_WAIT)
        return walk_list(walk, step->next, tick + ticks_in(span_of(&walk, step->value, 0).low));
    if (step->type == STEP_GROUP)
        return walk_list(walk, step->next, walk_list(walk, step->inner, tick));
    if (step->type >= STEP_SHOT) {
        const char *fault = fault_of(&walk, step, tick);
        if (fault)
            diagnose_warning(walk.reader->diagnostics, walk.place, "%s %s",
                             STEP_TRAITS[step->type].name, fault);
        return walk_list(walk, step->next, tick);
    }
    const Span value = span_of(&walk, step->value, 0);
    const float round_end = tick + max_float(1, ticks_in(value.high)) - 1;
    if (step->type == STEP_EVERY && round_end < walk.last_tick) {
        walk.last_tick = round_end;
        walk.ender =
            "never happens, since the next round of every starts first: wait less before it";
    }
    walk.in_loop |= step->type == STEP_REPEAT || step->type == STEP_EVERY;
    walk.rounds_are_alike =
        step->type == STEP_REPEAT && value.low >= 2 && !steps_contain(defs, step->next, STEP_WAIT);
    const float end = walk_list(walk, step->next, tick);
    return step->type == STEP_REPEAT && value.low >= 1
               ? tick + (float)round_int(value.low) * (end - tick)
               : tick;
}

void idle_steps_warn(const DefReader *reader, Place place, StepId first, Formula length) {
    Walk walk = {reader, place, .last_tick = INFINITY,
                 .ender = "never happens, since the attack's length is over first: raise that"};
    if (length)
        walk.last_tick = ticks_in(span_of(&walk, length, 0).high);
    walk_list(walk, first, 0);
}
