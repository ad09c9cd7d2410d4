// The challenges screen: a card for each, with its map, its medal and its best attempt.
#pragma once

#include "app/app.h"

void challenge_select_open(App *app);
