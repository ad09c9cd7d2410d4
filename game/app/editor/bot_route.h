// Shows the bot's last try on the map: its route, where it was hurt and where it ended.
#pragma once

#include "app/editor/state.h"

// Puts the recorded route into words. Call it when the try has ended.
void bot_route_describe(EditorScreen *screen);
void bot_route_free(BotRoute *route);

void bot_route_draw(EditorScreen *screen); // under the map's lens

// The card that sums the try up, at the foot of `view`.
void bot_route_run_card(EditorScreen *screen, Aabb view);
