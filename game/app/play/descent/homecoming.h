// The ending of a Descent: the ships climb back through every zone, and come out into the sunrise.
#pragma once

#include "app/play/play.h"

void homecoming_open(App *app, Play *play);
