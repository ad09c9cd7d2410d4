// Works out a formula for one enemy at one moment.
#include "sim/enemies/attack/fight.h"
#include "sim/enemies/brood.h"

static float variable_value(const Fight *fight, Variable variable) {
    const Enemy *enemy = fight->enemy;
    const Setup *setup = &fight->world->setup;
    switch (variable) {
    case VARIABLE_PHASE:
        return (float)enemy->phase + 1;
    case VARIABLE_VOLLEY:
        return min_float((float)enemy_attacks_done(fight->phase, enemy), FORMULA_LIMIT);
    case VARIABLE_SHIPS:
        return (float)setup->player_count;
    case VARIABLE_EASY:
    case VARIABLE_NORMAL:
    case VARIABLE_HARD:
        return (float)(variable - VARIABLE_EASY == setup->difficulty);
    case VARIABLE_ROUND:
        return (float)fight->round;
    case VARIABLE_OUTER_ROUND:
        return (float)fight->outer_round;
    case VARIABLE_TIME:
        return min_float((float)fight->tick / TICKS_PER_SECOND, FORMULA_LIMIT);
    case VARIABLE_FLIP:
        return (enemy->volley + enemy->side) & 2 ? -1.0f : 1.0f;
    case VARIABLE_SIDE:
        return (float)enemy->side;
    case VARIABLE_HEALTH:
        return min_float(enemy->hp / enemy->max_hp, 1);
    case VARIABLE_DISTANCE:
        return fight->target->distance;
    case VARIABLE_SEES:
        return enemy->sees;
    case VARIABLE_CLEAR:
        return enemy->clear_way;
    case VARIABLE_LINED_UP:
        return fight->lined_up;
    case VARIABLE_LINKED:
        return enemy->linked;
    case VARIABLE_BROOD:
        return (float)brood_size(fight->world, enemy);
    default:
        return phase_def_variable(fight->phase, variable);
    }
}

float formula_value(const Fight *fight, Formula formula) {
    World *world = fight->world;
    const Term *term = &world->defs->terms[formula];
    fight_spend(fight, 1);
    switch (term->type) {
    case TERM_NUMBER:
        return term->number;
    case TERM_VARIABLE:
        return variable_value(fight, term->variable);
    case TERM_PART:
        fight_spend(fight,
                    enemy_def(world, fight->enemy)->part_count); // the names that it compares
        return (float)enemy_def_find_part(enemy_def(world, fight->enemy),
                                          world->defs->part_names[term->part_name]);
    case TERM_BY_DIFFICULTY:
        return formula_value(fight, term->operands[world->setup.difficulty]);
    default:
        break;
    }
    const float a = formula_value(fight, term->operands[0]);
    if (term->type == TERM_AND && a == 0)
        return 0;
    const float b = term->operands[1] ? formula_value(fight, term->operands[1]) : 0;
    return term->type == TERM_RANDOM ? rng_float(&world->progress.rng, a, b)
                                     : term_apply(term->type, a, b);
}

float formula_value_or(const Fight *fight, Formula formula, float otherwise) {
    return formula ? formula_value(fight, formula) : otherwise;
}

int formula_ticks(const Fight *fight, Formula seconds) {
    return round_int(clamp_float(formula_value(fight, seconds), 0, LONGEST_SECONDS) *
                     TICKS_PER_SECOND);
}

float step_parameter(const Fight *fight, const Step *step, StepParam which, float otherwise) {
    return clamp_float(formula_value_or(fight, step->parameters.of[which], otherwise),
                       PARAM_TRAITS[which].min, PARAM_TRAITS[which].max);
}
