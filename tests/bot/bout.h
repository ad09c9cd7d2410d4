// A level with the bot in it, for tests.
#pragma once

#include "bot/bot.h"

enum { SECONDS = TICKS_PER_SECOND };

typedef struct {
    Defs *defs;
    Level *level;
    World *world;
    BotTeam crew;
    unsigned buttons; // all that were ever down
    int events[EVENT_TYPE_COUNT];
} Bout;

Setup bout_setup(uint64_t seed, int players); // on normal

// Both fail the test when the level does not read.
Bout bout_from_text(const char *text, Skill skill, Setup setup);
Bout bout_from_file(const char *path, Skill skill, Setup setup);
void bout_free(Bout *bout);

// For that many more ticks, or until the outcome.
void bout_play(Bout *bout, int ticks);

// How a lone bot left the level.
Progress bout_result(const char *text, Skill skill, int ticks);

// Every skill must win it in that time, and the expert unhurt.
void assert_all_skills_win(const char *text, int ticks);
