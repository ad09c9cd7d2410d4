// Sets the navigation grid's penalties, so that routes go round crushers, conveyors, mines, cargo,
// breakable obstacles and fixed enemies when the detour is short enough.
#pragma once

#include "bot/context.h"

void penalties_update(const BotContext *context);
