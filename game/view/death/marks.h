// Draws over a death replay: the two hitboxes at their true size, the paths that they took, and
// brackets around the killer.
#pragma once

#include "view/death/spotlight.h"

// `line` is the width of a thin line, in pixels. `held` is the seconds since the contact.
void death_marks_draw(const Spotlight *spotlight, const Frame *frame, float line, float held);
