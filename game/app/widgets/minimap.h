// A level as a plan, fitted into `area`.
#pragma once

#include "app/app.h"

// Its walls, obstacles and exits, with the ships of `world`; for NULL, with its start and enemies.
void minimap_draw(App *app, const Level *level, const World *world, Aabb area);

void minimap_draw_silhouette(App *app, const Level *level, Aabb area, Color color);
