// Whatever the bot or a random script wins, `check` has not refused and play has not given up on.
#include <stdio.h>

#include "bot/bot.h"
#include "level/check/check.h"
#include "sim/mission/forecast.h"
#include "soak/mechanism_levels.h"
#include "soak/watch.h"
#include "support/test.h"

enum { QUICK_LEVELS = 50, LEVELS_PER_MINUTE = 900, FORECAST_EVERY_TICKS = 30 };

typedef struct {
    int levels, refused, doubted, plays, wins, doubted_wins, given_up;
} Counts;

typedef struct {
    const Level *level;
    const char *text;
    Setup setup;
    bool by_bot;
    int ticks;
} Attempt;

typedef struct {
    Command command;
    int ticks_left;
} Pilot;

// It drifts to the right, where the goal usually is.
static Command fly_at_random(Pilot *pilot, Rng *rng) {
    if (pilot->ticks_left-- <= 0) {
        const float x = (float)min_int(rng_int(rng, -1, 2), 1), y = (float)rng_int(rng, -1, 1);
        const float aim = rng_float(rng, -180, 180);
        const unsigned buttons = rng_next(rng) & (rng_chance(rng, 0.2f) ? 15 : 3);
        *pilot = (Pilot){command_make(vec2(x, y), aim, buttons), rng_int(rng, 4, 40)};
    }
    return pilot->command;
}

// Play goes on after the world gives up, to see whether it was right. Returns whether it is won.
static bool play(const Attempt *attempt, Counts *counts) {
    World *world = world_create(attempt->level, &attempt->setup);
    BotTeam team = attempt->by_bot ? bot_team_create(world, SKILL_EXPERT) : (BotTeam){0};
    Rng rng = rng_seeded(attempt->setup.seed);
    Pilot pilots[MAX_PLAYERS] = {0};
    Progress *progress = &world->progress;
    int given_up_at = 0;
    Snag why = {0}, cause;
    while (progress->outcome == OUTCOME_UNFINISHED && progress->tick < attempt->ticks) {
        Command commands[MAX_PLAYERS];
        for (int i = 0; i < attempt->setup.player_count; i++)
            commands[i] = fly_at_random(&pilots[i], &rng);
        if (attempt->by_bot)
            bot_team_think(&team, world, commands);
        world_step(world, commands);
        if (progress->loss == LOSS_IMPOSSIBLE) {
            why = given_up_at ? why : progress->snag;
            given_up_at = given_up_at ? given_up_at : progress->tick;
            progress->outcome = OUTCOME_UNFINISHED;
            progress->loss = LOSS_NONE;
        } else if (!given_up_at && progress->tick % FORECAST_EVERY_TICKS == 0 &&
                   progress->outcome == OUTCOME_UNFINISHED &&
                   forecast_now(world, FORECAST_CERTAIN, &cause) == VERDICT_STUCK) {
            why = cause;
            given_up_at = progress->tick;
        }
    }
    const bool won = progress->outcome == OUTCOME_WON;
    ck_assert_msg(!won || !given_up_at,
                  "given up at tick %d (%s), but won at %d by %s: seed %d, %d ships, %s\n%s",
                  given_up_at, SNAG_NAMES[why.sort], progress->tick,
                  attempt->by_bot ? "the bot" : "a script", (int)attempt->setup.seed,
                  attempt->setup.player_count, DIFFICULTY_NAMES[attempt->setup.difficulty],
                  attempt->text);
    counts->plays++;
    counts->wins += won;
    counts->given_up += given_up_at > 0;
    bot_team_free(&team);
    world_free(world);
    return won;
}

static void try_level(const Defs *defs, Rng *rng, bool long_run, Counts *counts) {
    Text text = {0};
    mechanism_level_write(rng, &text);
    Diagnostics diagnostics = {0};
    Level *level = level_check("random", text.data, text.length, defs, CHECK_STRICT, &diagnostics);
    ck_assert_msg(level, "%s\n%s", diagnostics.list.items[0].message, text.data);
    const char *error = NULL;
    for (int i = 0; i < diagnostics.list.count; i++)
        if (diagnostics.list.items[i].severity == SEVERITY_ERROR)
            error = diagnostics.list.items[i].message;
    counts->levels++;
    counts->refused += error != NULL;
    counts->doubted += diagnostics.doubts > 0;
    for (int i = 0; i < (long_run ? 4 : 2); i++) {
        Attempt attempt = {
            level, text.data, {.seed = rng_next(rng) >> 8}, i % 2 == 0, long_run ? 3600 : 300};
        attempt.setup.difficulty = (Difficulty)rng_int(rng, 0, DIFFICULTY_COUNT - 1);
        attempt.setup.player_count = max_int(1, rng_int(rng, -2, MAX_PLAYERS));
        attempt.setup.invulnerable = rng_chance(rng, 0.7f);
        const bool won = play(&attempt, counts);
        ck_assert_msg(!won || !error, "won by %s, seed %d, %d ships, %s, but %s\n%s",
                      attempt.by_bot ? "the bot" : "a script", (int)attempt.setup.seed,
                      attempt.setup.player_count, DIFFICULTY_NAMES[attempt.setup.difficulty], error,
                      text.data);
        counts->doubted_wins += won && diagnostics.doubts > 0;
    }
    level_free(level);
    diagnostics_free(&diagnostics);
    text_free(&text);
}

TEST(a_level_that_is_won_was_never_refused_or_given_up) {
    Diagnostics diagnostics = {0};
    Defs *defs = defs_load("assets/defs", &diagnostics);
    Rng rng = rng_seeded(soak_seed());
    const bool long_run = soak_minutes() > 0;
    Counts counts = {0};
    while (counts.levels < (long_run ? soak_minutes() * LEVELS_PER_MINUTE : QUICK_LEVELS))
        try_level(defs, &rng, long_run, &counts);
    if (long_run)
        printf("%d levels, of which %d were refused and %d doubted. %d plays, of which %d were "
               "given up and %d won, %d of them against a doubt.\n",
               counts.levels, counts.refused, counts.doubted, counts.plays, counts.given_up,
               counts.wins, counts.doubted_wins);
    // The property says nothing unless all three happen.
    ck_assert_int_gt(counts.refused, counts.levels / 20);
    ck_assert_int_gt(counts.given_up, counts.plays / 20);
    ck_assert_int_gt(counts.wins, counts.plays / 10);
    defs_free(defs);
}
