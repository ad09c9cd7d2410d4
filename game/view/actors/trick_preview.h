// Shows what each ship's dash button would do now.
#pragma once

#include "view/frame.h"

void trick_previews_draw(const Frame *frame);
