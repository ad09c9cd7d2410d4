// This module keeps on screen, fading, the hitboxes that are gone too soon to be seen: blasts,
// pulses, rays, and the two that met when a ship was hurt.
#pragma once

#include "view/inspector/context.h"

void afterimages_note(Inspector *inspector, const World *world);
void afterimages_draw(const InspectorContext *context);
