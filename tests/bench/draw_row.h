// The row that times a whole frame with 10,000 bullets in view, beside one bare SDL_RenderGeometry
// call of as many quads.
#pragma once

#include <stdbool.h>

// Reads assets/, and needs no display. False when the scene cannot be made.
bool draw_row_run(bool json);
