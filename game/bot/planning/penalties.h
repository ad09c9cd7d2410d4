// Sets the navigation grid's marks. Routes go round moving walls, conveyors, mines, cargo,
// breakable obstacles and fixed enemies when the detour is short enough, and never through what
// would lose the level or against a current that is too strong.
#pragma once

#include "bot/context.h"

void penalties_update(const BotContext *context);
