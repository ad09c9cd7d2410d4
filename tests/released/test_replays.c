// The replays that release 1.0 wrote, in tests/frozen.
#include "replay/playback.h"
#include "sim/query.h"
#include "sim/rules.h"
#include "support/test.h"

// Rule changes may put a ship off course at this share of the keyframes, and no more.
// With a party, one ship that is off course is enough, so the share is lower.
#define LEAST_ON_COURSE 0.8f
#define LEAST_FOR_A_PARTY 0.65f

enum { EARLIER_RULES = 0 }; // makes a replay count as one of other rules

typedef struct {
    const char *name;
    Outcome outcome;
    int ticks, score, kills;
} FrozenReplay;

static const FrozenReplay FROZEN[] = {
    {"replay-1", OUTCOME_WON, 780, 1020, 9},
    {"replay-1-foreman", OUTCOME_WON, 3757, 5715, 6},
    {"replay-1-smelter", OUTCOME_WON, 4356, 23515, 19},
    {"replay-1-glacier", OUTCOME_WON, 5384, 10485, 1},
    {"replay-1-overseer", OUTCOME_WON, 6347, 251265, 94},
    {"replay-1-four-players", OUTCOME_WON, 5349, 234685, 122},
    {"replay-1-survival", OUTCOME_UNFINISHED, 9000, 50415, 355},
};

static Replay *load(const char *name) {
    char path[64];
    snprintf(path, sizeof path, "tests/frozen/%s.replay", name);
    Diagnostics diagnostics = {0};
    Replay *replay = replay_load(path, &diagnostics);
    ck_assert_msg(replay, "%s does not load", name);
    return replay;
}

static Playback *play(const Replay *replay) {
    Diagnostics diagnostics = {0};
    Playback *playback = playback_create(replay, "frozen", &diagnostics);
    ck_assert_msg(playback, "%s", playback ? "" : diagnostics.list.items[0].message);
    return playback;
}

static ReplayReport check(const Replay *replay) {
    Playback *playback = play(replay);
    const ReplayReport report = playback_check(playback);
    playback_free(playback);
    return report;
}

static void assert_result(const FrozenReplay *frozen, Progress result) {
    ck_assert_int_eq(result.outcome, frozen->outcome);
    ck_assert_int_eq(result.tick, frozen->ticks);
    ck_assert_int_eq(result.score, frozen->score);
    ck_assert_int_eq(result.kills, frozen->kills);
}

TEST(each_verifies_exactly_for_as_long_as_its_rules_hold) {
    for (const FrozenReplay *frozen = FROZEN; frozen < FROZEN + COUNT_OF(FROZEN); frozen++) {
        Replay *replay = load(frozen->name);
        const ReplayReport report = check(replay);
        ck_assert(report.exact == (RULES_VERSION == 1));
        ck_assert_msg(report.first_difference == NO_TICK, "%s differs from tick %d", frozen->name,
                      report.first_difference);
        assert_result(frozen, report.result);
        replay_free(replay);
    }
}

TEST(under_later_rules_each_is_on_course_before_it_is_resynchronised) {
    for (const FrozenReplay *frozen = FROZEN; frozen < FROZEN + COUNT_OF(FROZEN); frozen++) {
        Replay *replay = load(frozen->name);
        replay->summary.rules = EARLIER_RULES;
        const ReplayReport report = check(replay);
        ck_assert(!report.exact);
        ck_assert_msg(report.on_course >=
                          (replay->setup.player_count > 1 ? LEAST_FOR_A_PARTY : LEAST_ON_COURSE),
                      "%s is on course at only %.2f", frozen->name, report.on_course);
        assert_result(frozen, report.result);
        replay_free(replay);
    }
}

TEST(a_ship_that_cannot_steer_is_off_course_though_the_result_is_the_recorded_one) {
    const FrozenReplay *frozen = &FROZEN[1];
    Replay *replay = load(frozen->name);
    replay->summary.rules = EARLIER_RULES;
    for (int i = 0; i < replay->commands.count; i++)
        replay->commands.items[i].move_x = replay->commands.items[i].move_y = 0;
    const ReplayReport report = check(replay);
    ck_assert_float_lt(report.on_course, 0.3f);
    assert_result(frozen, report.result);
    replay_free(replay);
}

