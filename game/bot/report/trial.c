#include "bot/report/trial.h"

#include "bot/bot.h"

static BotTrial try_once(const Level *level, const Setup *setup, int last_tick) {
    World *world = world_create(level, setup);
    BotTeam team = bot_team_create(world, SKILL_EXPERT);
    BotWatch *watch = bot_watch_create(world);
    while (world->progress.outcome == OUTCOME_UNFINISHED && world->progress.tick < last_tick &&
           !bot_watch_is_stalled(watch)) {
        bot_team_play(&team, world, world->progress.tick + 1);
        bot_watch_tick(watch, world);
    }
    const BotTrial trial = {
        .seed = setup->seed, .progress = world->progress, .stop = bot_explain(world, watch)};
    bot_watch_free(watch);
    bot_team_free(&team);
    world_free(world);
    return trial;
}

// A lost fight says less about the level than a way that stayed shut.
static bool tells_more(const BotTrial *trial, const BotTrial *other) {
    return trial->stop.reason == STOP_NONE ||
           (other->stop.reason == STOP_DESTROYED && trial->stop.reason != STOP_DESTROYED);
}

BotTrial bot_try_level(const Level *level, const Setup *setup, int last_tick) {
    Setup next = *setup;
    BotTrial best = try_once(level, &next, last_tick);
    int tries = 1;
    for (; tries < TRIAL_SEEDS && best.stop.reason != STOP_NONE; tries++) {
        next.seed++;
        const BotTrial trial = try_once(level, &next, last_tick);
        if (tells_more(&trial, &best))
            best = trial;
    }
    best.tries = tries;
    return best;
}
