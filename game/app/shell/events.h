// Passes each SDL event to the devices, the top screen, the global keys and the widgets, in that
// order.
#pragma once

#include "app/app.h"

// Stops early at a change of screen, so that the remaining events go to the new one.
void events_pump(App *app);
