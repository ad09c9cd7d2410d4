// Small widgets and icons that several menus share.
#pragma once

#include "app/app.h"
#include "view/actors/ship_paint.h"

Color widget_theme_color(const ThemeDef *theme);

// Draws a label on the left and its value on the right, with a line under them. Returns the value's
// width.
float widget_stat(App *app, Aabb row, const char *label, const char *value);

void widget_rank(App *app, Rank rank, Vec2 center, float size, float opacity);

// `ship` is NULL for the one that the player has chosen for new runs. It wears that player's paint.
void widget_ship(App *app, const ShipDef *ship, int player, Vec2 center, float size, float opacity);
void widget_painted_ship(App *app, const ShipDef *ship, Livery livery, Vec2 center, float size,
                         float opacity);
void widget_upgrade(App *app, const UpgradeDef *upgrade, Vec2 center, float size);
void widget_combination(App *app, const CombinationDef *combination, Vec2 center, float size,
                        float opacity);

// The icons of the upgrades that a ship has and then of its combinations, in rows from the top left
// of `area`.
void widget_loadout(App *app, const Defs *defs, const Loadout *loadout, Aabb area);

// A centred paragraph at this size, or smaller if it must be to fit `area`.
void widget_fitted_text(App *app, const char *text, Aabb area, float size, Color color);

// Darkens the left of the page, for a column of bare buttons over a world.
void widget_side_shade(App *app);

// The next button of such a column. Buttons with a higher `order` slide in later.
UiItem widget_side_button(App *app, Aabb *column, int order, UiButton button);
