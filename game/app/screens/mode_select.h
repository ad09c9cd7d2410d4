// The modes screen. It has a card and a score table for each mode whose ModeDef gives a card
// colour.
#pragma once

#include "app/app.h"

void mode_select_open(App *app);
