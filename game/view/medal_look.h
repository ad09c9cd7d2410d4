// How medals, results and marks are shown, in the HUD and in menus.
#pragma once

#include "level/challenge.h"
#include "profile/language.h"
#include "view/canvas.h"

const char *medal_sprite(Medal medal);
Color medal_color(Medal medal);

const char *metric_label(const Language *language, Metric metric);
Phrase metric_text(Metric metric, int result);    // a time is in seconds, to a hundredth
Phrase metric_mark_text(Metric metric, int mark); // the same, without needless zeros
