// Writes the selection as level text, for the clipboard or a stamp. It can be pasted into a text
// editor too.
#pragma once

#include "editor/selection.h"

// Adds the selected walls, the selected things but the start, and their triggers:
// - A trigger that waits for a copied thing is copied whole.
// - Any other trigger is copied with only what it does to copied things.
// - A wave counts as a copied thing when one calls it, or when it is all selected and its death
//   acts on one. Otherwise the copies are just more enemies of that wave.
// - A counter counts as one when a copied thing changes it and it acts on one.
void selection_copy(const Editor *editor, Text *out);
