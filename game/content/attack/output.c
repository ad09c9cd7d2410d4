#include "content/attack/output.h"

#include "content/attack/span.h"

// By difficulty, as in sim/mission/difficulty.h.
static const float SHOT_SPEEDS[DIFFICULTY_VALUES] = {0.8f, 1, 1.15f};
static const float PAUSES[DIFFICULTY_VALUES] = {1.35f, 1, 0.8f};
#define SHORTEST_JITTER 0.875

enum { MAX_TERMS_READ = 1000000 }; // for one enemy, so that no file takes long to load

// What one performance of an attack makes. A "slot tick" is one list entry taken for one tick.
typedef struct {
    double made, slot_ticks;
} Yield;

typedef struct {
    Yield bullets, hazards;
    double laid[MAX_OFFSPRING_KINDS]; // in the order of the output's litters
    double work;
} Performance;

typedef struct {
    const DefReader *reader;
    const DefSection *section;
    EnemyDef *enemy;
    const PhaseDef *phase;
    const char *attack; // its name, for messages
    SpanScope scope;
    Performance performance;
    float longest; // the ticks that the list being measured can run for
    KeyUse use;
    bool failed;
} Meter;

// How often a step can run in one performance, and in one tick.
typedef struct {
    double in_all, at_once;
} Times;

