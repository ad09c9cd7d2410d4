// Parses numbers, booleans and choices as people type them. When `text` is invalid, each function
// leaves `result` alone and adds an error about `key` that says how to fix it.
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
