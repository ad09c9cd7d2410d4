// What each upgrade does for the bot, and whether any is useless or always right.
#pragma once

#include "content/defs.h"

// `names` is a list with commas, or NULL for all. False when an upgrade fails, or is unknown.
bool upgrades_report(const Defs *defs, const char *names);
