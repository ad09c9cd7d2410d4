// The computer player. It reads the world and returns the same Command that a person's controls
// would give. It never steps a copy of the world, and it has its own random numbers. The same
// skill, seed and worlds give the same commands on any CPU.
#pragma once

#include "sim/world.h"

typedef enum {
    SKILL_EXPERT,   // reacts 150 ms late; dodges, grazes, dashes, pulses and slams
    SKILL_NOVICE,   // reacts 250 ms late, aims imprecisely and dodges clumsily
    SKILL_RECKLESS, // follows the route and shoots; never dodges, dashes or pulses
    SKILL_SHOOTER,  // the expert in every way, except that it never seeks a shove
    SKILL_COUNT
} Skill;

extern const char *const SKILL_NAMES[SKILL_COUNT];

typedef struct Bot Bot;

// Creates the bot for one ship of `world`. It works only in that world's level, which must outlive
// it, so create a new bot after a reload.
Bot *bot_create(const World *world, int player, Skill skill, uint64_t seed);
void bot_free(Bot *bot); // NULL is allowed

// Call once before each world_step.
Command bot_think(Bot *bot, const World *world);

// A bot for every ship of a world.
typedef struct {
    Bot *bots[MAX_PLAYERS];
    int count;
} BotTeam;

BotTeam bot_team_create(const World *world, Skill skill); // seeded from the world's setup
void bot_team_free(BotTeam *team);

// Writes a command for each ship.
void bot_team_think(BotTeam *team, const World *world, Command *commands);

// Thinks and steps until the outcome is decided or the world's tick reaches `last_tick`.
void bot_team_play(BotTeam *team, World *world, int last_tick);
