// An arena in which the test chooses the ships.
#pragma once

#include "sim/arena.h"

// 24 x 11 tiles, with the ship in the middle, at (368, 176): tile 11.5, 5.5.
#define YARD                                                                                       \
    "goal = none\n[map]\n"                                                                         \
    "########################\n"                                                                   \
    "#......................#\n"                                                                   \
    "#......................#\n"                                                                   \
    "#......................#\n"                                                                   \
    "#......................#\n"                                                                   \
    "#..........P...........#\n"                                                                   \
    "#......................#\n"                                                                   \
    "#......................#\n"                                                                   \
    "#......................#\n"                                                                   \
    "#......................#\n"                                                                   \
    "########################\n"                                                                   \
    "[objects]\n"

// `second` is NULL for one player.
static inline Arena *arena_flown(const char *level_text, const char *first, const char *second) {
    Setup setup = {.seed = 1, .difficulty = DIFFICULTY_NORMAL, .player_count = second ? 2 : 1};
    snprintf(setup.loadouts[0].ship, NAME_SIZE, "%s", first);
    snprintf(setup.loadouts[1].ship, NAME_SIZE, "%s", second ? second : "");
    return arena_open_with(level_text, setup);
}

static inline void arena_hold_dash(Arena *arena, int ticks, float aim) {
    arena_play(arena, ticks, vec2(0, 0), aim, BUTTON_DASH);
}

static inline Vec2 ship_tile(const Arena *arena) {
    return vec2_scale(arena->ship->body.shape.center, 1 / TILE);
}