__attribute__((format(printf, 2, 3))) static void fail(Meter *meter, const char *format, ...) {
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

static void use_variable(Meter *meter, Variable variable) {
    meter->scope.used |= 1u << variable;
}

static Span parameter(Meter *meter, const Step *step, StepParam which, float otherwise) {
    return formula_span_or(&meter->scope, step->parameters.of[which], otherwise,
                           PARAM_TRAITS[which].min, PARAM_TRAITS[which].max);
}

static Span ticks_of(Meter *meter, Formula seconds, float otherwise) {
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
    return step->type == STEP_IF ? (Span){always, !never} : (Span){never, !always};
}

static Span length_of(Meter *meter, StepId id) {
    const Step *step = &meter->scope.defs->steps[id];
    if (id == NO_STEP || step->type == STEP_EVERY)
        return (Span){0, 0};
    const Span rest = length_of(meter, step->next);
    const bool conditional = (step->type == STEP_IF || step->type == STEP_UNLESS) &&
                             meter->scope.defs->terms[step->value].steady;
    const Span own =
        step->type == STEP_WAIT ? ticks_of(meter, step->value, 0) : length_of(meter, step->inner);
    const Span factor = step->type == STEP_REPEAT ? rounds_of(meter, step)
                        : conditional             ? chance_of(meter, step)
                                                  : (Span){1, 1};
    return (Span){min_float(own.low + factor.low * rest.low, FORMULA_LIMIT),
                  min_float(own.high + factor.high * rest.high, FORMULA_LIMIT)};
}

static void add_yield(Yield *yield, double count, double family, double slot_ticks) {
    yield->made += count * family;
    yield->slot_ticks += count * slot_ticks;
}

static void measure_bullets(Meter *meter, const Step *step, double count) {
    const Defs *defs = meter->scope.defs;
    const int kind = max_int(step->kind, 0);
    const float own = defs->bullets[kind].speed;
    if (own == 0 && !step->parameters.of[PARAM_SPEED])
        use_variable(meter, VARIABLE_SHOT_SPEED);
    const float usual = (own > 0 ? own : meter->phase->shot_speed) * TICKS_PER_SECOND;
    const float slowest = max_float(SLOWEST_SHOT, parameter(meter, step, PARAM_SPEED, usual).low);
    const float speed = slowest * SHOT_SPEEDS[meter->scope.difficulty] / TICKS_PER_SECOND;
    add_yield(&meter->performance.bullets, count, bullet_def_family(defs, kind),
              bullet_def_slot_ticks(defs, kind, speed));
}

static void measure_hazards(Meter *meter, const Step *step, double count) {
    const float windup = 1.3f * (float)meter->phase->windup / TICKS_PER_SECOND;
    const float seconds =
        step->type == STEP_LOB
            ? parameter(meter, step, PARAM_FLIGHT, DEFAULT_LOB_FLIGHT).high
            : parameter(meter, step, PARAM_WARNING, max_float(DEFAULT_BEAM_WARNING, windup)).high +
                  parameter(meter, step, PARAM_BURN, DEFAULT_BEAM_BURN).high;
    add_yield(&meter->performance.hazards, count, 1, (double)seconds * TICKS_PER_SECOND + 1);
}

// NULL when the enemy already has too many kinds of children.
static Offspring *offspring_of(Meter *meter, int kind) {
    EnemyOutput *output = &meter->enemy->output;
    int index = 0;
    while (index < output->child_kinds && output->children[index].kind != kind)
        index++;
    if (index == MAX_OFFSPRING_KINDS) {
        fail(meter, "an enemy has at most %d kinds of children", MAX_OFFSPRING_KINDS);
        return NULL;
    }
    output->child_kinds = max_int(output->child_kinds, index + 1);
    output->children[index].kind = kind;
    return &output->children[index];
}

static void measure_children(Meter *meter, const Step *step, int count, Times times) {
    meter->use.spawns |= step->kind == NO_KIND;
    const int kind = step->kind != NO_KIND ? step->kind : meter->enemy->spawns;
    Offspring *children = kind != NO_KIND && times.in_all > 0 ? offspring_of(meter, kind) : NULL;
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
        fail(meter, "an enemy lays at most %d kinds of obstacle", MAX_OFFSPRING_KINDS);
    } else if (meter->scope.defs->obstacles[kind].mass == 0) {
        fail(meter, "a %s cannot be laid: only an obstacle with a mass can",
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
    meter->performance.work += times.at_once * max_int(count - 1, 0);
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
        max_float(1, loop->type == STEP_EVERY ? ticks_of(meter, loop->value, 0).low : 0);
    const float rounds = loop->type == STEP_EVERY
                             ? (float)(1 + floor_int(max_float(0, meter->longest - 1) / period))
                             : rounds_of(meter, loop).high;
    const bool in_one_tick = loop->type == STEP_REPEAT && length_of(meter, loop->next).low == 0;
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

static void measure_track(Meter *meter, StepId first, float longest) {
    Span *variables = meter->scope.variables;
    meter->longest = longest;
    variables[VARIABLE_ROUND] = variables[VARIABLE_OUTER_ROUND] = (Span){0, 0};
    variables[VARIABLE_TIME] = (Span){0, longest / TICKS_PER_SECOND};
    measure_list(meter, first, (Times){1, 1});
    if (meter->performance.work > MAX_ATTACK_WORK)
        fail(meter, "one tick could take %.0f steps, bullets and children; the limit is %d",
             meter->performance.work, MAX_ATTACK_WORK);
    else if (meter->scope.terms_read > MAX_TERMS_READ)
        fail(meter,
             "its attacks, counted for each phase and difficulty, pass the limit of %d values",
             MAX_TERMS_READ);
}

static void measure_stance(Meter *meter, const Stance *stance) {
    const MoveType move = stance->move.type;
    const Formula formulas[] = {stance->move.strafe, stance->move.lead, stance->move.condition,
                                stance->face.rate, stance->face.lead};
    for (int i = 0; i < COUNT_OF(formulas); i++)
        formula_span(&meter->scope, formulas[i]);
    meter->use.speed |= move != MOVE_STILL && move != MOVE_USUAL;
    if (move == MOVE_CIRCLE || move == MOVE_LINE_UP)
        use_variable(meter, VARIABLE_RANGE);
    if (stance->face.type < FACE_FIXED && !stance->face.rate)
        use_variable(meter, VARIABLE_TURN);
}

// Returns a bit for each of them that the enemy has.
static int measure_parts(Meter *meter, const PartList *list) {
    int bits = 0;
    for (int i = 0; i < list->count; i++) {
        const Span span = formula_span(&meter->scope, list->parts[i]);
        for (int part = 1; part < meter->enemy->part_count; part++)
            bits |= (part >= round_int(span.low) && part <= round_int(span.high)) << part;
    }
    return bits;
}

static void check_part_names(Meter *meter) {
    const char *names[MAX_PARTS];
    if (!meter->scope.missing_part)
        return;
    for (int part = 0; part < meter->enemy->part_count; part++)
        names[part] = meter->enemy->parts[part].name;
    Text advice = {0};
    text_add_advice(&advice, meter->scope.missing_part, names, meter->enemy->part_count);
    fail(meter, "it has no part_%s%s", meter->scope.missing_part, text_string(&advice));
    text_free(&advice);
}

static Span attack_length(Meter *meter, const AttackDef *attack) {
    if (attack->length)
        return ticks_of(meter, attack->length, 0);
    const float speed = meter->phase->shot_speed * SHOT_SPEEDS[meter->scope.difficulty];
    const Span rush = formula_span_or(&meter->scope, attack->rush, 0, 0, FORMULA_LIMIT);
    Span length = {rush.low / speed, rush.high / speed};
    for (int i = 0; i < attack->track_count && !attack->rush; i++) {
        const Span track = length_of(meter, attack->tracks[i]);
        length = (Span){max_float(length.low, track.low), max_float(length.high, track.high)};
    }
    return length;
}

// Fills in the performance, and returns the fewest ticks from this attack's start to the next
// one's.
static double measure_attack(Meter *meter, const AttackDef *attack) {
    const PhaseDef *phase = meter->phase;
    const Formula pause = attack->pause ? attack->pause : phase->pause;
    const Span windup = ticks_of(meter, attack->windup, (float)phase->windup / TICKS_PER_SECOND);
    const Span length = attack_length(meter, attack);
    const Span rest = ticks_of(meter, pause, (float)phase->reload / TICKS_PER_SECOND);
    const Formula others[] = {attack->when, attack->recheck, attack->lock};
    meter->attack = attack->name;
    meter->performance = (Performance){0};
    for (int i = 0; i < COUNT_OF(others); i++)
        formula_span(&meter->scope, others[i]);
    use_variable(meter, VARIABLE_RELOAD); // at least for the time before its first attack
    if (!attack->windup)
        use_variable(meter, VARIABLE_WINDUP);
    if (attack->rush)
        use_variable(meter, VARIABLE_SHOT_SPEED);
    meter->enemy->rushes |= attack->rush != NO_FORMULA;
    measure_stance(meter, &attack->winding);
    measure_stance(meter, &attack->attacking);
    meter->enemy->shutters |= measure_parts(meter, &attack->hides);
    meter->enemy->shutters |= measure_parts(meter, &attack->shows);
    measure_track(meter, attack->windup_steps, 1.3f * windup.high + 1);
    for (int i = 0; i < attack->track_count; i++)
        measure_track(meter, attack->tracks[i], length.high);
    measure_track(meter, attack->on_crash, length.high);
    measure_track(meter, attack->on_end, length.high);
    check_part_names(meter);
    const double running = attack->rush ? 1 : (double)length.low; // a wall may end a rush at once
    return attack->loops
               ? running
               : (double)windup.low + running +
                     (double)(rest.low * PAUSES[meter->scope.difficulty]) * SHORTEST_JITTER;
}

static double larger(double a, double b) {
    return a > b ? a : b;
}

// What is alive at once is at most the average over a round of attacks, plus what one round makes.
static void measure_phase(Meter *meter) {
    const PhaseDef *phase = meter->phase;
    EnemyOutput *output = &meter->enemy->output;
    Performance round = {0};
    double ticks = 0;
    for (int i = 0; i < phase->attack_count && !meter->failed; i++) {
        const AttackDef *attack = &meter->scope.defs->attacks[phase->attacks[i]];
        const double own_ticks = measure_attack(meter, attack);
        const Performance *one = &meter->performance;
        if (attack->loops) { // the others never come again
            round = (Performance){0};
            ticks = 0;
        }
        ticks += larger(1, own_ticks);
        add_yield(&round.bullets, 1, one->bullets.made, one->bullets.slot_ticks);
        add_yield(&round.hazards, 1, one->hazards.made, one->hazards.slot_ticks);
        for (int kind = 0; kind < output->laid_kinds; kind++)
            round.laid[kind] += one->laid[kind];
        if (!attack->loops && i + 1 < phase->attack_count)
            continue;
        output->bullets =
            larger(output->bullets, round.bullets.made + round.bullets.slot_ticks / ticks);
        output->hazards =
            larger(output->hazards, round.hazards.made + round.hazards.slot_ticks / ticks);
        for (int kind = 0; kind < output->laid_kinds; kind++) {
            output->laid[kind].at_once = larger(output->laid[kind].at_once, round.laid[kind]);
            output->laid[kind].per_tick =
                larger(output->laid[kind].per_tick, round.laid[kind] / ticks);
        }
    }
}

static void measure_death(Meter *meter, Performance *most) {
    meter->attack = "on_death";
    meter->performance = (Performance){0};
    measure_track(meter, meter->enemy->on_death, 0);
    check_part_names(meter);
    most->bullets.made = larger(most->bullets.made, meter->performance.bullets.made);
    most->hazards.made = larger(most->hazards.made, meter->performance.hazards.made);
}

KeyUse enemy_def_measure(const DefReader *reader, const DefSection *section) {
    EnemyDef *enemy = &reader->defs->enemies[section->kind];
    Meter meter = {.reader = reader, .section = section, .enemy = enemy};
    Performance death = {0};
    for (int difficulty = 0; difficulty < DIFFICULTY_VALUES; difficulty++) {
        for (int phase = 0; phase < enemy->phase_count && !meter.failed; phase++) {
            const int terms_read = meter.scope.terms_read;
            meter.scope = span_scope_of_any_enemy(reader->defs, difficulty);
            meter.scope.terms_read = terms_read;
            span_scope_enter_phase(&meter.scope, enemy, phase);
            meter.phase = enemy_def_phase(reader->defs, enemy, phase);
            meter.use.attacks |= meter.phase->attack_count > 0;
            meter.attack = "the phases";
            measure_stance(&meter, &meter.phase->stance);
            enemy->shutters |= measure_parts(&meter, &meter.phase->hides);
            measure_parts(&meter, &meter.phase->regrows);
            check_part_names(&meter);
            measure_phase(&meter);
            measure_death(&meter, &death);
            meter.use.variables |= meter.scope.used;
        }
    }
    enemy->output.bullets += death.bullets.made;
    enemy->output.hazards += death.hazards.made;
    Offspring *split = enemy->death_spawns > 0 ? offspring_of(&meter, enemy->spawns) : NULL;
    if (split)
        split->bred += enemy->death_spawns + 1;
    return meter.use;
}
