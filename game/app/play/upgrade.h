// The menu in which the next player who has a pick chooses an upgrade.
#pragma once

#include "app/play/play.h"

void upgrade_open(App *app, Play *play);
