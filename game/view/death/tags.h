// The name tags of a death replay. A killer that is out of frame has its tag at the edge, with an
// arrow.
#pragma once

#include "view/death/spotlight.h"

// Any may be NULL.
typedef struct {
    const char *killer, *threat, *victim;
} TagTexts;

// Keeps the tags inside `stage`, which is in pixels. `scale` is their size, 1 being that for a
// window of 1280 x 720. It changes the canvas's lens.
void death_tags_draw(const Spotlight *spotlight, const Frame *frame, Aabb stage, float scale,
                     TagTexts texts);
