// Which of the shipped challenges the menus offer. The command line plays any of them.
#pragma once

#include "app/app.h"

bool challenge_is_open(const App *app, int index);
Phrase challenge_how_to_open(const App *app, int index);
