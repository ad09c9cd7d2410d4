// A scene with all that it needs to be drawn into memory, for screenshots and benchmarks.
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

// In English, with the default look. It must not be moved while open. Close it either way.
bool offscreen_scene_open(OffscreenScene *target, const char *assets, int width, int height,
                          Diagnostics *diagnostics);
void offscreen_scene_close(OffscreenScene *target);
