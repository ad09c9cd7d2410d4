#include "view/offscreen_scene.h"

bool offscreen_scene_open(OffscreenScene *hidden, const char *assets, int width, int height,
                          Diagnostics *diagnostics) {
    *hidden = (OffscreenScene){LOOK_DEFAULT, .language = language_load(assets, "en", diagnostics)};
    if (hidden->language && offscreen_open(&hidden->offscreen, width, height, diagnostics))
        hidden->canvas = canvas_create(hidden->offscreen.renderer, assets, diagnostics);
    if (hidden->canvas)
        hidden->scene =
            scene_create(hidden->canvas, assets, &hidden->look, hidden->language, diagnostics);
    return hidden->scene != NULL;
}

void offscreen_scene_close(OffscreenScene *hidden) {
    scene_free(hidden->scene);
    canvas_free(hidden->canvas);
    offscreen_close(&hidden->offscreen);
    if (hidden->language)
        language_free(hidden->language);
}
