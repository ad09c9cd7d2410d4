// Creates and destroys the application: the profile, the game's data, the window, the view and the
// devices.
#pragma once

#include "app/app.h"
#include "app/arguments.h"

// The new application has no screens yet. Returns NULL after errors, which it prints.
App *app_create(const Arguments *arguments, ScreenRoutes routes);
void app_free(App *app); // NULL is allowed
