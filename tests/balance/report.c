#include "balance/report.h"

#include <stdio.h>

enum { ANY = -1, MAX_FAILURES_SHOWN = 30, SECONDS_A_MINUTE = 60 };

typedef struct {
    int runs, wins, losses;
    int won_ticks, damage, slams, lull;
    int last_zone_hurt; // runs
    int last_zone_damage, deaths;
} Tally;

// Of one course or ANY, in these zones.
static Tally tally_zones(const Programme *programme, const Trials *trials, Row row, int course,
                         int first_zone, int last_zone) {
    Tally tally = {0};
    for (int i = 0; i < trials->count; i++) {
        const Trial *trial = &trials->items[i];
        if (trial->row != row || (course != ANY && trial->course != course))
            continue;
        const int zone = row == ROW_CAMPAIGN ? 0 : programme->courses.items[trial->course].zone;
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

static Tally tally(const Programme *programme, const Trials *trials, Row row, int course) {
    return tally_zones(programme, trials, row, course, 0, INT32_MAX);
}

static double mean(int sum, int count) {
    return count > 0 ? (double)sum / count : 0;
}

static void print_course(const Programme *programme, const Trials *trials, int course) {
    printf("%-26s", course == ANY ? "all" : programme->courses.items[course].name);
    for (Row row = 0; row < ROW_CAMPAIGN; row++) {
        const Tally sum = tally(programme, trials, row, course);
        if (programme->rows[row])
            printf(" | %3.0f%% %4.0f %4.1f", 100 * mean(sum.wins, sum.runs),
                   mean(sum.won_ticks, sum.wins) / TICKS_PER_SECOND, mean(sum.damage, sum.runs));
        if (programme->rows[row] && row == ROW_EXPERT)
            printf(" %5.0f %4.0f", mean(sum.slams, sum.runs),
                   mean(sum.lull, sum.runs) / TICKS_PER_SECOND);
    }
    putchar('\n');
}

void report_levels(const Programme *programme, const Trials *trials) {
    printf("%d seeds. Runs won, mean seconds of those, and mean damage taken.\n"
           "The lull is the longest time for which no enemy was hurt, in seconds.\n\n%-26s",
           programme->seeds, "");
    for (Row row = 0; row < ROW_CAMPAIGN; row++)
        if (programme->rows[row])
            printf(" | %-*s", row == ROW_EXPERT ? 25 : 14, ROW_SETUPS[row].name);
    printf("\n%-26s", "level");
    for (Row row = 0; row < ROW_CAMPAIGN; row++)
        if (programme->rows[row])
            printf(" |  won time  dmg%s", row == ROW_EXPERT ? " slams lull" : "");
    putchar('\n');
    for (int course = 0; course < programme->courses.count; course++)
        print_course(programme, trials, course);
    if (programme->courses.count > 1)
        print_course(programme, trials, ANY);
}

void report_failures(const Programme *programme, const Trials *trials) {
    static const char *const LOSSES[LOSS_COUNT] = {"unfinished", "destroyed", "core lost",
                                                   "goal impossible"};
    int shown = 0;
    for (int i = 0; i < trials->count && shown < MAX_FAILURES_SHOWN; i++) {
        const Trial *trial = &trials->items[i];
        const RowSetup *row = &ROW_SETUPS[trial->row];
        const bool expected =
            trial->loss == LOSS_DESTROYED && trial->row != ROW_EXPERT && trial->row != ROW_CAMPAIGN;
        if (trial->outcome == OUTCOME_WON || expected ||
            (trial->loss == LOSS_CORE && row->skill != SKILL_EXPERT))
            continue;
        printf("%s%s after %d ticks: %s --skill %s --difficulty %s --players %d --seed %d\n",
               shown++ == 0 ? "\n" : "", LOSSES[trial->loss], trial->ticks,
               trial->row == ROW_CAMPAIGN ? "--campaign"
                                          : programme->courses.items[trial->course].name,
               SKILL_NAMES[row->skill], DIFFICULTY_NAMES[row->difficulty], row->players,
               trial->seed);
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

static bool judge_every_level(const char *claim, const Programme *programme, const Trials *trials,
                              Row row, int least_wins) {
    int passed = 0;
    for (int course = 0; course < programme->courses.count; course++)
        passed += tally(programme, trials, row, course).wins >= least_wins;
    return !programme->rows[row] || judge(claim, passed, programme->courses.count, 100);
}

static bool judge_campaign(const Programme *programme, const Trials *trials) {
    enum { LEAST_MINUTES = 20 };
    const Tally runs = tally(programme, trials, ROW_CAMPAIGN, ANY);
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

bool report_targets(const Programme *programme, const Trials *trials) {
    const Tally expert = tally(programme, trials, ROW_EXPERT, ANY);
    const Tally novice = tally(programme, trials, ROW_NOVICE, ANY);
    const Tally novice_early = tally_zones(programme, trials, ROW_NOVICE, ANY, 1, 1);
    const Tally reckless_late = tally_zones(programme, trials, ROW_RECKLESS, ANY, 3, 4);
    const int most = programme->seeds / 2 + 1;
    printf("\n%-52s %18s %6s\n", "", "result", "target");
    bool met = judge("expert, normal: runs won", expert.wins, expert.runs, 90);
    met &= judge_every_level("expert, normal: levels won on most seeds", programme, trials,
                             ROW_EXPERT, most);
    met &=
        judge_every_level("expert, hard: levels won on some seed", programme, trials, ROW_HARD, 1);
    met &= judge_every_level("expert, four players: levels won on most seeds", programme, trials,
                             ROW_FOUR, most);
    met &= judge_campaign(programme, trials);
    met &= judge("novice, easy: runs won in zone one", novice_early.wins, novice_early.runs, 90);
    met &= judge("novice, easy: runs won", novice.wins, novice.runs, 60);
    met &= judge("reckless, normal: runs lost in zones three and four", reckless_late.losses,
                 reckless_late.runs, 70);
    return met;
}
