// The named numbers of a ship, whose rows are in stat_table.h, and how an upgrade changes one.
#pragma once

#include <stdbool.h>

typedef enum {
#define TRICK(UPPER, ...) TRICK_##UPPER,
#include "content/ship/trick_table.h"
#undef TRICK
    TRICK_COUNT
} Trick;

extern const char *const TRICK_NAMES[TRICK_COUNT];

typedef enum {
#define STAT(UPPER, ...) STAT_##UPPER,
#include "content/ship/stat_table.h"
#undef STAT
    STAT_COUNT
} Stat;

// How a file gives a number. A share, where 1 is the whole, is shown as a percentage.
typedef enum {
    UNIT_NUMBER,
    UNIT_WHOLE,
    UNIT_SHARE,
    UNIT_SECONDS,
    UNIT_PER_SECOND,
    UNIT_SHARE_PER_SECOND,
    UNIT_PER_SECOND_SQUARED,
} Unit;

typedef struct {
    Unit unit;
    float standard; // where a definition leaves it out
    float min, max;
} Quantity;

extern const char *const STAT_NAMES[STAT_COUNT];
extern const Quantity STAT_QUANTITIES[STAT_COUNT];

// From a file's units to those of the simulation, within the quantity's range.
float quantity_in_ticks(const Quantity *quantity, float value);

typedef enum {
    CHANGE_NONE,
    CHANGE_ADD,      // +2
    CHANGE_SHARE,    // +15%: the shares of all upgrades are summed, and then applied
    CHANGE_MULTIPLY, // x1.5
} ChangeType;

// What each stack of an upgrade does to a stat.
typedef struct {
    ChangeType type;
    float amount;
} StatChange;

// The trick that the stat tunes. TRICK_DASH for one that every ship has a use for.
Trick stat_trick(Stat stat);

bool stat_is_better_low(Stat stat);
bool stat_change_is_drawback(Stat stat, StatChange change);
