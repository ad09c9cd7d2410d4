// This module sets up a scene that is drawn into memory, for screenshots and benchmarks.
#pragma once

#include "view/offscreen.h"
#include "view/scene.h"

typedef struct {
    Look look;
    Offscreen offscreen;
    Language *language;
    Canvas *canvas;
    Scene *scene;
} OffscreenScene;

// Uses English and the default look. The struct must not be moved while it is open. Close it even
// if this fails.
bool offscreen_scene_open(OffscreenScene *target, SearchPath search, int width, int height,
                          Diagnostics *diagnostics);
void offscreen_scene_close(OffscreenScene *target);
