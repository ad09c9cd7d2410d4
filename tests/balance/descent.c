#include "balance/descent.h"

#include <stdio.h>

#include "balance/targets.h"
#include "balance/workers.h"
#include "modes/descent/route.h"
#include "modes/descent/terms.h"

enum { RUNS_PER_SEED = 2, TICKS_A_MINUTE = 60 * TICKS_PER_SECOND };

// The trials of one row.
typedef struct {
    DescentTrial *items;
    int count;
} Runs;

static int count_wins(Runs runs) {
    int wins = 0;
    for (int i = 0; i < runs.count; i++)
        wins += runs.items[i].won;
    return wins;
}

static double minutes_of(const DescentTrial *trial) {
    int ticks = 0;
    for (int stage = 0; stage < DESCENT_LENGTH; stage++)
        ticks += trial->depths[stage].ticks;
    return (double)ticks / TICKS_A_MINUTE;
}

static void print_depth(Runs runs, int depth) {
    DepthResult sum = {0};
    int flown = 0, lost = 0;
    for (const DescentTrial *trial = runs.items; trial < runs.items + runs.count; trial++) {
        const DepthResult *result = &trial->depths[depth - 1];
        flown += trial->depth >= depth;
        lost += trial->depth == depth && !trial->won;
        sum = (DepthResult){sum.ticks + result->ticks, sum.damage + result->damage,
                            sum.scrap + result->scrap, sum.purse + result->purse,
                            sum.hull + result->hull,   sum.dents + result->dents};
    }
    const double count = flown;
    if (flown > 0)
        printf("%5d %6d %5d %8.0f %7.1f %5.1f %6.1f %6.0f %6.0f\n", depth, flown, lost,
               sum.ticks / count / TICKS_PER_SECOND, sum.damage / count, sum.hull / count,
               sum.dents / count, sum.scrap / count, sum.purse / count);
}

static void print_ways(Runs runs) {
    printf("a run's stops:");
    for (Stop stop = 0; stop < STOP_BOSS; stop++) {
        int visits = 0;
        for (int i = 0; i < runs.count; i++)
            visits += runs.items[i].visits[stop];
        printf(" %s %.1f", STOP_NAMES[stop], (double)visits / runs.count);
    }
    int earned = 0, spent = 0;
    for (int i = 0; i < runs.count; i++) {
        earned += runs.items[i].earned;
        spent += runs.items[i].spent;
    }
    printf("; scrap earned %d, spent %d\n", earned / runs.count, spent / runs.count);
}

static void print_row(const TrialPlan *plan, DescentRow row, Runs runs) {
    printf("\nRow %s: %d of %d won\n", DESCENT_ROW_NAMES[row], count_wins(runs), runs.count);
    if (row != DESCENT_DAILY) {
        puts("depth  flown  lost  seconds  damage  hull  dents  scrap  purse");
        for (int depth = 1; depth <= DESCENT_LENGTH; depth++)
            print_depth(runs, depth);
        print_ways(runs);
    }
    for (const DescentTrial *trial = runs.items; trial < runs.items + runs.count; trial++) {
        if (row == DESCENT_DAILY)
            printf("%-20s %s at depth %d after %.0f minutes\n", trial->rule,
                   trial->won ? "won" : "lost", trial->depth, minutes_of(trial));
        if (trial->stalled || (plan->all_losses && (!trial->won || trial->depth > DESCENT_LENGTH)))
            printf("run %d, depth %d, %s: %s\n", trial->number, trial->depth, trial->level,
                   trial->why);
    }
}

// In percent of the smaller ship's distinct upgrades.
static double shared_upgrades(const DescentTrial *a, const DescentTrial *b) {
    int both = 0, of_a = 0, of_b = 0;
    for (int i = 0; i < MAX_UPGRADES; i++) {
        both += a->upgrades[i] && b->upgrades[i];
        of_a += a->upgrades[i];
        of_b += b->upgrades[i];
    }
    return 100.0 * both / max_int(min_int(of_a, of_b), 1);
}

// Runs that ended early have few upgrades to share, so only wins count.
static int judge_wins(Runs runs) {
    const int wins = count_wins(runs);
    double minutes = 0, shared = 0, upgrades = 0, beyond = 0;
    for (const DescentTrial *trial = runs.items; trial < runs.items + runs.count; trial++) {
        if (!trial->won)
            continue;
        minutes += minutes_of(trial) / wins;
        beyond += (double)(trial->depth - DESCENT_LENGTH) / wins;
        for (int i = 0; i < MAX_UPGRADES; i++)
            upgrades += (double)trial->upgrades[i] / wins;
        for (const DescentTrial *other = runs.items; other < trial; other++)
            shared += other->won ? shared_upgrades(trial, other) * 2 / (wins * (wins - 1)) : 0;
    }
    target_mention("descent: distinct upgrades at the ending", upgrades);
    int missed = !target_judge("descent: minutes to the ending", minutes, AT_LEAST, 25);
    missed += !target_judge("descent: minutes to the ending", minutes, AT_MOST, 35);
    missed += !target_judge("descent: upgrades that two wins share, %", shared, AT_MOST, 100.0 / 3);
    return missed + !target_judge("descent: levels flown past the ending", beyond, AT_MOST, 10);
}

static int judge_row(DescentRow row, Runs runs) {
    const double won = 100.0 * count_wins(runs) / runs.count;
    int missed = 0, past_first_zone = 0;
    for (int i = 0; i < runs.count; i++)
        past_first_zone += runs.items[i].depth > LEVELS_PER_ZONE;
    if (row == DESCENT_EXPERT) {
        missed += !target_judge("descent: the expert wins on normal, %", won, AT_LEAST, 50);
        missed += !target_judge("descent: the expert wins on normal, %", won, AT_MOST, 90);
        missed += judge_wins(runs);
    } else if (row == DESCENT_TERMS) {
        missed +=
            !target_judge("descent: the expert wins on the hardest terms, %", won, AT_MOST, 10);
    } else if (row == DESCENT_NOVICE) {
        missed += !target_judge("descent: the novice passes the first zone on easy, %",
                                100.0 * past_first_zone / runs.count, AT_LEAST, 70);
        target_mention("descent: the novice wins on easy, %", won);
    } else {
        target_mention("daily: the expert wins, with each rule once, %", won);
    }
    return missed;
}

bool descent_report(const TrialPlan *plan) {
    int missed = 0;
    for (DescentRow row = 0; row < DESCENT_ROW_COUNT; row++) {
        if (!(plan->descent_rows & (1u << row)))
            continue;
        Runs runs = {.count =
                         row == DESCENT_DAILY ? DAILY_RULE_COUNT : RUNS_PER_SEED * plan->seeds};
        runs.items = NEW_ARRAY(DescentTrial, runs.count);
        for (int i = 0; i < runs.count; i++)
            runs.items[i] = (DescentTrial){.row = row, .number = i + 1};
        fflush(stdout);
        const Jobs jobs = {runs.items, sizeof *runs.items, runs.count, descent_trial_play, plan};
        if (workers_run(&jobs, plan->workers)) {
            print_row(plan, row, runs);
            missed += judge_row(row, runs);
        } else {
            missed++;
        }
        free(runs.items);
    }
    return missed == 0;
}
