// A list of steps is what an attack does, such as "repeat 3: fan count=5, wait 0.25". It is a
// timeline: what happens on a tick follows from the tick alone, so a running attack needs no state
// but its timer. docs/attacks.md describes the language.
#pragma once

#include "content/attack/formula.h"

typedef int16_t StepId; // the index of a step, or of the first of a list
enum { NO_STEP = 0, MAX_LIST_STEPS = 64, MAX_LOOP_DEPTH = 4, MAX_BRACKET_DEPTH = 8 };

#define LONGEST_SECONDS 900.0f

// The `name=` values of steps and stances, with the range that each is kept within.
#define STEP_PARAMS(X)                                                                             \
    X(COUNT, count, 0, 4096)                                                                       \
    X(GAP, gap, -360, 360)                                                                         \
    X(SPREAD, spread, 0, 360)                                                                      \
    X(ANGLE, angle, -FORMULA_LIMIT, FORMULA_LIMIT)                                                 \
    X(TURN, turn, -360, 360)                                                                       \
    X(SHIFT, shift, -1, 1)                                                                         \
    X(HOLE, hole, 0, 4096)                                                                         \
    X(SPEED, speed, 0, 1800)                                                                       \
    X(LEAD, lead, 0, 10)                                                                           \
    X(FROM, from, 0, 31)                                                                           \
    X(PART, part, 1, 31)                                                                           \
    X(RADIUS, radius, 1, 256)                                                                      \
    X(DISTANCE, distance, 0, 1024)                                                                 \
    X(WARNING, warning, 0, 90)                                                                     \
    X(BURN, burn, 0, 60)                                                                           \
    X(SPIN, spin, -720, 720)                                                                       \
    X(FLIGHT, flight, 0.1f, 10)                                                                    \
    X(MAX, max, 0, 4096)                                                                           \
    X(DAMAGE, damage, 0, 10000)                                                                    \
    X(REBOUND, rebound, 0, 900)                                                                    \
    X(STUN, stun, 0, 60)                                                                           \
    X(STRAFE, strafe, 0, 1)                                                                        \
    X(RATE, rate, -21600, 21600)                                                                   \
    X(WHILE, while, -FORMULA_LIMIT, FORMULA_LIMIT)                                                 \
    X(AIM, aim, 0, 0)

#define PARAM_ENUM(UPPER, ...) PARAM_##UPPER,
typedef enum { STEP_PARAMS(PARAM_ENUM) PARAM_TOTAL } StepParam;

#define TAKES_PARAM(UPPER) (1u << PARAM_##UPPER)

typedef struct {
    const char *name;
    float min, max;
} StepParamTraits;

extern const StepParamTraits PARAM_TRAITS[PARAM_TOTAL];

// Where an angle of 0 points.
typedef enum {
    AIM_TARGET,
    AIM_FACING,
    AIM_FIXED,   // to the right
    AIM_OUTWARD, // from the enemy's centre through the part that fires
    AIM_COUNT
} Aim;

typedef struct {
    Formula of[PARAM_TOTAL]; // NO_FORMULA for those that were left out
    Aim aim;
} StepParams;

typedef enum {
    STEP_WAIT,
    STEP_GROUP, // a list in brackets
    // These four govern all that follows them in their list.
    STEP_REPEAT,
    STEP_EVERY,
    STEP_IF,
    STEP_UNLESS,
    // The rest are deeds, which take no time.
    STEP_SHOT,
    STEP_FAN,
    STEP_RING,
    STEP_BEAM,
    STEP_LOB,
    STEP_SUMMON,
    STEP_BREED,
    STEP_LAY,
    STEP_SHED,
    STEP_REVERSE,
    STEP_CRASH,
    STEP_DIE,
    STEP_TYPE_COUNT
} StepType;

// What a deed puts into the world. A kind of that sort may follow its word.
typedef enum {
    MAKES_NOTHING,
    MAKES_BULLETS,
    MAKES_HAZARDS,
    MAKES_ENEMIES,
    MAKES_OBSTACLES
} Product;

typedef struct {
    const char *name;
    uint32_t parameters; // of TAKES_PARAM
    Product product;
    int count;        // unless `count=` says otherwise
    bool after_death; // `on_death` may hold it
    const char *help;
} StepTraits;

extern const StepTraits STEP_TRAITS[STEP_TYPE_COUNT];

typedef struct {
    StepType type;
    StepId next, inner; // `inner` is a group's list
    Formula value;      // the seconds, the number of rounds or the condition
    int kind;           // of its product, or NO_KIND for the enemy's own
    StepParams parameters;
} Step;

// The values of parameters that were left out, where more than one file needs them.
#define DEFAULT_BEAM_WARNING 0.7f
#define DEFAULT_BEAM_BURN 0.3f
#define DEFAULT_LOB_FLIGHT 1.1f
#define SLOWEST_SHOT 10.0f
enum { DEFAULT_BREED_BATCHES = 4 };
