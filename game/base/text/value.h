// Numbers, switches and choices as people type them. Where `text` does not fit, each of these
// leaves `value` alone and adds an error about `key` that says how to mend it.
#pragma once

#include "base/diagnostics.h"

typedef struct {
    const char *key, *text;
    Place place;
} Value;

bool value_number(Value value, float min, float max, float *result, Diagnostics *diagnostics);
bool value_int(Value value, int min, int max, int *result, Diagnostics *diagnostics);
bool value_bool(Value value, bool *result, Diagnostics *diagnostics);
bool value_choice(Value value, const char *const *names, int count, int *result,
                  Diagnostics *diagnostics);

// Adds "unknown `what` `word`", with a suggestion or the choices.
void diagnose_unknown(Diagnostics *diagnostics, Place place, const char *what, const char *word,
                      const char *const *names, int count);
