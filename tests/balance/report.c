#include "balance/report.h"

#include <stdio.h>

enum { ANY = -1, MAX_FAILURES_SHOWN = 30, SECONDS_A_MINUTE = 60 };

typedef struct {
    int runs, wins, losses;
    int won_ticks, damage, slams, lull;
    int last_zone_hurt; // runs
    int last_zone_damage, deaths;
} Tally;

// Sums the trials of one level, or of ANY, in these zones.
static Tally tally_zones(const TrialPlan *plan, const BotTrials *trials, BalanceRow row,
                         int level_index, int first_zone, int last_zone) {
    Tally tally = {0};
    for (int i = 0; i < trials->count; i++) {
        const BotTrial *trial = &trials->items[i];
        if (trial->row != row || (level_index != ANY && trial->level_index != level_index))
            continue;
        const int zone = row == ROW_CAMPAIGN ? 0 : plan->levels.items[trial->level_index].zone;
        if (zone < first_zone || zone > last_zone)
            continue;
        tally.runs++;
        tally.wins += trial->outcome == OUTCOME_WON;
        tally.losses += trial->outcome == OUTCOME_LOST;
        tally.won_ticks += trial->outcome == OUTCOME_WON ? trial->ticks : 0;
        tally.damage += trial->damage;
        tally.slams += trial->slams;
        tally.lull += trial->lull;
        tally.last_zone_damage += trial->last_zone_damage;
        tally.deaths += trial->deaths;
        tally.last_zone_hurt += trial->last_zone_damage > 0;
    }
    return tally;
}

static Tally tally(const TrialPlan *plan, const BotTrials *trials, BalanceRow row,
                   int level_index) {
    return tally_zones(plan, trials, row, level_index, 0, INT32_MAX);
}

static double mean(int sum, int count) {
    return count > 0 ? (double)sum / count : 0;
}

static void print_level(const TrialPlan *plan, const BotTrials *trials, int level_index) {
    printf("%-26s", level_index == ANY ? "all" : plan->levels.items[level_index].name);
    for (BalanceRow row = 0; row < ROW_CAMPAIGN; row++) {
        const Tally sum = tally(plan, trials, row, level_index);
        if (plan->rows[row])
            printf(" | %3.0f%% %4.0f %4.1f", 100 * mean(sum.wins, sum.runs),
                   mean(sum.won_ticks, sum.wins) / TICKS_PER_SECOND, mean(sum.damage, sum.runs));
        if (plan->rows[row] && row == ROW_EXPERT)
            printf(" %5.0f %4.0f", mean(sum.slams, sum.runs),
                   mean(sum.lull, sum.runs) / TICKS_PER_SECOND);
    }
    putchar('\n');
}

void report_levels(const TrialPlan *plan, const BotTrials *trials) {
    printf("%d seeds. Runs won, mean seconds of those, and mean damage taken.\n"
           "The lull is the longest time for which no enemy was hurt, in seconds.\n\n%-26s",
           plan->seeds, "");
    for (BalanceRow row = 0; row < ROW_CAMPAIGN; row++)
        if (plan->rows[row])
            printf(" | %-*s", row == ROW_EXPERT ? 25 : 14, ROW_SETUPS[row].name);
    printf("\n%-26s", "level");
    for (BalanceRow row = 0; row < ROW_CAMPAIGN; row++)
        if (plan->rows[row])
            printf(" |  won time  dmg%s", row == ROW_EXPERT ? " slams lull" : "");
    putchar('\n');
    for (int level_index = 0; level_index < plan->levels.count; level_index++)
        print_level(plan, trials, level_index);
    if (plan->levels.count > 1)
        print_level(plan, trials, ANY);
}

