// The feats that are earned during a run, and the toast that tells of each in play.
#pragma once

#include "app/app.h"
#include "profile/career/logbook.h"

// Zero does nothing, as in a playtest.
typedef struct {
    Logbook logbook;
    FeatList in_level; // of the last attempt that ended
    FeatList in_run;   // since the run was started or resumed

    int sounded, toasted; // of those that the logbook has earned in this attempt
    float shown;          // seconds for which the toast has been in view
    float presence;       // from 0 to 1
    bool on_left;
} Earnings;

void earnings_begin_attempt(Earnings *earnings, const RunStage *stage, const World *world);

// Call after profile_finish_level, with the feats that it has earned.
void earnings_end_attempt(Earnings *earnings, App *app, const FeatList *at_the_end);

// The toast keeps to an edge that has no ship, enemy or enemy bullet under it, and otherwise waits.
// `lens` is the world's.
void earnings_draw_toast(Earnings *earnings, App *app, const World *world, Lens lens,
                         float seconds);
