// Lists the pads that are plugged in, to map one or to reset its mapping.
#pragma once

#include "app/app.h"

void pad_list_open(App *app);

// Says how many need a mapping, or else how many there are.
Phrase pad_list_summary(const App *app);
