// Looks for what pack.def names outside itself, and for translations that nothing would show.
#pragma once

#include "base/search_path.h"
#include "content/defs.h"
#include "content/pack/campaign.h"

// A sprite, a piece of music or a ship that does not exist is an error. A key of the pack's lang/
// that starts with "story." and translates nothing is a warning.
void campaign_check(const Campaign *campaign, SearchPath search, const Defs *defs,
                    Diagnostics *diagnostics);

// Warns of a speaker that a level names and pack.def lacks.
void campaign_check_speaker(const Campaign *campaign, const char *id, Place place,
                            Diagnostics *diagnostics);
