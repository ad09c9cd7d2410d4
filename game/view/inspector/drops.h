// Where the floor is missing now: a closed bridge, and a ferry's lane behind and ahead of its deck.
#pragma once

#include "view/inspector/context.h"

void drops_draw(const InspectorContext *context);
