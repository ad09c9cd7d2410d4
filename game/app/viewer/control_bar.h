// The replay viewer's bar of controls. It slides away while the replay plays without input.
#pragma once

#include "app/viewer/viewer.h"

void control_bar_run(App *app, Viewer *viewer, float seconds);
