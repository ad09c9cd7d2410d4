// Warns of steps that are valid but cannot do what they say, such as one that comes after the end
// of its attack. It warns only of what holds for every enemy on every difficulty.
#pragma once

#include "content/attack/step.h"
#include "content/sorts.h"

// `length` is the attack's, or NO_FORMULA when the list runs to its end.
void idle_steps_warn(const DefReader *reader, Place place, StepId first, Formula length);
