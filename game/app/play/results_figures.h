// The two columns of numbers in the results.
#pragma once

#include "app/play/play.h"

typedef struct {
    float share;      // of each number that has been counted up, from 0 to 1
    bool shows_bests; // the tags of new records
} Counting;

// What was done in the level, or in the whole of a run that is lost.
void results_draw_stats(App *app, const Play *play, Counting counting, Aabb area);

// How the score of a win adds up.
void results_draw_score(App *app, const Play *play, Counting counting, Aabb area);
