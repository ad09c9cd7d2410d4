// An attempt is one try at a level in the window. It connects a session to the devices, the clock,
// the scene, the speakers and the inspector. It knows nothing of runs or menus.
#pragma once

#include "app/app.h"
#include "app/play/pacing.h"
#include "editor/flight.h"
#include "profile/career/logbook.h"
#include "profile/ghost.h"
#include "session/session.h"
#include "view/inspector/inspector.h"

// What is shown of a rival, in place of the best run.
typedef struct {
    bool is_on;
    const Ghost *ghost; // NULL when the rival did not fly this level
    int lead;           // -1, 0 or 1
    Phrase pace;
} AttemptRace;

typedef struct {
    Session *session;     // NULL between attempts
    Inspector *inspector; // owned by the caller
    bool by_bot;
    Flight *flight;   // where the ships' way is recorded, or NULL; owned by the caller
    Logbook *logbook; // likewise, for what they earn

    Clip *last_seconds; // before the loss that the results show, or NULL

    Ghost flown, best; // the caller may fill in `best` once the attempt has begun
    AttemptRace race;  // and this before each frame

    bool explores;     // the map is found by flying; the caller sets it before the attempt begins
    Explored explored; // only then

    Pacing pacing;
    float aims[MAX_PLAYERS]; // in degrees
    Lens lens;               // of the last frame drawn
} Attempt;

// Takes ownership of the world. The texts are for the recording: with NULL there is none.
void attempt_begin(Attempt *attempt, App *app, World *world, const Text *level_text,
                   const Text *defs_text);

// Keeps `inspector`, `by_bot`, `flight`, `logbook` and `explores`.
void attempt_end(Attempt *attempt);

// Runs the ticks that are due in this frame.
void attempt_advance(Attempt *attempt, App *app);

// Runs the steps and rewinds that the inspector's keys asked for. It also works while paused.
void attempt_apply_time_controls(Attempt *attempt, App *app);

// True from a moment after the outcome, when the world stops.
bool attempt_is_over(const Attempt *attempt);
bool attempt_is_frozen(const Attempt *attempt); // it is over, or the inspector has stopped time

// What the maps may show, or NULL for all of the level.
static inline const Explored *attempt_explored(const Attempt *attempt) {
    return attempt->explores ? &attempt->explored : NULL;
}

// How far between the last two ticks to draw, from 0 to 1.
float attempt_between_ticks(const Attempt *attempt);
