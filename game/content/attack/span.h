// The least and the most that a formula can give, worked out without running it.
#pragma once

#include "content/defs.h"

typedef struct {
    float low, high;
} Span;

typedef struct {
    const Defs *defs;
    const EnemyDef *enemy; // NULL when it may be any
    int difficulty;
    Span variables[VARIABLE_COUNT];

    // formula_span notes these.
    int terms_read;
    uint32_t used;            // a bit for each variable that was read
    const char *missing_part; // a name that none of the enemy's parts has, or NULL
} SpanScope;

SpanScope span_scope_of_any_enemy(const Defs *defs, int difficulty);

// Narrows the variables to what they are in one of the enemy's phases.
void span_scope_enter_phase(SpanScope *scope, const EnemyDef *enemy, int phase);

Span formula_span(SpanScope *scope, Formula formula);

// The same for a formula that may be left out, and whose value is kept from `min` to `max`.
Span formula_span_or(SpanScope *scope, Formula formula, float otherwise, float min, float max);
