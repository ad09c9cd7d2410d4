// Prices the ground that the bot would sooner go round than across.
#pragma once

#include "bot/situation.h"

void tolls_charge(const Situation *now);
