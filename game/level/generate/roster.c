#include "level/generate/roster.h"

#include <stddef.h>

#include "base/math/scalar.h"

// Kinds first appear in the campaign's order. No two of one job share a depth, and none has the
// depth of a boss.
static const RosterEntry CHASER = {"chaser", JOB_CROWD, 100, 1, 1, THEME_DOCK, false};
static const RosterEntry ROSTER[] = {
    {"swarmer", JOB_CROWD, 150, 1, 2, THEME_DOCK, false},
    {"splitter", JOB_CROWD, 35, 1, 3, THEME_CRYO, true},
    {"riveter", JOB_CROWD, 80, 1, 16, THEME_REACTOR, false},
    {"harrow", JOB_CROWD, 40, 1, 18, THEME_SLIPWAY, false},
    {"bouncer", JOB_CROWD, 30, 1, 21, THEME_GARDEN, false},
    {"bomb", JOB_LEADER, 10, 1, 2, THEME_SLIPWAY, false},
    {"charger", JOB_LEADER, 10, 1, 4, THEME_DOCK, false},
    {"shielder", JOB_LEADER, 15, 2, 6, THEME_FOUNDRY, true},
    {"welder", JOB_LEADER, 6, 1, 8, THEME_FOUNDRY, false},
    {"dozer", JOB_LEADER, 0, 1, 9, THEME_FOUNDRY, true},
    {"warden", JOB_LEADER, 0, 1, 12, THEME_CRYO, false},
    {"anchor", JOB_LEADER, 0, 1, 13, THEME_CRYO, true},
    {"lodestone", JOB_LEADER, 0, 1, 17, THEME_REACTOR, true},
    {"gunner", JOB_ESCORT, 20, 2, 1, THEME_DOCK, false},
    {"miner", JOB_ESCORT, 10, 1, 7, THEME_FOUNDRY, false},
    {"mortar", JOB_ESCORT, 10, 1, 9, THEME_SLIPWAY, false},
    {"sniper", JOB_ESCORT, 10, 1, 11, THEME_CRYO, false},
    {"pylon", JOB_ESCORT, 0, 2, 12, THEME_REACTOR, false},
    {"drone", JOB_ESCORT, 18, 2, 13, THEME_GARDEN, false},
    {"turret", JOB_POST, 0, 1, 1, THEME_DOCK, false},
    {"hive", JOB_POST, 0, 1, 8, THEME_GARDEN, true},
    {"sprinkler", JOB_POST, 0, 1, 16, THEME_REACTOR, false},
};

enum { HOME_WEIGHT = 3 };

// A weighted random pick of any but `taken`.
static const RosterEntry *pick(Rng *rng, int depth, StockTheme theme, EnemyJob job,
                               const RosterEntry *taken) {
    const RosterEntry *drawn = NULL;
    int total = 0;
    for (const RosterEntry *enemy = ROSTER; enemy < ROSTER + COUNT_OF(ROSTER); enemy++) {
        if (enemy->job != job || enemy->from_depth > depth || enemy == taken)
            continue;
        if (enemy->from_depth == depth)
            return enemy;
        const int weight = enemy->home == theme ? HOME_WEIGHT : 1;
        total += weight;
        if (rng_int(rng, 1, total) <= weight)
            drawn = enemy;
    }
    return drawn;
}

EnemyCast roster_cast(Rng *rng, int depth, StockTheme theme) {
    EnemyCast cast = {.chaser = &CHASER};
    for (EnemyJob job = 0; job < JOB_COUNT; job++)
        cast.by_job[job] = pick(rng, depth, theme, job, NULL);
    cast.second_escort = pick(rng, depth, theme, JOB_ESCORT, cast.by_job[JOB_ESCORT]);
    return cast;
}
