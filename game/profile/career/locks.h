// Whether a ship, an upgrade, a paint or a challenge is open. A thing is locked only when some feat
// gives it and no such feat has been earned, so a name that no feat gives is always open.
#pragma once

#include "profile/career/feats.h"
#include "profile/profile.h"

bool lock_is_open(const Profile *profile, LockSort sort, const char *name);

// A sentence with each way to open it and how far the player has got, or "" when it is open:
// "To open: chain 15 slam kills (8/15), or win 3 levels (1/3)."
Phrase lock_hint(const Profile *profile, const Language *language, LockSort sort, const char *name);

// The feats that would open it, with the one that is nearest to its goal first. It is empty for
// what is open.
FeatList lock_ways(const Profile *profile, LockSort sort, const char *name);

// The feat to try next: the nearest of those that open a ship, or else of all. NULL when all are
// earned.
const Feat *feats_nearest_goal(const Profile *profile);

// Fills in `withheld`, for a new run with the shipped data. A Daily is the same for everybody, so
// it withholds nothing.
void locks_withhold(const Profile *profile, RunState *state);
