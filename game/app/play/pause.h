// The pause menu. It shrinks to a strip while the inspector is open or another window has the
// focus, so that the level stays visible.
#pragma once

#include "app/play/play.h"

void pause_open(App *app, Play *play);
