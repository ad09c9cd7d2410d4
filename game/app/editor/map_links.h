// Draws the arrows of triggers, plates, teleporters and keys from label to label.
#pragma once

#include "app/editor/state.h"

void map_links_draw(EditorScreen *screen, const Frame *frame);
