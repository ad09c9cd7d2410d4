// The menu, reached from the briefing, in which each player chooses a ship.
#pragma once

#include "app/play/play.h"

// Whether the level has more than one kind of ship that may fly, and the run may still change them.
bool hangar_is_open_to(const App *app, const Play *play);

// The briefing's button that opens it. It draws nothing when there is no choice.
void hangar_button(App *app, Play *play, Aabb area);
