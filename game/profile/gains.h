// The numbers of an upgrade or a combination in words: a line for each stat and each effect.
#pragma once

#include "content/defs.h"
#include "content/ship/loadout.h"
#include "profile/language.h"

typedef struct {
    Phrase line;
    size_t amount_at; // where the amount starts, in a line that ends with one; otherwise 0
    bool drawback;
} Gain;

// The drawbacks are last. Free `items`.
typedef LIST(Gain) Gains;

// What one more stack changes on this ship, with each number before and after.
Gains gains_of_next_stack(const Language *language, const Defs *defs, const Loadout *loadout,
                          int difficulty, int upgrade);

// What that many stacks add to any ship, such as "Shove +40%". `changes` has one for each stat.
Gains gains_of_stacks(const Language *language, const Defs *defs, const StatChange *changes,
                      const ShipEffects *effects, int stacks);

Phrase gain_of_effect(const Language *language, const Defs *defs, const ShipEffect *effect);
