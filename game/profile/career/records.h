// What a save's ranks, medals and scores earn, however old they are.
#pragma once

#include "profile/save.h"

// Raises the figures that follow from the records. The caller then settles the feats.
void career_read_records(Save *save);

// Call after a merge, since two saves together may earn a feat that neither did.
void career_settle(Save *save);

// Call once the save has been read. A save from before there were feats gets all that its records
// earn, and has met the enemies of the levels that it has won. One from the release that had all
// four ships keeps them. `campaign` is the shipped one.
void career_catch_up(Save *save, const Campaign *campaign, const Defs *defs);
