// Checks the translations of a pack, or without one those of the assets.
#pragma once

#include "base/search_path.h"
#include "content/defs.h"

// Besides the errors in every language's files, it warns of a key that looks misspelt, of a
// text with a {1} that the game gives no value for, and of text there or in pack.def that the game
// cannot draw rightly. `defs` may be NULL.
void text_check(SearchPath search, const Defs *defs, Diagnostics *diagnostics);
