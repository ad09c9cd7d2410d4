#include "bot/bot.h"

BotTeam bot_team_create(const World *world, Skill skill) {
    BotTeam crew = {.count = world->setup.player_count};
    for (int player = 0; player < crew.count; player++)
        crew.bots[player] =
            bot_create(world, player, skill, ~world->setup.seed * MAX_PLAYERS + (uint64_t)player);
    return crew;
}

void bot_team_free(BotTeam *crew) {
    for (int player = 0; player < crew->count; player++)
        bot_free(crew->bots[player]);
    *crew = (BotTeam){0};
}

void bot_team_think(BotTeam *crew, const World *world, Command *commands) {
    for (int player = 0; player < crew->count; player++)
        commands[player] = bot_think(crew->bots[player], world);
}

void bot_team_play(BotTeam *crew, World *world, int last_tick) {
    while (world->progress.outcome == OUTCOME_UNFINISHED && world->progress.tick < last_tick) {
        Command commands[MAX_PLAYERS] = {0};
        bot_team_think(crew, world, commands);
        world_step(world, commands);
    }
}
