// A pen is a small room in which an enemy or a weapon is shown at work. It is an ordinary world,
// with a ship that follows a fixed routine and cannot die.
#pragma once

#include "content/changes.h"
#include "sim/world.h"

// Zero is empty.
typedef struct {
    KindRef kind;
    Level *level;
    World *world;
    int ticks_empty; // since the last enemy went
} Pen;

// For an enemy or a weapon. The definitions must outlive the pen. It is empty after errors.
Pen pen_make(const Defs *defs, KindRef kind, Diagnostics *diagnostics);
void pen_free(Pen *pen);

void pen_step(Pen *pen);
bool pen_is_over(const Pen *pen);
