// Looks for what pack.def names outside itself, and for translations that nothing would show.
#pragma once

#include "base/search_path.h"
#include "content/defs.h"
#include "content/pack/campaign.h"

// A sprite, a piece of music or a ship that does not exist is an error. A key of the pack's lang/
// that starts with "story." and translates nothing is a warning.
void campaign_check(const Campaign *campaign, SearchPath search, const Defs *defs,
                    Diagnostics *diagnostics);
