// The packs screen: the player's own packs and the shipped examples.
#pragma once

#include "app/app.h"

void pack_list_open(App *app);
