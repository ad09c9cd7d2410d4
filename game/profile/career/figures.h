// A figure is one thing that feats measure. The career keeps the best that was ever reached.
#pragma once

#include "profile/career/career.h"

// Saves hold these names.
#define FIGURES(X)                                                                                 \
    /* From the events of a fight: see tricks.c. */                                                \
    X(CHAIN, chain)                                                                                \
    X(MULTIPLIER, multiplier)                                                                      \
    X(DASH_KILLS, dash_kills)                                                                      \
    X(PULSE_KILLS, pulse_kills)                                                                    \
    X(PIT_KILLS, pit_kills)                                                                        \
    X(CRACKS, cracks)                                                                              \
    X(BLAST_KILLS, blast_kills)                                                                    \
    X(LONG_SHOT, long_shot)                                                                        \
    X(LAST_STAND, last_stand)                                                                      \
    X(LIVE_SLAMS, live_slams)                                                                      \
    X(BOUNCES, bounces)                                                                            \
    X(SHATTERS, shatters)                                                                          \
    X(SWING_KILLS, swing_kills)                                                                    \
    X(OWN_WALL_SLAMS, own_wall_slams)                                                              \
    X(REBOUND_KILLS, rebound_kills)                                                                \
    /* From how a level ends: see outcome.c. */                                                    \
    X(UNARMED_KILLS, unarmed_kills)                                                                \
    X(UNHURT_KILLS, unhurt_kills)                                                                  \
    X(UNHURT_BOSSES, unhurt_bosses)                                                                \
    X(SECRETS, secrets)                                                                            \
    X(BOSSES, bosses)                                                                              \
    X(BOSS_SHIPS, boss_ships)                                                                      \
    X(DEPTH, depth)                                                                                \
    X(DAILY_DEPTH, daily_depth)                                                                    \
    X(DESCENTS, descents)                                                                          \
    X(DESCENT_SHIPS, descent_ships)                                                                \
    X(TERMS, terms)                                                                                \
    X(ELITES, elites)                                                                              \
    X(PURSE, purse)                                                                                \
    X(COMBINATIONS, combinations)                                                                  \
    /* From the save's records: see records.c. */                                                  \
    X(LEVELS, levels)                                                                              \
    X(CAMPAIGN, campaign)                                                                          \
    X(HARD_LEVELS, hard_levels)                                                                    \
    X(GOOD_RANKS, good_ranks)                                                                      \
    X(TOP_RANKS, top_ranks)                                                                        \
    X(RUSH_BOSSES, rush_bosses)                                                                    \
    X(SURVIVAL_MINUTES, survival_minutes)                                                          \
    X(MEDALS, medals)                                                                              \
    X(GOLD_MEDALS, gold_medals)

#define FIGURE_ENUM(UPPER, name) FIGURE_##UPPER,
typedef enum { FIGURES(FIGURE_ENUM) FIGURE_COUNT } Figure;

int figure_best(const Career *career, Figure figure);
void figure_reach(Career *career, Figure figure, int value);

// For a figure that counts different things, such as bosses.
void figure_mark(Career *career, Figure figure, const char *member);
bool figure_has_mark(const Career *career, Figure figure, const char *member);
void figures_count_marks(Career *career); // after marks were added in another way
