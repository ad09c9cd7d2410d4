// An effect is one item of a line such as `on slam_kill: blast 52 chance=50%`. The cues are in
// cue_table.h, and the sorts of effect in effect_table.h.
#pragma once

#include <stdbool.h>

#include "content/ship/stats.h"

#define FRENZY_RATE 2.0f // times the usual rate of fire

// The limits on one ship's effects. What would pass one does not happen.
enum {
    MAX_SHIP_EFFECTS = 8, // in one definition
    CUES_PER_TICK = 256,
    EFFECTS_PER_TICK = 64,
    EFFECT_SHOTS_PER_TICK = 128,
    MAX_CHAIN = 512, // effects of cues that chain, since the ship last fired, dashed or pulsed
};

typedef enum {
#define CUE(UPPER, ...) CUE_##UPPER,
#include "content/ship/cue_table.h"
#undef CUE
    CUE_COUNT
} Cue;

typedef struct {
    bool has_target;  // it is about one body, which an effect without a radius acts on
    bool chains;      // an effect can cause it
    bool once_a_tick; // at most
    bool of_the_dead; // it is about an enemy that is gone, whose last state a condition can ask for
    Trick trick;      // that it needs; TRICK_DASH when every ship has it
} CueTraits;

typedef enum {
    PARAMETER_NONE = -1,
    PARAMETER_NUMBER,
    PARAMETER_RADIUS, // 0 where it acts on the cue's target
    PARAMETER_DAMAGE,
    PARAMETER_STRENGTH,
    PARAMETER_TIME,
    PARAMETER_SHARE,
    PARAMETER_ANGLE,
    PARAMETER_SPREAD,
    PARAMETER_AFTER,
    PARAMETER_CHANCE, // every effect takes this one and those below
    PARAMETER_EVERY,
    PARAMETER_COOLDOWN,
    PARAMETER_LINKS, // only for a slam kill: its place in the chain is a multiple of this
    PARAMETER_COUNT
} Parameter;

#define PARAMETER_BIT(name) (1u << PARAMETER_##name)

typedef enum {
#define EFFECT(UPPER, ...) EFFECT_##UPPER,
#include "content/ship/effect_table.h"
#undef EFFECT
    EFFECT_TYPE_COUNT
} EffectType;

typedef struct {
    Parameter main;     // the number that follows its name
    unsigned takes;     // the other parameters, of PARAMETER_BIT
    bool fires;         // it takes weapon=
    bool drops;         // a Supply follows its name
    bool needs_body;    // it needs a radius, or a cue with a target
    float usual_radius; // where it is left out
    bool on_ship;       // it acts on the ship, wherever the cue happened
} EffectTraits;

// The state that the ship must be in, or for the last two the enemy that the cue is about.
typedef enum {
    IF_ALWAYS,
    IF_DASHING,
    IF_STILL,
    IF_CHARGED,
    IF_UNHURT,
    IF_LOW_HULL,
    IF_NEAR_WALL,
    IF_BURNING,
    IF_CHILLED,
    IF_COUNT
} ShipCondition;

typedef enum { SUPPLY_HEALTH, SUPPLY_AMMO, SUPPLY_SCRAP, SUPPLY_COUNT } Supply;

typedef struct {
    Cue cue;
    EffectType type;
    float values[PARAMETER_COUNT];
    float gains[PARAMETER_COUNT]; // for each stack after the first
    ShipCondition condition;
    bool at_ship; // rather than where the cue happened
    int weapon;
    Supply supply;
} ShipEffect;

typedef struct {
    ShipEffect items[MAX_SHIP_EFFECTS];
    int count;
} ShipEffects;

extern const char *const CUE_NAMES[CUE_COUNT];
extern const CueTraits CUE_TRAITS[CUE_COUNT];
extern const char *const EFFECT_NAMES[EFFECT_TYPE_COUNT];
extern const EffectTraits EFFECT_TRAITS[EFFECT_TYPE_COUNT];
extern const char *const PARAMETER_NAMES[PARAMETER_COUNT];
extern const Quantity PARAMETER_QUANTITIES[PARAMETER_COUNT];
extern const char *const SHIP_CONDITION_NAMES[IF_COUNT];
extern const char *const SUPPLY_NAMES[SUPPLY_COUNT];

// A parameter with this many stacks, in a file's units.
float effect_value(const ShipEffect *effect, Parameter parameter, int stacks);

// The effect with this many stacks, in the units of the simulation.
ShipEffect effect_in_ticks(const ShipEffect *effect, int stacks);

static inline int effect_whole(const ShipEffect *effect, Parameter parameter) {
    return (int)effect->values[parameter];
}
