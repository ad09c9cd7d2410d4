// What a player has met and done, for the codex. It counts the game's own kinds, in whatever level
// or pack they appear, and never a kind that was changed or is a maker's own.
#pragma once

#include "content/changes.h"
#include "profile/career/career.h"

typedef enum {
    TALLY_MET,        // an enemy was seen, a weapon held, an upgrade offered, a combination made
    TALLY_KILLED,     // of an enemy; of a weapon, the kills other than slams while it was in hand
    TALLY_SLAMMED,    // those of an enemy's that were slam kills
    TALLY_KILLED_YOU, // ships that an enemy destroyed
    TALLY_PICKED,     // a weapon was picked up, an upgrade taken or a combination completed
    TALLY_FIRED,      // of a weapon
    TALLY_WON_WITH,   // runs won with an upgrade or a combination
    TALLY_READ,       // its page of the codex was looked at
    TALLY_COUNT
} Tally;

typedef enum {
    TOTAL_TICKS,
    TOTAL_LEVELS_WON,
    TOTAL_LEVELS_LOST,
    TOTAL_RUNS,
    TOTAL_RUNS_WON,
    TOTAL_KILLS,
    TOTAL_SLAM_KILLS,
    TOTAL_BOSSES,
    TOTAL_DASHES,
    TOTAL_PULSES,
    TOTAL_GRAZES,
    TOTAL_DAMAGE,
    TOTAL_SCRAP,
    TOTAL_SECRETS,
    TOTAL_COUNT
} Total;

extern const char *const TALLY_NAMES[TALLY_COUNT];
extern const char *const TOTAL_NAMES[TOTAL_COUNT];

// `sort` is SORT_ENEMY, SORT_WEAPON, SORT_UPGRADE or SORT_COMBINATION.
bool career_has_met(const Career *career, Sort sort, const char *name);
int career_tally(const Career *career, Sort sort, const char *name, Tally tally);

// Any amount above 0 also marks the kind as met. `kind.kind` may be NO_KIND.
void career_add_tally(Career *career, const Defs *defs, KindRef kind, Tally tally, int amount);
void career_meet(Career *career, const Defs *defs, KindRef kind);
void career_meet_deals(Career *career, const Defs *defs, const Counter *counter); // their upgrades

int career_total(const Career *career, Total total);
void career_add_total(Career *career, Total total, int amount);
