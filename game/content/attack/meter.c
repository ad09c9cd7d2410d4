#include "content/attack/meter.h"

enum { MAX_TERMS_READ = 1000000 }; // for one enemy, so that no file takes long to load

// How often a step can run in one performance, and in one tick.
typedef struct {
    double in_all, at_once;
} Times;

void meter_fail(Meter *meter, const char *format, ...) {
    if (meter->failed)
        return;
    Text message = {0};
    va_list arguments;
    va_start(arguments, format);
    text_format_list(&message, format, arguments);
    va_end(arguments);
    diagnose_error(meter->reader->diagnostics, meter->section->own->place, "in %s of %s: %s",
                   meter->attack, meter->enemy->name, message.data);
    text_free(&message);
    meter->failed = true;
}

void meter_use(Meter *meter, Variable variable) {
    meter->scope.used |= 1u << variable;
}

void meter_check_part(Meter *meter, Formula part) {
    const Term *term = &meter->scope.defs->terms[part];
    if (term->type == TERM_VARIABLE &&
        enemy_def_find_part(meter->enemy, VARIABLE_NAMES[term->variable]) >= 0)
        meter_fail(meter, "%s is a variable, so it cannot name a part; rename part_%s",
                   VARIABLE_NAMES[term->variable], VARIABLE_NAMES[term->variable]);
}

static Span parameter(Meter *meter, const Step *step, StepParam which, float otherwise) {
    return formula_span_or(&meter->scope, step->parameters.of[which], otherwise,
                           PARAM_TRAITS[which].min, PARAM_TRAITS[which].max);
}

Span meter_ticks(Meter *meter, Formula seconds, float otherwise) {
    const Span span = formula_span_or(&meter->scope, seconds, otherwise, 0, LONGEST_SECONDS);
    return (Span){(float)round_int(span.low * TICKS_PER_SECOND),
                  (float)round_int(span.high * TICKS_PER_SECOND)};
}

static Span rounds_of(Meter *meter, const Step *repeat) {
    const Span span = formula_span_or(&meter->scope, repeat->value, 0, 0, MAX_ATTACK_WORK);
    return (Span){(float)round_int(span.low), (float)round_int(span.high)};
}

// Whether what follows an `if` or `unless` must run (low) and can run (high).
static Span chance_of(Meter *meter, const Step *step) {
    const Span value = formula_span(&meter->scope, step->value);
    const bool always = value.low > 0 || value.high < 0, never = value.low == 0 && value.high == 0;
    return step->type == STEP_IF ? (Span){always ? 1 : 0, never ? 0 : 1}
                                 : (Span){never ? 1 : 0, always ? 0 : 1};
}

Span meter_length(Meter *meter, StepId id) {
    const Step *step = &meter->scope.defs->steps[id];
    if (id == NO_STEP || step->type == STEP_EVERY)
        return (Span){0, 0};
    const Span rest = meter_length(meter, step->next);
    const bool conditional = (step->type == STEP_IF || step->type == STEP_UNLESS) &&
                             meter->scope.defs->terms[step->value].steady;
    const Span own = step->type == STEP_WAIT ? meter_ticks(meter, step->value, 0)
                                             : meter_length(meter, step->inner);
    const Span factor = step->type == STEP_REPEAT ? rounds_of(meter, step)
                        : conditional             ? chance_of(meter, step)
                                                  : (Span){1, 1};
    return (Span){min_float(own.low + factor.low * rest.low, FORMULA_LIMIT),
                  min_float(own.high + factor.high * rest.high, FORMULA_LIMIT)};
}

void yield_add(Yield *yield, double count, double family, double slot_ticks) {
    yield->made += count * family;
    yield->slot_ticks += count * slot_ticks;
}

static void measure_bullets(Meter *meter, const Step *step, double count) {
    const Defs *defs = meter->scope.defs;
    const int kind = max_int(step->kind, 0);
    const float own = defs->bullets[kind].speed;
    if (own == 0 && !step->parameters.of[PARAM_SPEED])
        meter_use(meter, VARIABLE_SHOT_SPEED);
    const float usual = (own > 0 ? own : meter->phase->shot_speed) * TICKS_PER_SECOND;
    const float slowest = max_float(SLOWEST_SHOT, parameter(meter, step, PARAM_SPEED, usual).low);
    const float speed = slowest * SHOT_SPEEDS[meter->scope.difficulty] / TICKS_PER_SECOND;
    yield_add(&meter->performance.bullets, count, bullet_def_family(defs, kind),
              bullet_def_slot_ticks(defs, kind, speed));
}

static void measure_hazards(Meter *meter, const Step *step, double count) {
    const float windup = 1.3f * (float)meter->phase->windup / TICKS_PER_SECOND;
    const float seconds =
        step->type == STEP_LOB
            ? parameter(meter, step, PARAM_FLIGHT, DEFAULT_LOB_FLIGHT).high
            : parameter(meter, step, PARAM_WARNING, max_float(DEFAULT_BEAM_WARNING, windup)).high +
                  parameter(meter, step, PARAM_BURN, DEFAULT_BEAM_BURN).high;
    yield_add(&meter->performance.hazards, count, 1, (double)seconds * TICKS_PER_SECOND + 1);
}

Offspring *meter_offspring(Meter *meter, int kind) {
    EnemyOutput *output = &meter->enemy->output;
    int index = 0;
    while (index < output->child_kinds && output->children[index].kind != kind)
        index++;
    if (index == MAX_OFFSPRING_KINDS) {
        meter_fail(meter, "an enemy has at most %d kinds of children", MAX_OFFSPRING_KINDS);
        return NULL;
    }
    output->child_kinds = max_int(output->child_kinds, index + 1);
    output->children[index].kind = kind;
    return &output->children[index];
}

