// Reports shipped files that are missing. The loaders take whatever a folder holds, so they do not
// notice.
#pragma once

#include "app/app.h"

void asset_check(const App *app, Diagnostics *diagnostics);
