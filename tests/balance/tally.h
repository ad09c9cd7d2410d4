// Sums over some of the trials.
#pragma once

#include "balance/trials.h"

enum { ANY = -1 };

// Which trials count. Start from tally_filter.
typedef struct {
    BalanceRow row;
    int level_index, ship; // or ANY
    int first_zone, last_zone;
    bool ordinary; // only the levels whose goal is not a boss
} TallyFilter;

typedef struct {
    int runs, wins, losses;
    int held_by_plating; // runs that were given up with plated enemies left
    double won_ticks, won_score;
    int damage, lull, chains; // the last is the sum of each run's best
    int last_zone_hurt;       // runs
    int last_zone_damage, deaths;
    FightTally fight;
    Crowding crowding;
} Tally;

TallyFilter tally_filter(BalanceRow row, int level_index);
Tally tally_where(const TrialPlan *plan, const BotTrials *trials, TallyFilter filter);

// Of one level, or of ANY.
Tally tally_row(const TrialPlan *plan, const BotTrials *trials, BalanceRow row, int level_index);
Tally tally_ship(const TrialPlan *plan, const BotTrials *trials, int ship, int level_index);
Tally tally_zones(const TrialPlan *plan, const BotTrials *trials, BalanceRow row, int first,
                  int last);

static inline double mean(double sum, double count) {
    return count > 0 ? sum / count : 0;
}

// These three are percentages. The first is negative when nothing was dealt.
double tally_slam_share(const float dealt[DEALT_COUNT]);
double tally_won(const Tally *tally);
double tally_empty_view(const Tally *tally);

int tally_median_in_view(const Tally *tally);
double tally_seconds(const Tally *tally); // the mean of the runs that were won
double tally_hits(const Tally *tally);    // the mean

// The ship with the least mean time or the highest mean score in a level, of those that win it on
// most seeds. NO_KIND when none does.
int tally_best_ship(const TrialPlan *plan, const BotTrials *trials, int level_index, bool by_score);