static void measure_children(Meter *meter, const Step *step, int count, Times times) {
    meter->use.spawns |= step->kind == NO_KIND;
    const int kind = step->kind != NO_KIND ? step->kind : meter->enemy->spawns;
    Offspring *children = kind != NO_KIND && times.in_all > 0 ? meter_offspring(meter, kind) : NULL;
    if (children && step->type == STEP_SUMMON) {
        children->summoned = max_int(children->summoned, count);
    } else if (children) { // one that is a child short of its limit still breeds a whole batch
        const float most =
            parameter(meter, step, PARAM_MAX, (float)(DEFAULT_BREED_BATCHES * count)).high;
        children->bred = max_int(children->bred, round_int(most) - 1 + count);
    }
}

static void measure_laying(Meter *meter, const Step *step, double count) {
    EnemyOutput *output = &meter->enemy->output;
    meter->use.lays |= step->kind == NO_KIND;
    const int kind = step->kind != NO_KIND ? step->kind : meter->enemy->lays;
    if (kind == NO_KIND)
        return;
    int index = 0;
    while (index < output->laid_kinds && output->laid[index].kind != kind)
        index++;
    if (index == MAX_OFFSPRING_KINDS) {
        meter_fail(meter, "an enemy lays at most %d kinds of obstacle", MAX_OFFSPRING_KINDS);
    } else if (meter->scope.defs->obstacles[kind].mass == 0) {
        meter_fail(meter, "a %s cannot be laid: only an obstacle with a mass can",
                   meter->scope.defs->obstacles[kind].name);
    } else {
        output->laid_kinds = max_int(output->laid_kinds, index + 1);
        output->laid[index].kind = kind;
        meter->performance.laid[index] += count;
    }
}

static void measure_deed(Meter *meter, const Step *step, Times times) {
    const StepTraits *traits = &STEP_TRAITS[step->type];
    const int count = round_int(parameter(meter, step, PARAM_COUNT, (float)traits->count).high);
    for (StepParam which = 0; which < PARAM_TOTAL; which++)
        formula_span(&meter->scope, step->parameters.of[which]);
    meter_check_part(meter, step->parameters.of[PARAM_FROM]);
    meter_check_part(meter, step->parameters.of[PARAM_PART]);
    meter->performance.work += times.at_once * max_int(count - 1, 0);
    meter->enemy->output.dies |= step->type == STEP_DIE;
    meter->use.sheds |= step->type == STEP_SHED;
    if (traits->product == MAKES_BULLETS)
        measure_bullets(meter, step, times.in_all * count);
    else if (traits->product == MAKES_HAZARDS)
        measure_hazards(meter, step, times.in_all * count);
    else if (traits->product == MAKES_ENEMIES)
        measure_children(meter, step, count, times);
    else if (traits->product == MAKES_OBSTACLES)
        measure_laying(meter, step, times.in_all);
}

static Times enter_loop(Meter *meter, const Step *loop, Times times) {
    const float period =
        max_float(1, loop->type == STEP_EVERY ? meter_ticks(meter, loop->value, 0).low : 0);
    const float rounds = loop->type == STEP_EVERY
                             ? (float)(1 + floor_int(max_float(0, meter->longest - 1) / period))
                             : rounds_of(meter, loop).high;
    const bool in_one_tick = loop->type == STEP_REPEAT && meter_length(meter, loop->next).low == 0;
    Span *variables = meter->scope.variables;
    variables[VARIABLE_OUTER_ROUND] = variables[VARIABLE_ROUND];
    variables[VARIABLE_ROUND] = (Span){0, max_float(0, rounds - 1)};
    return (Times){times.in_all * (double)rounds,
                   times.at_once * (in_one_tick ? (double)rounds : 1)};
}

static void measure_list(Meter *meter, StepId id, Times times) {
    Span *variables = meter->scope.variables;
    const Span round = variables[VARIABLE_ROUND], outer_round = variables[VARIABLE_OUTER_ROUND];
    for (; id != NO_STEP; id = meter->scope.defs->steps[id].next) {
        const Step *step = &meter->scope.defs->steps[id];
        meter->performance.work += times.at_once;
        formula_span(&meter->scope, step->value);
        if (step->type == STEP_GROUP)
            measure_list(meter, step->inner, times);
        else if (step->type == STEP_REPEAT || step->type == STEP_EVERY)
            times = enter_loop(meter, step, times);
        else if ((step->type == STEP_IF || step->type == STEP_UNLESS) &&
                 chance_of(meter, step).high == 0)
            times = (Times){0, 0};
        else if (step->type >= STEP_SHOT)
            measure_deed(meter, step, times);
    }
    variables[VARIABLE_ROUND] = round;
    variables[VARIABLE_OUTER_ROUND] = outer_round;
}

void meter_track(Meter *meter, StepId first, float longest) {
    Span *variables = meter->scope.variables;
    meter->longest = longest;
    variables[VARIABLE_ROUND] = variables[VARIABLE_OUTER_ROUND] = (Span){0, 0};
    variables[VARIABLE_TIME] = (Span){0, longest / TICKS_PER_SECOND};
    measure_list(meter, first, (Times){1, 1});
    if (meter->performance.work > MAX_ATTACK_WORK)
        meter_fail(meter, "one tick could take %.0f steps, bullets and children; the limit is %d",
                   meter->performance.work, MAX_ATTACK_WORK);
    else if (meter->scope.terms_read > MAX_TERMS_READ)
        meter_fail(
            meter,
            "its attacks, counted for each phase and difficulty, pass the limit of %d values",
            MAX_TERMS_READ);
}
