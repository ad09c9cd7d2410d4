// The menus between two levels of a run, and after its last.
#pragma once

#include "app/play/play.h"

// Opens the menu for what the run is waiting for. False when it waits for nothing.
bool questions_ask(App *app, Play *play);

// For a level that has ended.
void questions_show_result(App *app, Play *play);

// For a run that is over.
void questions_show_end(App *app, Play *play);
