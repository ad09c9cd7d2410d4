// What output.c, which measures an enemy's attacks, shares with meter.c, which measures their
// steps.
#pragma once

#include "content/attack/output.h"
#include "content/attack/span.h"

// The speed of shots by difficulty, as in sim/mission/difficulty.h.
static const float SHOT_SPEEDS[DIFFICULTY_VALUES] = {0.8f, 1, 1.15f};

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

// An error at the enemy's heading. Only the first is reported.
__attribute__((format(printf, 2, 3))) void meter_fail(Meter *meter, const char *format, ...);

// Notes that the enemy's key of this name has an effect.
void meter_use(Meter *meter, Variable variable);

// An error when `from=side` or the like would be read as a variable, though there is such a part.
void meter_check_part(Meter *meter, Formula part);

Span meter_ticks(Meter *meter, Formula seconds, float otherwise);
Span meter_length(Meter *meter, StepId id); // of a list, in ticks

// Adds a list that runs for at most `longest` ticks to the performance.
void meter_track(Meter *meter, StepId first, float longest);

// NULL when the enemy already has too many kinds of children.
Offspring *meter_offspring(Meter *meter, int kind);

void yield_add(Yield *yield, double count, double family, double slot_ticks);
