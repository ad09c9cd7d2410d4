// Draws a whole scene on a TestCanvas, and measures how bright it is.
#pragma once

#include "support/test_canvas.h"
#include "view/scene.h"

Scene *scene_for(TestCanvas *test_canvas, const char *level); // starts it, with one player
void draw_scene(TestCanvas *test_canvas, Scene *scene, const Lens *lens);

// Relative luminance and contrast as WCAG 2 defines them.
float luminance(Color color);
float contrast(float a, float b);
float mean_luminance(TestCanvas *test_canvas, Aabb area);
