#include "balance/tally.h"

TallyFilter tally_filter(BalanceRow row, int level_index) {
    return (TallyFilter){
        .row = row, .level_index = level_index, .ship = ANY, .last_zone = INT32_MAX};
}

static bool passes(const TrialPlan *plan, const BotTrial *trial, TallyFilter filter) {
    if (trial->row != filter.row || (filter.ship != ANY && trial->ship != filter.ship))
        return false;
    if (trial->row == ROW_CAMPAIGN)
        return true;
    const TrialLevel *level = &plan->levels.items[trial->level_index];
    return (filter.level_index == ANY || trial->level_index == filter.level_index) &&
           level->zone >= filter.first_zone && level->zone <= filter.last_zone &&
           !(filter.ordinary && level->level->goal == GOAL_BOSS);
}

static void add(Tally *tally, const BotTrial *trial) {
    const bool won = trial->outcome == OUTCOME_WON;
    tally->runs++;
    tally->wins += won;
    tally->losses += trial->outcome == OUTCOME_LOST;
    tally->held_by_plating += trial->outcome == OUTCOME_UNFINISHED && trial->plated_left > 0;
    tally->won_ticks += won ? trial->ticks : 0;
    tally->won_score += won ? trial->score : 0;
    tally->damage += trial->damage;
    tally->lull += trial->lull;
    tally->chains += trial->fight.best_chain;
    tally->last_zone_damage += trial->last_zone_damage;
    tally->last_zone_hurt += trial->last_zone_damage > 0;
    tally->deaths += trial->deaths;
    fight_tally_add(&tally->fight, trial->fight);
    for (int count = 0; count <= MOST_IN_VIEW; count++)
        tally->crowding.ticks[count] += trial->crowding.ticks[count];
    tally->crowding.peak = max_int(tally->crowding.peak, trial->crowding.peak);
}

Tally tally_where(const TrialPlan *plan, const BotTrials *trials, TallyFilter filter) {
    Tally tally = {0};
    for (int i = 0; i < trials->count; i++)
        if (passes(plan, &trials->items[i], filter))
            add(&tally, &trials->items[i]);
    return tally;
}

Tally tally_row(const TrialPlan *plan, const BotTrials *trials, BalanceRow row, int level_index) {
    return tally_where(plan, trials, tally_filter(row, level_index));
}

Tally tally_ship(const TrialPlan *plan, const BotTrials *trials, int ship, int level_index) {
    TallyFilter filter = tally_filter(ship == plan->ship ? ROW_EXPERT : ROW_SHIPS, level_index);
    filter.ship = ship;
    return tally_where(plan, trials, filter);
}

Tally tally_zones(const TrialPlan *plan, const BotTrials *trials, BalanceRow row, int first,
                  int last) {
    TallyFilter filter = tally_filter(row, ANY);
    filter.first_zone = first;
    filter.last_zone = last;
    return tally_where(plan, trials, filter);
}

double tally_slam_share(const float dealt[DEALT_COUNT]) {
    const double all = (double)(dealt[DEALT_SLAM] + dealt[DEALT_SHOT] + dealt[DEALT_OTHER]);
    return all > 0 ? 100 * (double)dealt[DEALT_SLAM] / all : -1;
}

double tally_won(const Tally *tally) {
    return 100 * mean(tally->wins, tally->runs);
}

static double ticks_watched(const Tally *tally) {
    double ticks = 0;
    for (int count = 0; count <= MOST_IN_VIEW; count++)
        ticks += tally->crowding.ticks[count];
    return ticks;
}

double tally_empty_view(const Tally *tally) {
    return 100 * mean(tally->crowding.ticks[0], ticks_watched(tally));
}

int tally_median_in_view(const Tally *tally) {
    double left = ticks_watched(tally) / 2;
    int count = 0;
    for (; count < MOST_IN_VIEW && left > tally->crowding.ticks[count]; count++)
        left -= tally->crowding.ticks[count];
    return count;
}

double tally_seconds(const Tally *tally) {
    return mean(tally->won_ticks, tally->wins) / TICKS_PER_SECOND;
}

double tally_hits(const Tally *tally) {
    return mean(tally->damage, tally->runs);
}

int tally_best_ship(const TrialPlan *plan, const BotTrials *trials, int level_index,
                    bool by_score) {
    int best = NO_KIND;
    double highest = 0;
    for (int ship = 0; ship < plan->defs->ship_count; ship++) {
        const Tally tally = tally_ship(plan, trials, ship, level_index);
        const double worth = by_score ? mean(tally.won_score, tally.wins) : -tally_seconds(&tally);
        if (2 * tally.wins > tally.runs && (best == NO_KIND || worth > highest)) {
            best = ship;
            highest = worth;
        }
    }
    return best;
}
