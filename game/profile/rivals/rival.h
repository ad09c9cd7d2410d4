// A rival is a replay that the player races. Its ghost is made by playing the replay a little ahead
// of the player, so nothing has to be prepared before a race starts.
#pragma once

#include "profile/ghost.h"
#include "profile/rivals/run_replay.h"
#include "replay/playback.h"

// Read only.
typedef struct {
    RunReplay *replay;
    char name[NAME_SIZE];

    // Its last try at the player's level.
    int step; // NO_RUN_STEP when it did not get so far, or that level cannot be read
    Replay *level;
    Playback *playback;
    Ghost ghost; // as far as it has been prepared
    int measure; // its result, where the level is a challenge
} Rival;

// It takes the replay over. The name is cut to a length that fits beside a ship.
Rival *rival_create(RunReplay *replay, const char *name);
void rival_free(Rival *rival); // NULL is fine

// Opens its level of that stage, or for the replay of a single level, that level.
void rival_turn_to(Rival *rival, int stage, const char *path, Diagnostics *diagnostics);

// Extends the ghost past `tick`, simulating at most `budget` ticks.
void rival_prepare(Rival *rival, int tick, int budget);

// Where a level or a run stands.
typedef struct {
    int levels_won;
    int64_t score;
    int ticks;
} Standing;

// The rival's after its last try at that stage. Past its end, that of its whole run.
Standing rival_standing_after(const Rival *rival, int stage);
Standing rival_standing_before(const Rival *rival, int stage);
Standing rival_final_standing(const Rival *rival);

// What puts one standing ahead of the other, and by how much. It is negative when behind.
typedef enum { MARGIN_POINTS, MARGIN_TICKS, MARGIN_LEVELS } MarginUnit;

typedef struct {
    MarginUnit unit;
    int64_t amount;
} Margin;

// With `wins_first`, more levels won decide, whatever the score. A tie in points goes by the time.
Margin standing_margin(Standing own, Standing other, Ranking ranking, bool wins_first);
