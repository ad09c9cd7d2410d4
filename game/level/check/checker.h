// The checker holds the level that is being checked, its walls and its diagnostics. Every pass of a
// check reads from it and reports through it.
#pragma once

#include "collision/walls.h"
#include "level/check/check.h"
#include "level/solver/layout.h"

typedef struct {
    const Level *level;
    const Defs *defs;
    const Blueprint *blueprint;
    const Document *document;
    CheckOptions options;
    Diagnostics *diagnostics;
    int errors;

    // The level's walls and then one for each object, with no layers where it blocks nothing.
    Wall *wall_list;
    Walls *walls;
    bool *misplaced; // by object: already reported, so it is not reported as out of reach too
} Checker;

// Reports a problem. In a lenient check an error is shown as a warning, but it is still counted.
__attribute__((format(printf, 4, 5))) void checker_report(Checker *checker, Severity severity,
                                                          Place place, const char *format, ...);

Place checker_place_of(const Checker *checker, const LevelObject *object);
const char *checker_kind_name(const Checker *checker, const LevelObject *object);
