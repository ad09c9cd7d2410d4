// Asks which run to resume, when a second copy of the game or an import has left several in a slot.
#pragma once

#include "app/app.h"

// False, with nothing opened, when `run` is the only one of its slot.
bool run_choice_open(App *app, const RunState *run);
