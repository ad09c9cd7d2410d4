#include "level/generate/roster.h"

#include <stddef.h>

#include "base/math/scalar.h"

// No two of one job first appear at the same depth, and none at the depth of a boss. There is no
// anchor: overlapping waves bury it in a mass that can be neither shoved nor shot through.
static const RosterEntry CHASER = {"chaser", JOB_CROWD, 100, 1, 1, THEME_DOCK, false};
static const RosterEntry TURRET = {"turret", JOB_POST, 0, 1, 1, THEME_DOCK, false};
static const RosterEntry RANK = {"riveter", JOB_ESCORT, 40, 1, 9, THEME_REACTOR, false};
static const RosterEntry THORN = {"harrow", JOB_LEADER, 15, 2, 12, THEME_SLIPWAY, false};
static const RosterEntry ROSTER[] = {
    {"swarmer", JOB_CROWD, 150, 1, 2, THEME_DOCK, false},
    {"splitter", JOB_CROWD, 35, 1, 3, THEME_CRYO, false},
    {"riveter", JOB_CROWD, 80, 1, 7, THEME_REACTOR, false},
    {"harrow", JOB_CROWD, 40, 1, 11, THEME_SLIPWAY, false},
    {"bouncer", JOB_CROWD, 30, 1, 14, THEME_GARDEN, false},
    {"bomb", JOB_LEADER, 10, 1, 2, THEME_SLIPWAY, false},
    {"charger", JOB_LEADER, 10, 1, 4, THEME_DOCK, false},
    {"shielder", JOB_LEADER, 15, 2, 6, THEME_FOUNDRY, false},
    {"welder", JOB_LEADER, 6, 1, 8, THEME_FOUNDRY, false},
    {"dozer", JOB_LEADER, 0, 1, 9, THEME_FOUNDRY, true},
    {"warden", JOB_LEADER, 0, 1, 12, THEME_CRYO, true},
    {"lodestone", JOB_LEADER, 0, 1, 13, THEME_REACTOR, true},
    {"gunner", JOB_ESCORT, 20, 2, 1, THEME_DOCK, false},
    {"miner", JOB_ESCORT, 10, 1, 7, THEME_FOUNDRY, false},
    {"mortar", JOB_ESCORT, 10, 1, 9, THEME_SLIPWAY, false},
    {"sniper", JOB_ESCORT, 10, 1, 11, THEME_CRYO, false},
    {"pylon", JOB_ESCORT, 0, 2, 12, THEME_REACTOR, false},
    {"drone", JOB_ESCORT, 18, 2, 13, THEME_GARDEN, false},
    {"turret", JOB_POST, 0, 1, 1, THEME_DOCK, false},
    {"hive", JOB_POST, 0, 1, 8, THEME_GARDEN, false},
    {"sprinkler", JOB_POST, 0, 1, 16, THEME_REACTOR, false},
};

// clang-format off
static const Champion CHAMPIONS[] = {
    {"old_brass", {"Old Brass", "オールド・ブラス"},
     {"Old Brass waits at the end: let it rush a wall, then shove it into another.",
      "最後にオールド・ブラスが待つ。壁へ突進させてから、別の壁へ叩きつけろ。"}},
    {"tally", {"Tally", "タリー"},
     {"Tally waits at the end, in plate that only its own clerks can dent.",
      "最後にタリーが待つ。あの装甲は、手下をぶつけなければ割れない。"}},
    {"thumper", {"Thumper", "サンパー"},
     {"Thumper waits at the end. Keep moving, and send its bombs back.",
      "最後にサンパーが待つ。止まるな。爆弾は送り返せ。"}},
    {"gimlet", {"Gimlet", "ギムレット"},
     {"Gimlet waits at the end. Stay off its lines, and break its guard on it.",
      "最後にギムレットが待つ。射線を避け、護衛をぶつけろ。"}},
};
// clang-format on

static const struct {
    const char *name;
    int from_depth;
} WEAPONS[] = {
    {"scatter", 1}, {"repeater", 1}, {"ram", 1},     {"ricochet", 1}, {"flamer", 3},
    {"seeker", 4},  {"rocket", 6},   {"tractor", 7}, {"cannon", 8},   {"rail", 9},
    {"frost", 11},  {"saw", 13},     {"well", 16},
};

enum { HOME_WEIGHT = 3 };

const Champion *roster_champion(uint64_t seed, int depth) {
    return &CHAMPIONS[(seed + (uint64_t)depth) % COUNT_OF(CHAMPIONS)];
}

const char *roster_weapon(Rng *rng, int depth) {
    int count = 0;
    while (count < COUNT_OF(WEAPONS) && WEAPONS[count].from_depth <= depth)
        count++;
    return WEAPONS[rng_int(rng, 0, count - 1)].name;
}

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
    EnemyCast cast = {.chaser = &CHASER,
                      .turret = &TURRET,
                      .rank = depth >= RANK.from_depth ? &RANK : NULL,
                      .thorn = depth >= THORN.from_depth ? &THORN : NULL};
    for (EnemyJob job = 0; job < JOB_COUNT; job++)
        cast.by_job[job] = pick(rng, depth, theme, job, NULL);
    cast.second_escort = pick(rng, depth, theme, JOB_ESCORT, cast.by_job[JOB_ESCORT]);
    return cast;
}
