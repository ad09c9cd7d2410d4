#include "content/attack/output.h"

#include "content/attack/meter.h"

// By difficulty, as in sim/mission/difficulty.h.
static const float PAUSES[DIFFICULTY_VALUES] = {1.35f, 1, 0.8f};
#define SHORTEST_JITTER 0.875

static void measure_stance(Meter *meter, const Stance *stance) {
    const MoveType move = stance->move.type;
    const Formula formulas[] = {stance->move.strafe, stance->move.lead, stance->move.condition,
                                stance->face.rate, stance->face.lead};
    for (int i = 0; i < COUNT_OF(formulas); i++)
        formula_span(&meter->scope, formulas[i]);
    meter->use.speed |= move != MOVE_STILL && move != MOVE_USUAL;
    if (move == MOVE_CIRCLE || move == MOVE_LINE_UP)
        meter_use(meter, VARIABLE_RANGE);
    if (stance->face.type < FACE_FIXED && !stance->face.rate)
        meter_use(meter, VARIABLE_TURN);
}

// Returns a bit for each of them that the enemy has.
static int measure_parts(Meter *meter, const PartList *list) {
    int bits = 0;
    for (int i = 0; i < list->count; i++) {
        const Span span = formula_span(&meter->scope, list->parts[i]);
        meter_check_part(meter, list->parts[i]);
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
    meter_fail(meter, "it has no part_%s%s", meter->scope.missing_part, text_string(&advice));
    text_free(&advice);
}

static Span attack_length(Meter *meter, const AttackDef *attack) {
    if (attack->length)
        return meter_ticks(meter, attack->length, 0);
    const float speed = meter->phase->shot_speed * SHOT_SPEEDS[meter->scope.difficulty];
    const Span rush = formula_span_or(&meter->scope, attack->rush, 0, 0, FORMULA_LIMIT);
    Span length = {rush.low / speed, rush.high / speed};
    for (int i = 0; i < attack->track_count && !attack->rush; i++) {
        const Span track = meter_length(meter, attack->tracks[i]);
        length = (Span){max_float(length.low, track.low), max_float(length.high, track.high)};
    }
    return length;
}

// Fills in the performance, and returns the fewest ticks from this attack's start to the next
// one's.
static double measure_attack(Meter *meter, const AttackDef *attack) {
    const PhaseDef *phase = meter->phase;
    const Formula pause = (Formula)(attack->pause ? attack->pause : phase->pause);
    const Span windup = meter_ticks(meter, attack->windup, (float)phase->windup / TICKS_PER_SECOND);
    const Span length = attack_length(meter, attack);
    const Span rest = meter_ticks(meter, pause, (float)phase->reload / TICKS_PER_SECOND);
    const Span when = formula_span_or(&meter->scope, attack->when, 1, -1, 1);
    const bool can_start = when.low != 0 || when.high != 0;
    const Formula others[] = {attack->recheck, attack->lock};
    meter->use.starts |= can_start;
    if (!can_start && phase->attack_count > 1)
        meter->use.blocker = attack->name;
    meter->attack = attack->name;
    meter->performance = (Performance){0};
    for (int i = 0; i < COUNT_OF(others); i++)
        formula_span(&meter->scope, others[i]);
    meter_use(meter, VARIABLE_RELOAD); // at least for the time before its first attack
    if (!attack->windup)
        meter_use(meter, VARIABLE_WINDUP);
    if (attack->rush)
        meter_use(meter, VARIABLE_SHOT_SPEED);
    meter->enemy->rushes |= attack->rush != NO_FORMULA;
    measure_stance(meter, &attack->winding);
    measure_stance(meter, &attack->attacking);
    meter->enemy->shutters |= measure_parts(meter, &attack->hides);
    meter->enemy->shutters |= measure_parts(meter, &attack->shows);
    meter_track(meter, attack->windup_steps, 1.3f * windup.high + 1);
    for (int i = 0; i < attack->track_count; i++)
        meter_track(meter, attack->tracks[i], length.high);
    meter_track(meter, attack->on_crash, length.high);
    meter_track(meter, attack->on_end, length.high);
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
        yield_add(&round.bullets, 1, one->bullets.made, one->bullets.slot_ticks);
        yield_add(&round.hazards, 1, one->hazards.made, one->hazards.slot_ticks);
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
    meter_track(meter, meter->enemy->on_death, 0);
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
    Offspring *split = enemy->death_spawns > 0 ? meter_offspring(&meter, enemy->spawns) : NULL;
    if (split)
        split->bred += enemy->death_spawns + 1;
    return meter.use;
}
