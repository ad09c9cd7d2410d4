#include "bot/bot.h"

BotTeam bot_team_create(const World *world, Skill skill) {
    BotTeam team = {.count = world->setup.player_count};
    for (int player = 0; player < team.count; player++)
        team.bots[player] =
            bot_create(world, player, skill, ~world->setup.seed * MAX_PLAYERS + (uint64_t)player);
    return team;
}

void bot_team_free(BotTeam *team) {
    for (int player = 0; player < team->count; player++)
        bot_free(team->bots[player]);
    *team = (BotTeam){0};
}

void bot_team_think(BotTeam *team, const World *world, Command *commands) {
    for (int player = 0; player < team->count; player++)
        commands[player] = bot_think(team->bots[player], world);
}

void bot_team_play(BotTeam *team, World *world, int last_tick) {
    while (world->progress.outcome == OUTCOME_UNFINISHED && world->progress.tick < last_tick) {
        Command commands[MAX_PLAYERS] = {0};
        bot_team_think(team, world, commands);
        world_step(world, commands);
    }
}
