// Says over the title why a double click or a launcher did not open what it asked for.
#pragma once

#include "app/app.h"

// `file` may be NULL. It copies what it shows.
void start_error_screen_open(App *app, const char *file, const Diagnostics *errors);
