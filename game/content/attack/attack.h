// Attacks, and the phases of a fight that use them.
#pragma once

#include "base/math/units.h"
#include "content/attack/step.h"
#include "content/looks/looks.h"

enum {
    MAX_TERMS = 34000, // of all definitions together; so are the next four
    MAX_STEPS = 5200,
    MAX_ATTACKS = 640,
    MAX_PHASES = 1250,
    MAX_PART_NAMES = 310,
    MAX_ENEMY_PHASES = 100,
    MAX_PHASE_ATTACKS = 24,
    MAX_TRACKS = 8,
    MAX_PARTS = 12,
    MAX_ATTACK_WORK = 4096, // the steps that an attack takes in one tick, plus all that they make
};

// The ways to move. The code of each is in sim/enemies/moves.c.
#define MOVES(X)                                                                                   \
    X(STILL, still, 0, "comes to rest")                                                            \
    X(CHASE, chase, TAKES_PARAM(LEAD), "finds its way to the target")                              \
    X(SWARM, swarm, 0, "comes weaving, and spreads out around the target")                         \
    X(CIRCLE, circle, TAKES_PARAM(STRAFE), "keeps its range, and circles the target")              \
    X(LINE_UP, line_up, 0, "gets into a row or column with the target, within its range")          \
    X(FLEE, flee, 0, "backs away from a target that it sees")                                      \
    X(HOME, home, 0, "goes back to where the level put it")                                        \
    X(USUAL, usual, 0, "in an attack: moves as it does between attacks")

#define FACINGS(X)                                                                                 \
    X(LOOK, look, TAKES_PARAM(LEAD), "at a target that it sees, or else ahead")                    \
    X(WATCH, watch, TAKES_PARAM(LEAD), "at a target that it sees")                                 \
    X(TARGET, target, TAKES_PARAM(LEAD), "at the target, even through walls")                      \
    X(AHEAD, ahead, 0, "the way that it goes")                                                     \
    X(AXIS, axis, 0, "up, down, left or right, whichever was nearest to the target")               \
    X(SPIN, spin, 0, "round and round")                                                            \
    X(FIXED, fixed, 0, "does not turn")                                                            \
    X(USUAL, usual, 0, "in an attack: turns as it does between attacks")

#define MOVE_ENUM(UPPER, ...) MOVE_##UPPER,
typedef enum { MOVES(MOVE_ENUM) MOVE_TYPE_COUNT } MoveType;

#define FACING_ENUM(UPPER, ...) FACE_##UPPER,
typedef enum { FACINGS(FACING_ENUM) FACE_TYPE_COUNT } FaceType;

typedef struct {
    const char *name;
    uint32_t parameters;
    const char *help;
} StanceTraits;

extern const StanceTraits MOVE_TRAITS[MOVE_TYPE_COUNT], FACE_TRAITS[FACE_TYPE_COUNT];

typedef struct {
    MoveType type;
    Formula strafe, lead, condition;
} Movement;

typedef struct {
    FaceType type;
    Formula rate, lead;
} Facing;

// How an enemy moves and turns.
typedef struct {
    Movement move;
    Facing face;
} Stance;

typedef struct {
    Formula parts[MAX_PARTS];
    int count;
} PartList;

// Times are in seconds. A formula that was left out is NO_FORMULA.
typedef struct {
    char name[NAME_SIZE];
    Formula when, recheck; // the condition to start, and how long it waits after that failed
    Formula windup, lock;  // for the last `lock` of the wind-up it no longer turns
    Formula length, pause;
    Formula rush;     // how far
    float rush_stops; // a rush ends when its speed falls below this share
    bool loops;       // it starts again at once, without a pause or wind-up
    bool sheds;       // one of its steps drops a part
    Stance winding, attacking;
    StepId windup_steps, on_crash, on_end;
    StepId tracks[MAX_TRACKS]; // these run side by side
    int track_count;
    PartList hides, shows;
    bool replaceable;
} AttackDef;

// How an enemy fights while its health is in one range. Speeds are units a tick, and times ticks.
typedef struct {
    float below; // the share of its health at which this phase starts
    float speed;
    float turn;  // degrees a tick
    float range; // the distance that it tries to keep from its target
    int reload;  // between attacks
    int windup;  // how long an attack is telegraphed
    int shots;   // only formulas give this a meaning
    float shot_speed;
    Stance stance;
    int attacks[MAX_PHASE_ATTACKS]; // taken in turn
    int attack_count;
    Formula pause;   // in seconds; NO_FORMULA is `reload`
    bool relentless; // its pauses are exact, and it goes on to the next attack after a broken one
    PartList hides, regrows;
    int regrow_every;
    float stagger_mass;        // its mass while it is staggered
    char music[ART_NAME_SIZE]; // of a boss; "" leaves it to the theme
} PhaseDef;

typedef struct {
    char name[NAME_SIZE];
    char about[3 * NAME_SIZE];
    bool replaceable;
} BehaviourDef;

enum { MAX_OFFSPRING_KINDS = 8 };

// The most children of one kind that an enemy has at a time.
typedef struct {
    int kind;
    int bred, summoned; // `summoned` grows with the party
} Offspring;

typedef struct {
    int kind;
    double at_once, per_tick;
} Litter;

// The most that an enemy puts into the world on any difficulty. The world's lists are sized by it.
typedef struct {
    double bullets, hazards; // alive at once
    Offspring children[MAX_OFFSPRING_KINDS];
    Litter laid[MAX_OFFSPRING_KINDS];
    int child_kinds, laid_kinds;
    bool dies; // an attack can kill it
} EnemyOutput;
