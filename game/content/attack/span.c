#include "content/attack/span.h"

static Span exactly(float value) {
    return (Span){value, value};
}

SpanScope span_scope_of_any_enemy(const Defs *defs, int difficulty) {
    SpanScope scope = {.defs = defs, .difficulty = difficulty};
    for (Variable variable = 0; variable < VARIABLE_COUNT; variable++)
        scope.variables[variable] = (Span){0, FORMULA_LIMIT};
    scope.variables[VARIABLE_PHASE].low = 1;
    scope.variables[VARIABLE_SHIPS] = (Span){1, MAX_PLAYERS};
    scope.variables[VARIABLE_FLIP] = scope.variables[VARIABLE_SIDE] = (Span){-1, 1};
    scope.variables[VARIABLE_HEALTH] = scope.variables[VARIABLE_SEES] =
        scope.variables[VARIABLE_CLEAR] = scope.variables[VARIABLE_LINED_UP] =
            scope.variables[VARIABLE_LINKED] = (Span){0, 1};
    for (int i = 0; i < DIFFICULTY_VALUES; i++)
        scope.variables[VARIABLE_EASY + i] = exactly((float)(i == difficulty));
    return scope;
}

void span_scope_enter_phase(SpanScope *scope, const EnemyDef *enemy, int phase) {
    scope->enemy = enemy;
    for (Variable variable = 0; variable < VARIABLE_PHASE; variable++)
        scope->variables[variable] =
            exactly(phase_def_variable(enemy_def_phase(scope->defs, enemy, phase), variable));
    scope->variables[VARIABLE_PHASE] = exactly((float)phase + 1);
}

// For a function that only rises or only falls with each operand.
static Span over_corners(TermType type, Span a, Span b) {
    const float corners[] = {term_apply(type, a.low, b.low), term_apply(type, a.low, b.high),
                             term_apply(type, a.high, b.low), term_apply(type, a.high, b.high)};
    Span span = exactly(corners[0]);
    for (int i = 1; i < COUNT_OF(corners); i++)
        span = (Span){min_float(span.low, corners[i]), max_float(span.high, corners[i])};
    return span;
}

static bool has_zero(Span span) {
    return span.low <= 0 && span.high >= 0;
}

static Span of_inexact(TermType type, Span a, Span b) {
    switch (type) {
    case TERM_DIVIDE:
        return has_zero(b) ? (Span){-FORMULA_LIMIT, FORMULA_LIMIT} : over_corners(type, a, b);
    case TERM_REMAINDER:
        return (Span){0, max_float(b.high, 0)};
    case TERM_ABS:
        return (Span){has_zero(a) ? 0 : over_corners(type, a, b).low,
                      over_corners(type, a, b).high};
    case TERM_AND:
        return (Span){0, (float)((a.low != 0 || a.high != 0) && (b.low != 0 || b.high != 0))};
    case TERM_EQUAL:
    case TERM_OR:
    case TERM_NOT:
    case TERM_ODD:
        return (Span){0, 1};
    case TERM_ALTERNATE:
    case TERM_SIN:
    case TERM_COS:
        return (Span){-1, 1};
    default:
        return over_corners(type, a, b);
    }
}

static Span of_part(SpanScope *scope, int part_name) {
    if (!scope->enemy)
        return (Span){0, MAX_PARTS};
    const char *name = scope->defs->part_names[part_name];
    const int part = enemy_def_find_part(scope->enemy, name);
    scope->terms_read += scope->enemy->part_count; // a name is compared with each part's
    if (part < 0)
        scope->missing_part = name;
    return exactly((float)part);
}

Span formula_span(SpanScope *scope, Formula formula) {
    const Term *term = &scope->defs->terms[formula];
    scope->terms_read++;
    switch (term->type) {
    case TERM_NUMBER:
        return exactly(term->number);
    case TERM_VARIABLE:
        scope->used |= 1u << term->variable;
        return scope->variables[term->variable];
    case TERM_PART:
        return of_part(scope, term->part_name);
    case TERM_BY_DIFFICULTY:
        return formula_span(scope, term->operands[scope->difficulty]);
    default:
        break;
    }
    const Span a = formula_span(scope, term->operands[0]);
    const Span b = formula_span(scope, term->operands[1]);
    if (term->type == TERM_RANDOM)
        return (Span){min_float(a.low, b.low), max_float(a.high, b.high)};
    return a.low == a.high && b.low == b.high ? exactly(term_apply(term->type, a.low, b.low))
                                              : of_inexact(term->type, a, b);
}

Span formula_span_or(SpanScope *scope, Formula formula, float otherwise, float min, float max) {
    const Span span = formula ? formula_span(scope, formula) : exactly(otherwise);
    return (Span){clamp_float(span.low, min, max), clamp_float(span.high, min, max)};
}
