#include "bot/bot.h"

Crew crew_create(const World *world, Skill skill) {
    Crew crew = {.count = world->setup.player_count};
    for (int player = 0; player < crew.count; player++)
        crew.bots[player] =
            bot_create(world, player, skill, ~world->setup.seed * MAX_PLAYERS + (uint64_t)player);
    return crew;
}

void crew_free(Crew *crew) {
    for (int player = 0; player < crew->count; player++)
        bot_free(crew->bots[player]);
    *crew = (Crew){0};
}

void crew_think(Crew *crew, const World *world, Command *commands) {
    for (int player = 0; player < crew->count; player++)
        commands[player] = bot_think(crew->bots[player], world);
}

void crew_play(Crew *crew, World *world, int last_tick) {
    while (world->progress.outcome == OUTCOME_UNFINISHED && world->progress.tick < last_tick) {
        Command commands[MAX_PLAYERS] = {0};
        crew_think(crew, world, commands);
        world_step(world, commands);
    }
}
