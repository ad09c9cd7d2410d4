// A race against a rival, within the play screen. Each function does nothing when there is none.
#pragma once

#include "app/play/play.h"

// The state in which a race against that rival starts. The caller gives it the players' ships.
RunState race_first_state(const Rival *rival);

// Reads the level that the rival's replay holds, for a player who lacks it.
bool race_load_own_level(const App *app, const Play *play, RunStage *stage,
                         Diagnostics *diagnostics);

// Keeps the rival of a new run beside its recording, or finds that of a resumed one there.
void race_attach(App *app, Play *play);

// For a new run after a loss: makes that the same race again.
void race_restart(Play *play);

// Call before each attempt's world is made. Against one level of a run, the players get what the
// rival brought to it.
void race_begin_attempt(App *app, Play *play, Setup *setup);

// Call before each frame is drawn. It gives the attempt the rival's ghost and the pace.
void race_follow(const App *app, Play *play);

// Whether the race set no record from its start, since the players got what the rival had earned.
bool race_is_borrowed(const Play *play);

// The lane in which the rival flew that stage, or -1.
int race_lane(const Play *play, int stage);

// A banner with the lead after the last level, or with the verdict once the race is decided.
void race_draw_standing(App *app, const Play *play, Vec2 center);
