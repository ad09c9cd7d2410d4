#include "support/test_scene.h"

#include "support/test.h"

Scene *scene_for(TestCanvas *test_canvas, const char *level) {
    Diagnostics diagnostics = {0};
    Scene *scene = scene_create(test_canvas->canvas, search_path("assets", NULL),
                                &test_canvas->look, test_canvas->language, &diagnostics);
    diagnostics_print(&diagnostics, stderr);
    ck_assert_ptr_nonnull(scene);
    test_canvas_play(test_canvas, level, 1);
    scene_reset(scene, test_canvas->world);
    return scene;
}

void draw_scene(TestCanvas *test_canvas, Scene *scene, const Lens *lens) {
    canvas_begin(test_canvas->canvas, RGB(0u));
    scene_draw(scene, test_canvas->world, (SceneView){1, .lens = lens});
}

float luminance(Color color) {
    const float weights[] = {0.2126f, 0.7152f, 0.0722f}, channels[] = {color.r, color.g, color.b};
    float sum = 0;
    for (int i = 0; i < 3; i++) {
        const float value = channels[i] / 255;
        sum += weights[i] *
               (value <= 0.04045f ? value / 12.92f : powf((value + 0.055f) / 1.055f, 2.4f));
    }
    return sum;
}

float contrast(float a, float b) {
    return (max_float(a, b) + 0.05f) / (min_float(a, b) + 0.05f);
}

float mean_luminance(TestCanvas *test_canvas, Aabb area) {
    float sum = 0, count = 0;
    for (int y = (int)area.min.y; y < (int)area.max.y; y++)
        for (int x = (int)area.min.x; x < (int)area.max.x; x++, count++)
            sum += luminance(test_canvas_pixel(test_canvas, x, y));
    return sum / count;
}
