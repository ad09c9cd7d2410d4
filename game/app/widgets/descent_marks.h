// The signs that the screens of a Descent share: stops, scrap, terms and the rule of the day.
#pragma once

#include "app/app.h"

Color stop_color(Stop stop);
const char *stop_name(const App *app, Stop stop);
void stop_draw(App *app, Stop stop, Vec2 center, float size, Color tint);

// Draws the gem and the amount as one line in that style. Returns its width.
float scrap_draw(App *app, const char *amount, Vec2 at, TextStyle style);

// The name of a step of the terms, a rule of the day or a curse.
Phrase rule_name(const App *app, const char *rule);

// The text of "SORT.NAME.about", or "". A rule's sort is "upgrade".
const char *about_text(const App *app, const char *sort, const char *name);

// Describes the run's rule of the day, or else its terms. False when it has neither.
bool run_rules_draw(App *app, const DescentState *descent, Aabb area);

// A paragraph from the top left of `area`, at this size or as much smaller as it must be to fit.
// Returns its height.
float fitted_paragraph_draw(App *app, const char *text, Aabb area, TextStyle style);
