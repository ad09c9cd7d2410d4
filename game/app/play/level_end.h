// Reports an attempt that has ended to the run and the profile.
#pragma once

#include "app/play/play.h"

// Takes the attempt's result and records it in the profile. A second call does nothing.
void play_finish_level(App *app, Play *play);

// Restores the run to the start of this level. A loss stays in the totals.
void play_undo_level_result(Play *play);
