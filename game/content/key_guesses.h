// Advice for a key that is spelt well but is another game's word, such as `health` for `hp`.
#pragma once

#include "base/config.h"

// Adds an error and returns true when it knows what was meant. `known` are the section's keys.
bool key_guess_report(const ConfigEntry *entry, const char *const *known, int count,
                      Diagnostics *diagnostics);
