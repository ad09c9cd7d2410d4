// Joins two versions of a save. docs/files.md has the rules.
#pragma once

#include "profile/save.h"

// Adds to `ours` what another copy of the game has made of `base`, from which both come.
void save_merge(Save *ours, const Save *base, const Save *theirs);

// Adds a save whose history is unknown. It may share any of its play with `ours`, so each count
// becomes the larger of the two. Doing it again changes nothing.
void save_absorb(Save *ours, const Save *theirs);
