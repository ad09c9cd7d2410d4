// This module draws the list of keys along the bottom of the screen, and a notice when time is
// frozen or slowed.
#pragma once

#include "view/inspector/context.h"

void keys_draw(const InspectorContext *context);
