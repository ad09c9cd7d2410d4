// One try at a level, in the window: real time into ticks, controls into commands, and each tick on
// to the recorder, the scene, the speakers and the inspector. It knows nothing of runs or menus.
#pragma once

#include "app/app.h"
#include "bot/bot.h"
#include "replay/rewind.h"
#include "view/inspector/inspector.h"

// Zero has no world.
typedef struct {
    World *world;
    Recorder *recorder; // NULL when it is not recorded
    Rewind *rewind;
    Inspector *inspector; // the caller's
    bool by_bot;
    BotTeam crew;

    TickClock clock;
    int hit_stop; // ticks for which time has yet to stand still
    bool held;    // the last tick that was due went to the hit-stop
    float aims[MAX_PLAYERS];
    Lens lens; // of the last frame, which is what the player aimed at
    float tick_ms;
} Attempt;

// Takes over the world. The recorder may be NULL.
void attempt_begin(Attempt *attempt, App *app, World *world, Recorder *recorder);
void attempt_end(Attempt *attempt); // keeps `inspector` and `by_bot`

// Runs the ticks that this frame is due.
void attempt_advance(Attempt *attempt, App *app);

// Runs the steps and rewinds that the inspector's keys asked for. It works while paused too.
void attempt_obey_inspector(Attempt *attempt, App *app);

// True a moment after the outcome, when the world has stopped.
bool attempt_is_over(const Attempt *attempt);
bool attempt_is_frozen(const Attempt *attempt); // by that, or by the inspector

// Where the picture stands between the last two ticks. It never goes back.
float attempt_between_ticks(const Attempt *attempt);

typedef struct {
    bool hud, crosshair;
    const char *note;
} AttemptView;

void attempt_draw(Attempt *attempt, App *app, AttemptView view);
