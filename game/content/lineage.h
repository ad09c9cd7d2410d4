// What a kind derives from, for choosing its art.
#pragma once

#include "base/math/units.h"

enum { MAX_LINEAGE = 8 };

// A kind's name, and then the names of those that it derives from by `like`. It looks like the
// first of them that has art.
typedef struct {
    char names[MAX_LINEAGE][NAME_SIZE];
    bool namesakes[MAX_LINEAGE]; // the link only shares a shipped kind's name, and not its sprites
    int count;
} Lineage;
