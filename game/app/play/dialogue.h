// The talk before or after a level, shown a line at a time over the level itself.
#pragma once

#include "app/play/story.h"

// Returns false, and opens nothing, when there is no such dialogue. The one before a level closes
// onto the screen under it. The one after it leads to the results.
bool dialogue_open(App *app, Play *play, DialogueTime time);
