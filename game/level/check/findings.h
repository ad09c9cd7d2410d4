// Puts what the solver has found into messages, each of them once for all difficulties.
#pragma once

#include "level/check/checker.h"
#include "level/solver/solver.h"

typedef struct {
    Checker *checker;
    const char *when;     // " on easy", where the difficulties differ
    bool names_are_valid; // so a trigger that never fires has not been reported for its name
    bool *reported_objects, *reported_names, *reported_triggers;
    Snag reported_root; // the cause in the latest message about the whole level
    int explained;      // how many objects have had their cause looked for
} Findings;

Findings findings_create(Checker *checker);
void findings_free(Findings *findings);

// After a generous survey that was stuck.
void report_certainty(Findings *findings, Solver *solver, Severity severity);

void report_doubt(Findings *findings, const Impasse *impasse);

// After a survey: the pickups, exits, waves and triggers that it never got to. They are doubts
// where they may only follow from a doubt about the whole level.
void report_leftovers(Findings *findings, Solver *solver, bool as_doubts);
