// One short fight of the bot, by which an upgrade is measured.
#pragma once

#include "bot/bot.h"

typedef enum {
    MEASURE_TIME, // seconds
    MEASURE_HITS,
    MEASURE_MENDED, // points of hull
    MEASURE_SCRAP,
    MEASURE_SCORE,
    MEASURE_PULSES,
    MEASURE_AMMO, // rounds gained
    MEASURE_COUNT
} Measure;

typedef struct {
    double of[MEASURE_COUNT];
} Measures;

// NULL after errors, which it prints.
Level *upgrade_fight_level(const Defs *defs);

// The ship's hull is held at the loadout's, so that it neither dies nor runs out of hull to mend.
Measures upgrade_fight_play(const Level *level, const Loadout *loadout, Skill skill, uint64_t seed);
