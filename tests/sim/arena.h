// A small level in play, for tests of the game's rules.
#pragma once

#include "sim/contact/groups.h"
#include "sim/query.h"
#include "support/test.h"

// 24 x 11 tiles, with the ship at (112, 176): tile 3.5, 5.5.
#define ROOM                                                                                       \
    "[map]\n"                                                                                      \
    "########################\n"                                                                   \
    "#......................#\n"                                                                   \
    "#......................#\n"                                                                   \
    "#......................#\n"                                                                   \
    "#......................#\n"                                                                   \
    "#..P...................#\n"                                                                   \
    "#......................#\n"                                                                   \
    "#......................#\n"                                                                   \
    "#......................#\n"                                                                   \
    "#......................#\n"                                                                   \
    "########################\n"                                                                   \
    "[objects]\n"
#define SANDBOX "goal = none\n" ROOM

#define TUG_SPEED 3.9f

typedef struct {
    World *world;
    Player *ship;                 // the first
    int events[EVENT_TYPE_COUNT]; // how many of each so far
    Command others[MAX_PLAYERS];  // what the other ships keep doing
} Arena;

// It lasts until the next one is opened, or the test ends.
Arena *arena_open(const char *level_text);
Arena *arena_open_with(const char *level_text, Setup setup);
Arena *arena_open_under(const Defs *defs, const char *level_text, Setup setup);
Arena *arena_upgraded(const char *level_text, const char *upgrade, int stacks);

void arena_play(Arena *arena, int ticks, Vec2 move, float aim, unsigned buttons);
void arena_wait(Arena *arena, int ticks);
void arena_move(Arena *arena, int ticks, float x, float y);
void arena_fire(Arena *arena, int ticks, float aim);
void arena_dash(Arena *arena, float aim); // and waits for what was shoved to come to rest

// Waits at most `ticks` for one more such event, and fails the test without it.
void arena_await(Arena *arena, EventType type, int ticks);

// The leftmost one that is alive, or NULL.
Enemy *arena_enemy(const Arena *arena, const char *kind);
Obstacle *arena_obstacle(const Arena *arena, const char *kind);
int arena_count(const Arena *arena, const char *enemy_kind);

void arena_enemy_bullet(Arena *arena, Vec2 position, Vec2 velocity);
