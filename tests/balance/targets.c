#include "balance/targets.h"

#include <stdio.h>

#include "balance/tally.h"
#include "modes/kinds/descent.h"

// A cliff is a level with more than this many times the hits of each of the five before it, and at
// least this many more.
enum { CLIFF_FACTOR = 2, CLIFF_HITS = 3 };

enum { SECONDS_A_MINUTE = 60, CLAIM_SIZE = 96 };

typedef struct {
    const TrialPlan *plan;
    const BotTrials *trials;
    int missed;
} Verdict;

bool target_judge(const char *claim, double result, Bound bound, double target) {
    static const char *const SIGNS[] = {">=", "<=", ">"};
    const bool met = bound == AT_LEAST  ? result >= target
                     : bound == AT_MOST ? result <= target
                                        : result > target;
    printf("%-62s %6.1f  %2s %5.1f  %s\n", claim, result, SIGNS[bound], target,
           met ? "pass" : "FAIL");
    return met;
}

static void judge(Verdict *verdict, const char *claim, double result, Bound bound, double target) {
    verdict->missed += !target_judge(claim, result, bound, target);
}

void target_mention(const char *claim, double result) {
    printf("%-62s %6.1f\n", claim, result);
}

static void judge_wins(Verdict *verdict, const char *claim, Tally tally, Bound bound,
                       double target) {
    if (tally.runs > 0)
        judge(verdict, claim, tally_won(&tally), bound, target);
}

static void judge_every_level(Verdict *verdict, const char *claim, BalanceRow row,
                              bool most_seeds) {
    const TrialPlan *plan = verdict->plan;
    const int least_wins = most_seeds ? trials_seeds(plan, row) / 2 + 1 : 1;
    int passed = 0;
    for (int level_index = 0; level_index < plan->levels.count; level_index++)
        passed += tally_row(plan, verdict->trials, row, level_index).wins >= least_wins;
    if (plan->rows[row])
        judge(verdict, claim, passed, AT_LEAST, plan->levels.count);
}

static void judge_crowds(Verdict *verdict) {
    TallyFilter filter = tally_filter(ROW_EXPERT, ANY);
    filter.ordinary = true;
    const Tally sum = tally_where(verdict->plan, verdict->trials, filter);
    if (sum.runs == 0)
        return;
    judge(verdict, "enemies in view, ordinary levels: median", tally_median_in_view(&sum), AT_LEAST,
          8);
    if (verdict->plan->whole_campaign)
        judge(verdict, "enemies in view, ordinary levels: peak", sum.crowding.peak, AT_LEAST, 60);
    judge(verdict, "enemies in view, ordinary levels: % of the time with none",
          tally_empty_view(&sum), AT_MOST, 8);
}

static void judge_expert(Verdict *verdict) {
    const Tally sum = tally_row(verdict->plan, verdict->trials, ROW_EXPERT, ANY);
    const double share = tally_slam_share(sum.fight.dealt);
    const double boss_share = tally_slam_share(sum.fight.boss_dealt);
    if (share >= 0)
        judge(verdict, "expert: % of its damage that slams deal", share, AT_LEAST, 50);
    if (boss_share >= 0)
        judge(verdict, "expert: % of its damage to bosses that slams deal", boss_share, AT_LEAST,
              50);
    if (sum.runs > 0)
        target_mention("expert: best chain", sum.fight.best_chain);
    if (!verdict->plan->rows[ROW_SHIPS])
        judge_wins(verdict, "expert: % of runs won", sum, AT_LEAST, 90);
    judge_every_level(verdict, "expert: levels won on most seeds", ROW_EXPERT, true);
    judge_every_level(verdict, "expert, hard: levels won on some seed", ROW_HARD, false);
    judge_every_level(verdict, "four experts: levels won on most seeds", ROW_FOUR, true);
}

static int most_levels_best(const Verdict *verdict, bool by_score) {
    int levels[MAX_KINDS] = {0}, most = 0;
    for (int level_index = 0; level_index < verdict->plan->levels.count; level_index++) {
        const int ship = tally_best_ship(verdict->plan, verdict->trials, level_index, by_score);
        if (ship != NO_KIND)
            most = max_int(most, ++levels[ship]);
    }
    return most;
}

static void judge_ships(Verdict *verdict) {
    const TrialPlan *plan = verdict->plan;
    for (int ship = 0; ship < plan->defs->ship_count; ship++) {
        char claim[CLAIM_SIZE];
        snprintf(claim, sizeof claim, "expert, %s: %% of runs won", plan->defs->ships[ship].name);
        judge_wins(verdict, claim, tally_ship(plan, verdict->trials, ship, ANY), AT_LEAST, 90);
    }
    if (!plan->whole_campaign)
        return;
    judge(verdict, "ships: most levels in which one is the quickest",
          most_levels_best(verdict, false), AT_MOST, plan->levels.count - 1);
    judge(verdict, "ships: most levels in which one scores best", most_levels_best(verdict, true),
          AT_MOST, plan->levels.count - 1);
}

