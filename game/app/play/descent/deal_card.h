// The card of one deal, with its price or the reason why it is refused.
#pragma once

#include "app/play/descent/deal_lines.h"

// Where it lies among that many. The first four are tall, and the rest are in a row under them.
Aabb deal_card_place(int index, int count);

// A refused deal takes no focus.
UiItem deal_card(App *app, DealRef ref, Aabb area);
