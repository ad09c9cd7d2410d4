#include "balance/report.h"

#include <stdio.h>

#include "balance/tally.h"

enum { MAX_FAILURES_SHOWN = 30 };

// Prints the rest of a line, for one level or for ANY.
typedef void PrintLine(const TrialPlan *plan, const BotTrials *trials, int level_index);

static void print_lines(const TrialPlan *plan, const BotTrials *trials, PrintLine *print) {
    for (int i = 0; i < plan->levels.count + (plan->levels.count > 1); i++) {
        const bool all = i == plan->levels.count;
        printf("%-26.26s", all ? "all" : plan->levels.items[i].name);
        print(plan, trials, all ? ANY : i);
        putchar('\n');
    }
}

static void print_runs(const Tally *tally) {
    printf(" | %3.0f%% %4.0f %4.1f", tally_won(tally), tally_seconds(tally), tally_hits(tally));
}

static void print_share(const float dealt[DEALT_COUNT]) {
    const double share = tally_slam_share(dealt);
    if (share < 0)
        printf(" %4s", "-");
    else
        printf(" %3.0f%%", share);
}

static void print_fight(const TrialPlan *plan, const BotTrials *trials, int level_index) {
    const Tally sum = tally_row(plan, trials, ROW_EXPERT, level_index);
    print_runs(&sum);
    printf(" %4.0f | %6d %4d %3.0f%% |", mean(sum.lull, sum.runs) / TICKS_PER_SECOND,
           tally_median_in_view(&sum), sum.crowding.peak, tally_empty_view(&sum));
    print_share(sum.fight.dealt);
    print_share(sum.fight.boss_dealt);
    printf(" | %4.0f %4d", mean(sum.chains, sum.runs), sum.fight.best_chain);
}

static void report_fight(const TrialPlan *plan, const BotTrials *trials) {
    printf("The lull is the longest time for which no enemy was hurt, in seconds.\n\n"
           "%-26s | %-19s | %-16s | %-9s | best chain\n"
           "%-26s |  won time hits lull | median peak none |  all boss | mean most\n",
           "", "expert, normal", "enemies in view", "slams", "level");
    print_lines(plan, trials, print_fight);
}

static void print_players(const TrialPlan *plan, const BotTrials *trials, int level_index) {
    for (BalanceRow row = ROW_SHOOTER; row < ROW_SHIPS; row++) {
        const Tally sum = tally_row(plan, trials, row, level_index);
        if (plan->rows[row])
            print_runs(&sum);
    }
}

static void report_players(const TrialPlan *plan, const BotTrials *trials) {
    static const char *const TITLES[ROW_SHIPS] = {
        [ROW_SHOOTER] = "shooter",   [ROW_NOVICE] = "novice, easy", [ROW_HITS] = "novice, normal",
        [ROW_HARD] = "expert, hard", [ROW_RECKLESS] = "reckless",   [ROW_FOUR] = "four experts"};
    int columns = 0;
    for (BalanceRow row = ROW_SHOOTER; row < ROW_SHIPS; row++)
        columns += plan->rows[row];
    if (columns == 0)
        return;
    printf("\n%-26s", "");
    for (BalanceRow row = ROW_SHOOTER; row < ROW_SHIPS; row++)
        if (plan->rows[row])
            printf(" | %-14s", TITLES[row]);
    printf("\n%-26s", "level");
    for (int i = 0; i < columns; i++)
        printf(" |  won time hits");
    putchar('\n');
    print_lines(plan, trials, print_players);
}

static const char *ship_name(const TrialPlan *plan, int ship) {
    return ship == NO_KIND ? "-" : plan->defs->ships[ship].name;
}

static void print_ships(const TrialPlan *plan, const BotTrials *trials, int level_index) {
    for (int ship = 0; ship < plan->defs->ship_count; ship++) {
        const Tally sum = tally_ship(plan, trials, ship, level_index);
        print_runs(&sum);
        print_share(sum.fight.dealt);
    }
    printf(" | %-8s %s", ship_name(plan, tally_best_ship(plan, trials, level_index, false)),
           ship_name(plan, tally_best_ship(plan, trials, level_index, true)));
}

static void report_ships(const TrialPlan *plan, const BotTrials *trials) {
    printf("\n%-26s", "");
    for (int ship = 0; ship < plan->defs->ship_count; ship++)
        printf(" | %-19s", ship_name(plan, ship));
    printf(" | best by\n%-26s", "level");
    for (int ship = 0; ship < plan->defs->ship_count; ship++)
        printf(" |  won time hits slam");
    printf(" | time     score\n");
    print_lines(plan, trials, print_ships);
}

void report_levels(const TrialPlan *plan, const BotTrials *trials) {
    printf("%d seeds. Runs won, mean seconds of those, and mean damage taken.\n", plan->seeds);
    if (plan->rows[ROW_EXPERT])
        report_fight(plan, trials);
    report_players(plan, trials);
    if (plan->rows[ROW_SHIPS])
        report_ships(plan, trials);
}

static bool is_surprise(const BotTrial *trial) {
    const RowSetup *row = &ROW_SETUPS[trial->row];
    if (trial->outcome == OUTCOME_WON || row->skill == SKILL_SHOOTER ||
        row->skill == SKILL_RECKLESS)
        return false;
    const bool beaten = trial->loss == LOSS_DESTROYED || trial->loss == LOSS_CORE;
    return !beaten || (row->skill == SKILL_EXPERT && row->difficulty == DIFFICULTY_NORMAL);
}

void report_failures(const TrialPlan *plan, const BotTrials *trials) {
    static const char *const LOSSES[LOSS_COUNT] = {"unfinished", "destroyed", "core lost",
                                                   "goal impossible", "failed"};
    int shown = 0;
    for (int i = 0; i < trials->count && (plan->all_losses || shown < MAX_FAILURES_SHOWN); i++) {
        const BotTrial *trial = &trials->items[i];
        const RowSetup *row = &ROW_SETUPS[trial->row];
        if (plan->all_losses ? trial->outcome == OUTCOME_WON : !is_surprise(trial))
            continue;
        printf(
            "%s%s after %d ticks: %s --skill %s --difficulty %s --players %d --ship %s --seed %d\n",
            shown++ == 0 ? "\n" : "", LOSSES[trial->loss], trial->ticks,
            trial->row == ROW_CAMPAIGN ? "--campaign" : plan->levels.items[trial->level_index].name,
            SKILL_NAMES[row->skill], DIFFICULTY_NAMES[row->difficulty], row->players,
            ship_name(plan, trial->ship), trial->seed);
        printf("  %s (plated enemies left: %d)\n", trial->why, trial->plated_left);
    }
}
