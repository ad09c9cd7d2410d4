// The list of past runs, with the newest first. Choosing one opens its summary.
#pragma once

#include "app/app.h"

void past_run_list_run(App *app, UiScroll *scroll, Aabb area);
