#include "view/offscreen_scene.h"

bool offscreen_scene_open(OffscreenScene *target, SearchPath search, int width, int height,
                          Diagnostics *diagnostics) {
    *target = (OffscreenScene){LOOK_DEFAULT, .language = language_load(search, "en", diagnostics)};
    if (target->language && offscreen_open(&target->offscreen, width, height, diagnostics))
        target->canvas = canvas_create(target->offscreen.renderer, search, diagnostics);
    if (target->canvas)
        target->scene =
            scene_create(target->canvas, search, &target->look, target->language, diagnostics);
    return target->scene != NULL;
}

void offscreen_scene_close(OffscreenScene *target) {
    scene_free(target->scene);
    canvas_free(target->canvas);
    offscreen_close(&target->offscreen);
    if (target->language)
        language_free(target->language);
}
