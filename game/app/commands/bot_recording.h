// Writes the bot's run to the file that --record names.
#pragma once

#include "app/commands/headless.h"
#include "profile/rivals/journal.h"

// Call when a level has been played, before run_finish. It writes all that there is so far, so a
// run that is interrupted leaves a replay too. False after errors, which it prints.
bool bot_record_level(Journal *journal, const Run *run, const Session *session,
                      const Arguments *arguments);
