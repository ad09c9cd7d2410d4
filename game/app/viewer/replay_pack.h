// Puts the pack that a replay was made in in force while it is watched, for its art, sound and
// text. The replay has its own definitions, so without the pack it still plays, with stand-ins.
#pragma once

#include "app/app.h"
#include "replay/replay.h"

// Returns false when the pack is not installed or is broken. The shipped one is then in force.
bool replay_pack_use(App *app, const Replay *replay);
