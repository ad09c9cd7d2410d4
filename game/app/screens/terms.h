// The menu that starts a mode which has terms, or resumes its suspended run.
#pragma once

#include "app/app.h"

void terms_open(App *app, Mode mode);
