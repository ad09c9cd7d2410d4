// The readers of the attack language. Each adds what it reads to the definitions. After an error it
// returns something harmless, and the definitions are not used.
#pragma once

#include "content/attack/lexer.h"

typedef struct {
    const char *name; // for messages
    float min, max;   // a formula that can never be within these is an error
    bool steady;      // it times the attack, so it must not change while that runs
    bool names_parts; // a word that is no variable is the name of a part
} FormulaRules;

#define ANY_VALUE .min = -FORMULA_LIMIT, .max = FORMULA_LIMIT

Formula formula_read(Lexer *lexer, FormulaRules rules);

// Reads any number of `name=value`. `allowed` is of TAKES_PARAM, and `owner` is for messages.
void parameters_read(Lexer *lexer, const char *owner, uint32_t allowed, StepParams *parameters);

// When a list of steps runs.
typedef enum {
    STEPS_TIMED,
    STEPS_AT_ONCE, // in one tick, so it cannot wait
    STEPS_AT_DEATH,
} StepTiming;

// These read a whole value.
Formula formula_read_entry(const DefReader *reader, const ConfigEntry *entry, FormulaRules rules);
StepId steps_read(const DefReader *reader, const ConfigEntry *entry, StepTiming timing);
Movement movement_read(const DefReader *reader, const ConfigEntry *entry, bool in_attack);
Facing facing_read(const DefReader *reader, const ConfigEntry *entry, bool in_attack);
PartList part_list_read(const DefReader *reader, const ConfigEntry *entry);

// Whether a list has a step of this type, inside its brackets too.
bool steps_contain(const Defs *defs, StepId first, StepType type);