// A boss's bullets do not move the ship until they hit, so its course says little of the attacks.
TEST(a_boss_of_format_1_still_makes_its_own_attacks) {
    for (const FrozenReplay *frozen = &FROZEN[1]; frozen <= &FROZEN[4]; frozen++) {
        Replay *replay = load(frozen->name);
        replay->summary.rules = EARLIER_RULES;
        Playback *recorded = play(replay), *simulated = play(replay);
        int alike = 0;
        for (int i = 1; i < replay->keyframes.count; i++) {
            const int from = replay->keyframes.items[i - 1].tick,
                      to = replay->keyframes.items[i].tick;
            playback_seek(simulated, from, 0);
            for (int tick = from; tick < to; tick++)
                world_step(simulated->world, &replay->commands.items[tick]);
            playback_seek(recorded, to, 0);
            const int bullets = recorded->world->enemy_bullets.count;
            alike += abs(simulated->world->enemy_bullets.count - bullets) <= bullets / 4;
        }
        ck_assert_msg(alike >= LEAST_ON_COURSE * (replay->keyframes.count - 1),
                      "%s fires alike at only %d keyframes", frozen->name, alike);
        playback_free(recorded);
        playback_free(simulated);
        replay_free(replay);
    }
}

// The keyframes of release 1.0 have no `telegraph` field.
TEST(a_seek_to_a_keyframe_shows_the_same_rushes_as_playing_up_to_it) {
    int rushes = 0, other_windups = 0;
    Replay *replay = load("replay-1-foreman");
    Playback *sought = play(replay), *played = play(replay);
    for (int i = 1; i < replay->keyframes.count; i++) {
        const int tick = replay->keyframes.items[i].tick;
        playback_seek(played, tick - 1, REPLAY_MAX_TICKS);
        world_step(played->world, &replay->commands.items[tick - 1]);
        playback_seek(sought, tick, 0);
        const Enemy *boss = world_boss(sought->world), *twin = world_boss(played->world);
        if (!boss || !twin || boss->state != ENEMY_WINDUP || twin->state != ENEMY_WINDUP)
            continue;
        ck_assert_int_eq(boss->telegraph, twin->telegraph);
        rushes += twin->telegraph == TELEGRAPH_RUSH;
        other_windups += twin->telegraph == TELEGRAPH_NONE;
    }
    ck_assert_int_gt(rushes, 0);
    ck_assert_int_gt(other_windups, 0);
    playback_free(sought);
    playback_free(played);
    replay_free(replay);
}

TEST(a_stored_touch_goes_to_the_handler_that_it_was_made_for) {
    static const ContactRule STORED[] = {
        {GROUP_PLAYER, GROUP_PLATE, body_on_plate, 12},
        {GROUP_ENEMY, GROUP_PLATE, body_on_plate, 13},
        {GROUP_OBSTACLE, GROUP_PLATE, body_on_plate, 14},
        {GROUP_PROJECTILE, GROUP_OBSTACLE, projectile_meets_body, 17},
        {GROUP_PROJECTILE, GROUP_ENEMY, projectile_meets_body, 18},
        {GROUP_PROJECTILE, GROUP_FLYER, projectile_meets_body, 19},
    };
    for (const ContactRule *stored = STORED; stored < STORED + COUNT_OF(STORED); stored++) {
        int rows = 0;
        for (int i = 0; i < CONTACT_RULE_COUNT + PATH_RULE_COUNT; i++) {
            const ContactRule *rule =
                i < CONTACT_RULE_COUNT ? &CONTACT_RULES[i] : &PATH_RULES[i - CONTACT_RULE_COUNT];
            if (rule->touch != stored->touch)
                continue;
            ck_assert(rule->a == stored->a && rule->b == stored->b);
            ck_assert(rule->handler == stored->handler);
            rows++;
        }
        ck_assert_int_eq(rows, 1);
    }
}
