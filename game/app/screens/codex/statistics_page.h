// A career's totals, bests and favourites.
#pragma once

#include "app/app.h"
#include "app/screens/codex/catalogue.h"

void statistics_page_draw(App *app, const Catalogue *catalogue, Aabb area);
