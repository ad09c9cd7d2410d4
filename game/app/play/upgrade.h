// The menu in which the next player who has a pick chooses an upgrade.
#pragma once

#include "app/play/play.h"

void upgrade_open(App *app, Play *play);

// Where a card of an offer of `count` comes to rest on the page.
Aabb upgrade_card_place(int index, int count);
