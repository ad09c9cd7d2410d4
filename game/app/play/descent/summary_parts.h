// The parts of the page that sums up a Descent.
#pragma once

#include "app/play/play.h"
#include "modes/descent/summary.h"

// Every level up to the ending, by zone. `shown` rises from 0 to 1 as the path is traced.
void summary_draw_path(App *app, const Run *run, const RunSummary *summary, float shown, Aabb area);

// The score, its place in the table and the run's totals. They count up with `shown`.
void summary_draw_totals(App *app, const Play *play, const RunSummary *summary, float shown,
                         Aabb area);

// What ended the run, or what its win has opened.
void summary_draw_outcome(App *app, const Play *play, Aabb area);

void summary_draw_builds(App *app, const Run *run, Aabb area);
