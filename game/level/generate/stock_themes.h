// The shipped themes, which generated levels go through in this order.
#pragma once

typedef enum {
    THEME_DOCK,
    THEME_FOUNDRY,
    THEME_CRYO,
    THEME_REACTOR,
    THEME_GARDEN,
    THEME_SLIPWAY,
    STOCK_THEME_COUNT
} StockTheme;
