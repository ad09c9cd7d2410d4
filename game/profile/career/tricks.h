// Measures the tricks of a fight, from the events of each tick.
#pragma once

#include "profile/career/figures.h"

// One use of the dash or the pulse, until all that it has set flying is at rest.
typedef struct {
    bool counts; // nothing of that ship's was flying as it began, so all that follows is its doing
    bool is_pulse, has_caught;
    Vec2 from;
    int kills, rebounds, kills_after_rebounds;
} Stroke;

// Zero is the start of a level.
typedef struct {
    Stroke strokes[MAX_PLAYERS];
    bool has_fliers[MAX_PLAYERS]; // after the last tick
    int in_chain[FIGURE_COUNT];   // for the figures that count within one chain
    int last_slam;                // the tick
    Event blast;                  // the latest of a ship's making,
    int blast_kills;              // and what it has killed
    int best[FIGURE_COUNT];
} Tricks;

// Call after every tick. True when one of `best` has risen.
bool tricks_follow(Tricks *tricks, const World *world);

// The event that tells of the death behind an EVENT_SLAM_KILL, or NULL when the tick's list was
// too full for it.
const Event *slam_kill_victim(const World *world, const Event *slam_kill);
