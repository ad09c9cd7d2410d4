// A formula is a number that may depend on the difficulty and on the fight, such as "3/3/5 +
// phase". It is a tree of terms without loops, so working it out takes a bounded time.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef int16_t Formula; // the index of its top term
enum { NO_FORMULA = 0, MAX_FORMULA_TERMS = 64, DIFFICULTY_VALUES = 3 };

// Every result is kept within this, so none is ever infinite.
#define FORMULA_LIMIT 1e6f

// A steady variable keeps its value for as long as an attack lasts.
#define VARIABLES(X)                                                                               \
    X(SHOTS, shots, true)                                                                          \
    X(SHOT_SPEED, shot_speed, true)                                                                \
    X(RANGE, range, true)                                                                          \
    X(RELOAD, reload, true)                                                                        \
    X(WINDUP, windup, true)                                                                        \
    X(TURN, turn, true)                                                                            \
    X(PHASE, phase, true)                                                                          \
    X(VOLLEY, volley, true)                                                                        \
    X(SHIPS, ships, true)                                                                          \
    X(EASY, easy, true)                                                                            \
    X(NORMAL, normal, true)                                                                        \
    X(HARD, hard, true)                                                                            \
    X(ROUND, i, false)                                                                             \
    X(OUTER_ROUND, j, false)                                                                       \
    X(TIME, time, false)                                                                           \
    X(FLIP, flip, false)                                                                           \
    X(SIDE, side, false)                                                                           \
    X(HEALTH, health, false)                                                                       \
    X(DISTANCE, distance, false)                                                                   \
    X(SEES, sees, false)                                                                           \
    X(CLEAR, clear, false)                                                                         \
    X(LINED_UP, lined_up, false)                                                                   \
    X(LINKED, linked, false)                                                                       \
    X(BROOD, brood, false)

#define VARIABLE_ENUM(UPPER, ...) VARIABLE_##UPPER,
typedef enum { VARIABLES(VARIABLE_ENUM) VARIABLE_COUNT } Variable;

extern const char *const VARIABLE_NAMES[VARIABLE_COUNT];

typedef enum {
    TERM_NUMBER,
    TERM_VARIABLE,
    TERM_PART, // the number of the enemy's part that has a name
    TERM_BY_DIFFICULTY,
    TERM_RANDOM,
    TERM_ADD,
    TERM_SUBTRACT,
    TERM_MULTIPLY,
    TERM_DIVIDE,
    TERM_REMAINDER,
    TERM_MIN,
    TERM_MAX,
    TERM_LESS, // this and the next five give 1 or 0
    TERM_AT_MOST,
    TERM_EQUAL,
    TERM_AND,
    TERM_OR,
    TERM_NOT,
    TERM_NEGATE,
    TERM_ABS,
    TERM_FLOOR,
    TERM_ODD,
    TERM_ALTERNATE, // 1 for an even number, and -1 for an odd one
    TERM_SIN,
    TERM_COS,
} TermType;

typedef struct {
    TermType type;
    bool steady; // nothing in it can change during an attack
    union {
        float number;
        Variable variable;
        int part_name; // an index into the definitions' `part_names`
        Formula operands[DIFFICULTY_VALUES];
    };
} Term;

// The result of a term that depends only on its one or two operands.
float term_apply(TermType type, float a, float b);