static double novice_hits(const Verdict *verdict, int level_index) {
    const Tally sum = tally_row(verdict->plan, verdict->trials, ROW_HITS, level_index);
    return tally_hits(&sum);
}

static void judge_cliffs(Verdict *verdict) {
    int cliffs = 0;
    for (int i = 1; i < verdict->plan->levels.count; i++) {
        double worst = 0;
        for (int earlier = max_int(i - LEVELS_PER_ZONE, 0); earlier < i; earlier++)
            worst = fmax(worst, novice_hits(verdict, earlier));
        const double hits = novice_hits(verdict, i);
        if (hits <= CLIFF_FACTOR * worst || hits < worst + CLIFF_HITS)
            continue;
        cliffs++;
        printf("  a cliff: %.1f hits in %s, after at most %.1f\n", hits,
               verdict->plan->levels.items[i].name, worst);
    }
    judge(verdict, "novice, normal: cliffs", cliffs, AT_MOST, 0);
}

static void judge_rising_hits(Verdict *verdict) {
    double last = 0;
    for (int zone = 1;; zone++) {
        const Tally sum = tally_zones(verdict->plan, verdict->trials, ROW_HITS, zone, zone);
        if (sum.runs == 0)
            return;
        char claim[CLAIM_SIZE];
        snprintf(claim, sizeof claim, "novice, normal: mean hits in a level of zone %d", zone);
        judge(verdict, claim, tally_hits(&sum), ABOVE, last);
        last = tally_hits(&sum);
    }
}

static void judge_shooter(Verdict *verdict) {
    const TrialPlan *plan = verdict->plan;
    int levels = 0, won = 0;
    for (int i = 0; plan->rows[ROW_SHOOTER] && i < plan->levels.count; i++) {
        const Tally sum = tally_row(plan, verdict->trials, ROW_SHOOTER, i);
        const bool counts = plan->levels.items[i].zone >= 2;
        levels += counts;
        won += counts && 2 * sum.wins >= sum.runs;
    }
    if (levels > 0)
        judge(verdict, "shooter: levels from zone two on won on half of the seeds", won, AT_MOST,
              levels / 2.0);
    const Tally sum = tally_zones(plan, verdict->trials, ROW_SHOOTER, 2, INT32_MAX);
    if (sum.runs == 0)
        return;
    judge_wins(verdict, "shooter: % of runs won from zone two on", sum, AT_MOST, 50);
    target_mention("shooter: % of those runs lost", 100 * mean(sum.losses, sum.runs));
    target_mention("shooter: % of those runs given up with plated enemies left",
                   100 * mean(sum.held_by_plating, sum.runs));
}

static void judge_others(Verdict *verdict) {
    const TrialPlan *plan = verdict->plan;
    const BotTrials *trials = verdict->trials;
    judge_wins(verdict, "novice, easy: % of runs won in zone one",
               tally_zones(plan, trials, ROW_NOVICE, 1, 1), AT_LEAST, 90);
    judge_wins(verdict, "novice, easy: % of runs won", tally_row(plan, trials, ROW_NOVICE, ANY),
               AT_LEAST, 80);
    const Tally novice = tally_row(plan, trials, ROW_NOVICE, ANY);
    if (tally_slam_share(novice.fight.dealt) >= 0)
        target_mention("novice, easy: % of its damage that slams deal",
                       tally_slam_share(novice.fight.dealt));
    if (plan->rows[ROW_HITS] && plan->whole_campaign) {
        judge_rising_hits(verdict);
        judge_cliffs(verdict);
    }
    judge_wins(verdict, "reckless: % of runs won from zone three on",
               tally_zones(plan, trials, ROW_RECKLESS, 3, INT32_MAX), AT_MOST, 30);
}

static void judge_campaign(Verdict *verdict) {
    const Tally sum = tally_row(verdict->plan, verdict->trials, ROW_CAMPAIGN, ANY);
    if (sum.runs == 0)
        return;
    judge_wins(verdict, "expert, campaign: % of runs finished", sum, AT_LEAST, 100);
    judge(verdict, "expert, campaign: mean minutes", tally_seconds(&sum) / SECONDS_A_MINUTE,
          AT_LEAST, 40);
    judge(verdict, "expert, campaign: % of runs hurt in the last zone",
          100 * mean(sum.last_zone_hurt, sum.runs), AT_LEAST, 80);
    target_mention("expert, campaign: mean damage in the last zone",
                   mean(sum.last_zone_damage, sum.runs));
    target_mention("expert, campaign: mean deaths", mean(sum.deaths, sum.runs));
}

bool targets_judge(const TrialPlan *plan, const BotTrials *trials) {
    Verdict verdict = {plan, trials, 0};
    printf("\n%-62s %6s  %8s\n", "", "result", "target");
    judge_crowds(&verdict);
    judge_expert(&verdict);
    if (plan->rows[ROW_SHIPS])
        judge_ships(&verdict);
    judge_shooter(&verdict);
    judge_others(&verdict);
    judge_campaign(&verdict);
    return verdict.missed == 0;
}
