// Draws what tells teleporters and checkpoints apart, over their sprites.
#pragma once

#include "view/frame.h"

// Teleporters that lead to each other share a colour and a symbol. Those of 42 channels differ.
Color channel_color(int channel);
SpriteId channel_symbol(const Canvas *canvas, int channel);

void teleporter_draw_details(const Frame *frame, const Obstacle *teleporter, bool light);
void checkpoint_draw_details(const Frame *frame, const Obstacle *checkpoint, bool light);
