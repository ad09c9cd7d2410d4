// Pieces that several menus show.
#pragma once

#include "app/app.h"

// A label on the left and its value on the right, over a rule.
void parts_stat(App *app, Aabb row, const char *label, const char *value);

// A level's map, title, goal and the player's bests. `level` is NULL for one that does not read,
// and `record` when there is none.
void parts_level_sheet(App *app, const Level *level, const LevelRecord *record, Aabb area);

void parts_rank(App *app, Rank rank, Vec2 center, float size, float opacity);
void parts_ship(App *app, int player, Vec2 center, float size, float opacity);
void parts_upgrade(App *app, Upgrade upgrade, Vec2 center, float size);

// The icons of the upgrades that a ship has, in rows from the top left of `area`.
void parts_loadout(App *app, const Loadout *loadout, Aabb area);
float parts_loadout_height(const Loadout *loadout, float width);

// Darkens the left of the page, for a column of bare buttons over a world.
void parts_side_shade(App *app);

// The `order`th of such a column, which slides in after the one before.
UiItem parts_side_button(App *app, Aabb *column, int order, UiButton button);

const char *parts_level_title(const App *app, const Level *level, const char *path);
// As source_label and input_label, with the mouse's buttons in the player's language.
Label parts_key_label(const App *app, Label label);
Label parts_control_label(const App *app, int device, Control control);

Phrase parts_level_number(const App *app, int stage); // "2-3"
void parts_add_note(Text *line, const char *note);    // after a dot, unless it is the first
const char *parts_goal(const App *app, const Level *level);
Color parts_theme_color(ThemeId theme);
