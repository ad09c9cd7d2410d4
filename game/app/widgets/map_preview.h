// Draws a small map of a level, fitted into `area`.
#pragma once

#include "app/app.h"

// Draws the walls, obstacles, exits and ships. With a NULL `world` it shows the start and the
// enemies in place of the ships.
void map_preview_draw(App *app, const Level *level, const World *world, Aabb area);

// The same for a level in play, with only what has been seen, and the keys that lie there.
void map_preview_draw_explored(App *app, const World *world, const Explored *explored, Aabb area);

void map_preview_draw_silhouette(App *app, const Level *level, Aabb area, Color color);
