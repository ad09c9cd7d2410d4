#include "content/ship/stats.h"

#include "base/math/scalar.h"
#include "base/math/units.h"

const char *const STAT_NAMES[STAT_COUNT] = {
#define STAT(UPPER, name, ...) #name,
#include "content/ship/stat_table.h"
#undef STAT
};

const Quantity STAT_QUANTITIES[STAT_COUNT] = {
#define STAT(UPPER, name, ...) {__VA_ARGS__},
#include "content/ship/stat_table.h"
#undef STAT
};

float quantity_in_ticks(const Quantity *quantity, float value) {
    const float bounded = clamp_float(value, quantity->min, quantity->max);
    switch (quantity->unit) {
    case UNIT_WHOLE:
        return (float)round_int(bounded);
    case UNIT_SECONDS:
        return (float)round_int(bounded * TICKS_PER_SECOND);
    case UNIT_PER_SECOND:
    case UNIT_SHARE_PER_SECOND:
        return bounded / TICKS_PER_SECOND;
    case UNIT_PER_SECOND_SQUARED:
        return bounded / (TICKS_PER_SECOND * TICKS_PER_SECOND);
    default:
        return bounded;
    }
}
