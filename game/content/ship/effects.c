#include "content/ship/effects.h"

#include "base/math/scalar.h"

const char *const CUE_NAMES[CUE_COUNT] = {
#define CUE(UPPER, name, ...) #name,
#include "content/ship/cue_table.h"
#undef CUE
};

const CueTraits CUE_TRAITS[CUE_COUNT] = {
#define CUE(UPPER, name, ...) {__VA_ARGS__},
#include "content/ship/cue_table.h"
#undef CUE
};

const char *const EFFECT_NAMES[EFFECT_TYPE_COUNT] = {
#define EFFECT(UPPER, name, ...) #name,
#include "content/ship/effect_table.h"
#undef EFFECT
};

const EffectTraits EFFECT_TRAITS[EFFECT_TYPE_COUNT] = {
#define EFFECT(UPPER, name, function, ...) {__VA_ARGS__},
#include "content/ship/effect_table.h"
#undef EFFECT
};

const char *const PARAMETER_NAMES[PARAMETER_COUNT] = {
    "count",  "radius", "damage", "strength", "time",     "share", "angle",
    "spread", "after",  "chance", "every",    "cooldown", "links",
};

const Quantity PARAMETER_QUANTITIES[PARAMETER_COUNT] = {
    [PARAMETER_NUMBER] = {UNIT_WHOLE, 1, 1, 64},
    [PARAMETER_RADIUS] = {UNIT_NUMBER, 0, 8, 512},
    [PARAMETER_DAMAGE] = {UNIT_NUMBER, 5, 0.1f, 1000},
    [PARAMETER_STRENGTH] = {UNIT_SHARE, 1, 0.3f, 3},
    [PARAMETER_TIME] = {UNIT_SECONDS, 1, 0.02f, 60},
    [PARAMETER_SHARE] = {UNIT_SHARE, 1, 0.001f, 1},
    [PARAMETER_ANGLE] = {UNIT_NUMBER, 0, -360, 360},
    [PARAMETER_SPREAD] = {UNIT_NUMBER, 30, 0, 360},
    [PARAMETER_AFTER] = {UNIT_SECONDS, 0, 0, 10},
    [PARAMETER_CHANCE] = {UNIT_SHARE, 1, 0.001f, 1},
    [PARAMETER_EVERY] = {UNIT_WHOLE, 1, 1, 1000},
    [PARAMETER_COOLDOWN] = {UNIT_SECONDS, 0, 0, 600},
    [PARAMETER_LINKS] = {UNIT_WHOLE, 1, 1, 1000},
};

const char *const SHIP_CONDITION_NAMES[IF_COUNT] = {"always",    "dashing", "still",
                                                    "charged",   "unhurt",  "low_hull",
                                                    "near_wall", "burning", "chilled"};
const char *const SUPPLY_NAMES[SUPPLY_COUNT] = {"health", "ammo", "scrap"};

float effect_value(const ShipEffect *effect, Parameter parameter, int stacks) {
    const Quantity *quantity = &PARAMETER_QUANTITIES[parameter];
    const float first = effect->values[parameter], gain = effect->gains[parameter];
    if (gain == 0)
        return first;
    return clamp_float((first - gain) + gain * (float)stacks, quantity->min, quantity->max);
}

ShipEffect effect_in_ticks(const ShipEffect *effect, int stacks) {
    ShipEffect result = *effect;
    for (Parameter i = 0; i < PARAMETER_COUNT; i++) {
        const float value = effect_value(effect, i, stacks);
        result.values[i] = value == 0 ? 0 : quantity_in_ticks(&PARAMETER_QUANTITIES[i], value);
        result.gains[i] = 0;
    }
    return result;
}
