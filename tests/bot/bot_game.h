// A world with a bot in every ship, which a test plays and then inspects.
#pragma once

#include "bot/bot.h"

enum { SECONDS = TICKS_PER_SECOND };

// The start of a level, up to its objects.
#define CLEAR_ROOM                                                                                 \
    "goal = clear\n[map]\n"                                                                        \
    "########################\n"                                                                   \
    "#......................#\n"                                                                   \
    "#......................#\n"                                                                   \
    "#......................#\n"                                                                   \
    "#......................#\n"                                                                   \
    "#......................#\n"                                                                   \
    "#......................#\n"                                                                   \
    "#..........P...........#\n"                                                                   \
    "#......................#\n"                                                                   \
    "#......................#\n"                                                                   \
    "#......................#\n"                                                                   \
    "#......................#\n"                                                                   \
    "#......................#\n"                                                                   \
    "########################\n"                                                                   \
    "[objects]\n"

typedef struct {
    const Defs *defs;
    Level *level;
    World *world;
    BotTeam team;
    unsigned buttons; // all that were ever down
    int events[EVENT_TYPE_COUNT];
} BotGame;

Setup bot_game_setup(uint64_t seed, int players); // on normal

// Both fail the test when the level does not read.
BotGame bot_game_from_text(const char *text, Skill skill, Setup setup);
BotGame bot_game_from_file(const char *path, Skill skill, Setup setup);
void bot_game_free(BotGame *game);

// Plays that many more ticks, or until the level is won or lost.
void bot_game_play(BotGame *game, int ticks);

// Plays the level with one bot, and returns the final progress.
Progress bot_game_result(const char *text, Skill skill, int ticks);

// Every skill must win it in that time, and the expert unhurt.
void assert_all_skills_win(const char *text, int ticks);

// That many experts must win it in that time. Returns the final progress.
Progress bot_game_win(const char *text, int players, int ticks);
