#include "level/generate/stock_themes.h"

#include "base/math/hash.h"
#include "base/math/rng.h"
#include "base/math/scalar.h"

const char *const STOCK_THEME_NAMES[STOCK_THEME_COUNT] = {"dock",    "foundry", "cryo",
                                                          "reactor", "garden",  "slipway"};

// Each zone draws from a range of the themes, so that the easier ones come first. Every range has
// one that no earlier zone can have taken, or takes what is left.
static const struct {
    StockTheme first, last;
} ZONES[STOCK_THEME_COUNT] = {
    {THEME_DOCK, THEME_FOUNDRY},    {THEME_FOUNDRY, THEME_REACTOR}, {THEME_CRYO, THEME_GARDEN},
    {THEME_REACTOR, THEME_SLIPWAY}, {THEME_DOCK, THEME_SLIPWAY},    {THEME_DOCK, THEME_SLIPWAY},
};

StockTheme generate_theme(uint64_t seed, int depth) {
    const int last_zone = (max_int(depth, 1) - 1) / DEPTHS_PER_THEME % STOCK_THEME_COUNT;
    Rng rng = rng_seeded(hash_u64(hash_string(HASH_START, "themes"), seed));
    bool taken[STOCK_THEME_COUNT] = {false};
    StockTheme drawn = THEME_DOCK;
    for (int zone = 0; zone <= last_zone; zone++) {
        int seen = 0;
        for (StockTheme theme = ZONES[zone].first; theme <= ZONES[zone].last; theme++)
            if (!taken[theme] && rng_int(&rng, 0, seen++) == 0)
                drawn = theme;
        taken[drawn] = true;
    }
    return drawn;
}
