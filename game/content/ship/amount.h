// Reads one number of a stat or an effect. A share may be written as a percentage.
#pragma once

#include "base/text/value.h"
#include "content/ship/stats.h"

// As value_number, within the quantity's range.
bool amount_read(Value value, const Quantity *quantity, float *result, Diagnostics *diagnostics);

// The same for a step up or down, which may be as large as the range is wide.
bool amount_read_step(Value value, const Quantity *quantity, float *result,
                      Diagnostics *diagnostics);

bool amount_is_percentage(const char *text);
