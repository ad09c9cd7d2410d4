// Looks for evidence that a level can be won: a winning replay, and with --play the bot's win.
// Either removes the check's doubts.
#pragma once

#include "app/commands/check/report.h"
#include "content/pack/pack.h"
#include "level/level.h"

// `diagnostics` holds what the check has found in the level at the report's path.
void evidence_weigh(Report *report, const Level *level, const Pack *pack, Diagnostics *diagnostics);
