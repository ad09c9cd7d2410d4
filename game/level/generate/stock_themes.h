// The shipped themes, and the order in which a seed's generated levels go through them.
#pragma once

#include <stdint.h>

// In the campaign's order, which is from easy to hard.
typedef enum {
    THEME_DOCK,
    THEME_FOUNDRY,
    THEME_CRYO,
    THEME_REACTOR,
    THEME_GARDEN,
    THEME_SLIPWAY,
    STOCK_THEME_COUNT
} StockTheme;

enum { DEPTHS_PER_THEME = 5 };

extern const char *const STOCK_THEME_NAMES[STOCK_THEME_COUNT];

// The theme of every lane at a depth, which counts from 1. Six zones have all six themes, and then
// they repeat.
StockTheme generate_theme(uint64_t seed, int depth);
