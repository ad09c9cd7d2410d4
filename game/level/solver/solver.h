// Decides whether a level can be won, from its start or from a moment of play, and says why not.
// `check` and the simulation both ask it. docs/checking.md explains how it works.
//
// Only solver_create allocates, and the answers are the same on every CPU.
#pragma once

#include "level/solver/impasse.h"
#include "level/solver/situation.h"

// How much a ship is trusted to manage. Each includes all that those before it allow.
typedef enum {
    OUTLOOK_CAUTIOUS, // what any player can do: fly, shoot, and push crates
    OUTLOOK_LIKELY,   // tricks too, such as luring an enemy onto a plate
    OUTLOOK_GENEROUS, // whatever the walls do not rule out. If this fails, nothing can win
} Outlook;

typedef enum {
    VERDICT_STUCK,
    VERDICT_WON,
    VERDICT_LOST,    // only while it plays: a trigger said `lose`
    VERDICT_UNKNOWN, // its budget ran out
} Verdict;

typedef struct Solver Solver;

// The layout must outlive it.
Solver *solver_create(const Layout *layout);
void solver_free(Solver *solver);

// Sets the situation up as the level starts, and returns it for the caller to change.
Situation *solver_begin(Solver *solver, Difficulty difficulty, const ShipBuild *const *builds,
                        int players);

// These add to the situation a body or a weapon that its things do not account for.
void solver_add_first_weapons(Solver *solver); // those that the ships start with
void solver_add_enemy(Solver *solver, int kind, const Shape *shape);
void solver_add_obstacle(Solver *solver, int kind, const Shape *shape);
void solver_add_shot(Solver *solver, Vec2 position); // or any body that is in flight
void solver_add_weapon(Solver *solver, int kind);

// Plays as if the order of events never mattered: what has opened stays open, and no `lose` comes.
// It goes on after a win, until nothing is left to do. It takes its work out of `budget`.
Verdict solver_survey(Solver *solver, Outlook outlook, int64_t *budget);

// Plays in order, against the clock, and tries each choice that can shut a way for good. It is for
// the two outlooks that are not generous.
Verdict solver_search(Solver *solver, Outlook outlook, int64_t *budget);

// After either of those was stuck.
const Impasse *solver_impasse(const Solver *solver);

// After a survey: how things ended, whether a ship got to an object or destroyed it, and why not.
const Facts *solver_facts(const Solver *solver);
bool solver_dealt_with(Solver *solver, int object);
bool solver_still_needs(const Solver *solver, int object); // the goal needs it destroyed
Impasse solver_explain(Solver *solver, int object);
