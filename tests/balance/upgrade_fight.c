#include "balance/upgrade_fight.h"

#include <string.h>

// Enemies have half as much health again, so that more damage is not all overkill.
enum { ESCALATION = 9, MOST_TICKS = 60 * TICKS_PER_SECOND, GATHERING_TICKS = 90 };

// Packs to slam, some plating, and guns that fill the room with bullets.
static const char ARENA[] = "goal = none\n"
                            "weapons = repeater\n"
                            "[map]\n"
                            "######################\n"
                            "#....................#\n"
                            "#....................#\n"
                            "#....................#\n"
                            "#......##............#\n"
                            "#....................#\n"
                            "#.........P..........#\n"
                            "#....................#\n"
                            "#............##......#\n"
                            "#....................#\n"
                            "#....................#\n"
                            "#....................#\n"
                            "######################\n"
                            "[objects]\n"
                            "chaser x=17 y=4 wave=first count=12 together\n"
                            "riveter x=4 y=9 wave=first count=6 together\n"
                            "gunner x=3 y=3 wave=first count=3 together\n"
                            "turret x=19.5 y=10.5 wave=first\n"
                            "chaser x=4 y=8 wave=second count=10 together plating=3\n"
                            "gunner x=18 y=10 wave=second count=4 together\n"
                            "splitter x=17 y=3 wave=second count=2 together\n"
                            "turret x=2.5 y=2.5 wave=second\n"
                            "chaser x=11 y=2.5 wave=third count=14 together\n"
                            "riveter x=17 y=9 wave=third count=8 together\n"
                            "charger x=3 y=10 wave=third count=2 together\n"
                            "[triggers]\n"
                            "on start: spawn first\n"
                            "on left first 10: spawn second\n"
                            "on left second 9: spawn third\n";

Level *upgrade_fight_level(const Defs *defs) {
    Diagnostics diagnostics = {0};
    Level *level = level_parse("arena", ARENA, strlen(ARENA), defs, &diagnostics);
    diagnostics_print(&diagnostics, stderr);
    diagnostics_free(&diagnostics);
    return level;
}

static int rounds_of(const Player *ship) {
    return ship->ammo[0] + ship->ammo[1];
}

static bool has_enemies(const World *world) {
    for (int i = 0; i < world->enemies.count; i++)
        if (world->enemies.items[i].alive)
            return true;
    return false;
}

Measures upgrade_fight_play(const Level *level, const Loadout *loadout, Skill skill,
                            uint64_t seed) {
    World *world = world_create(level, &(Setup){.seed = seed,
                                                .difficulty = DIFFICULTY_HARD,
                                                .player_count = 1,
                                                .loadouts = {*loadout},
                                                .invulnerable = true,
                                                .escalation = ESCALATION});
    const Progress *progress = &world->progress;
    Player *ship = &world->players[0];
    BotTeam team = bot_team_create(world, skill);
    Measures measures = {0};
    int last_fought = 0;
    while (progress->tick < min_int(last_fought + GATHERING_TICKS, MOST_TICKS)) {
        if (has_enemies(world))
            last_fought = progress->tick;
        const int rounds = rounds_of(ship);
        bot_team_play(&team, world, progress->tick + 1);
        measures.of[MEASURE_AMMO] += max_int(rounds_of(ship) - rounds, 0);
        measures.of[MEASURE_MENDED] += ship->hp - loadout->hp;
        ship->hp = loadout->hp;
        for (int i = 0; i < world->events.count; i++)
            measures.of[MEASURE_PULSES] += world->events.items[i].type == EVENT_PULSE;
    }
    measures.of[MEASURE_TIME] = (double)last_fought / TICKS_PER_SECOND;
    measures.of[MEASURE_HITS] = progress->damage_taken;
    measures.of[MEASURE_SCRAP] = progress->scrap;
    measures.of[MEASURE_SCORE] = progress->score;
    bot_team_free(&team);
    world_free(world);
    return measures;
}