void report_failures(const TrialPlan *plan, const BotTrials *trials) {
    static const char *const LOSSES[LOSS_COUNT] = {"unfinished", "destroyed", "core lost",
                                                   "goal impossible", "failed"};
    int shown = 0;
    for (int i = 0; i < trials->count && shown < MAX_FAILURES_SHOWN; i++) {
        const BotTrial *trial = &trials->items[i];
        const RowSetup *row = &ROW_SETUPS[trial->row];
        const bool expected =
            trial->loss == LOSS_DESTROYED && trial->row != ROW_EXPERT && trial->row != ROW_CAMPAIGN;
        if (trial->outcome == OUTCOME_WON || expected ||
            (trial->loss == LOSS_CORE && row->skill != SKILL_EXPERT))
            continue;
        printf(
            "%s%s after %d ticks: %s --skill %s --difficulty %s --players %d --seed %d\n",
            shown++ == 0 ? "\n" : "", LOSSES[trial->loss], trial->ticks,
            trial->row == ROW_CAMPAIGN ? "--campaign" : plan->levels.items[trial->level_index].name,
            SKILL_NAMES[row->skill], DIFFICULTY_NAMES[row->difficulty], row->players, trial->seed);
    }
}

// `count` of `total` against a target in percent.
static bool judge(const char *claim, int count, int total, int target) {
    const bool met = 100 * count >= target * total;
    if (total > 0)
        printf("%-52s %4d of %-4d %4.0f%%  %4d%%  %s\n", claim, count, total,
               100 * mean(count, total), target, met ? "met" : "MISSED");
    return met;
}

static bool judge_every_level(const char *claim, const TrialPlan *plan, const BotTrials *trials,
                              BalanceRow row, int least_wins) {
    int passed = 0;
    for (int level_index = 0; level_index < plan->levels.count; level_index++)
        passed += tally(plan, trials, row, level_index).wins >= least_wins;
    return !plan->rows[row] || judge(claim, passed, plan->levels.count, 100);
}

static bool judge_campaign(const TrialPlan *plan, const BotTrials *trials) {
    enum { LEAST_MINUTES = 20 };
    const Tally runs = tally(plan, trials, ROW_CAMPAIGN, ANY);
    if (runs.runs == 0)
        return true;
    bool met = judge("expert, campaign: finishes", runs.wins, runs.runs, 100);
    met &= judge("expert, campaign: is hurt in the last zone", runs.last_zone_hurt, runs.runs, 80);
    const double minutes = mean(runs.won_ticks, runs.wins) / (TICKS_PER_SECOND * SECONDS_A_MINUTE);
    printf("%-52s %18.1f  %5d  %s\n", "expert, campaign: mean minutes", minutes, LEAST_MINUTES,
           minutes >= LEAST_MINUTES ? "met" : "MISSED");
    printf("%-52s %18.1f\n", "expert, campaign: mean damage in the last zone",
           mean(runs.last_zone_damage, runs.runs));
    printf("%-52s %18.1f\n", "expert, campaign: mean deaths", mean(runs.deaths, runs.runs));
    return met && minutes >= LEAST_MINUTES;
}

bool report_targets(const TrialPlan *plan, const BotTrials *trials) {
    const Tally expert = tally(plan, trials, ROW_EXPERT, ANY);
    const Tally novice = tally(plan, trials, ROW_NOVICE, ANY);
    const Tally novice_early = tally_zones(plan, trials, ROW_NOVICE, ANY, 1, 1);
    const Tally reckless_late = tally_zones(plan, trials, ROW_RECKLESS, ANY, 3, 4);
    const int most = plan->seeds / 2 + 1;
    printf("\n%-52s %18s %6s\n", "", "result", "target");
    bool met = judge("expert, normal: runs won", expert.wins, expert.runs, 90);
    met &= judge_every_level("expert, normal: levels won on most seeds", plan, trials, ROW_EXPERT,
                             most);
    met &= judge_every_level("expert, hard: levels won on some seed", plan, trials, ROW_HARD, 1);
    met &= judge_every_level("expert, four players: levels won on most seeds", plan, trials,
                             ROW_FOUR, most);
    met &= judge_campaign(plan, trials);
    met &= judge("novice, easy: runs won in zone one", novice_early.wins, novice_early.runs, 90);
    met &= judge("novice, easy: runs won", novice.wins, novice.runs, 60);
    met &= judge("reckless, normal: runs lost in zones three and four", reckless_late.losses,
                 reckless_late.runs, 70);
    return met;
}
