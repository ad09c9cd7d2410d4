// Glows are the widest things that are drawn over the floor, so they fill no pixel that they cannot
// change, and are filtered only where that can be seen.
#include "view/canvas/batch.h"

enum { GLOW_SIDE = 128 };
enum { FAINT_ALPHA = 64 }; // up to this, neighbouring texels differ by about one shade

#define OCTAGON_RADIUS 32.0f // pixels, below which the extra triangles cost more than they save
#define TAN_22_5 0.41421357f

static Aabb glow_uv(Canvas *canvas) {
    Atlas *atlas = canvas->source;
    if (!atlas_holds(atlas, &atlas->glow)) {
        const Bitmap bitmap = bitmap_blank(GLOW_SIDE, GLOW_SIDE);
        const float middle = (GLOW_SIDE - 1) / 2.0f;
        for (int y = 0; y < GLOW_SIDE; y++)
            for (int x = 0; x < GLOW_SIDE; x++) {
                const float out = vec2_distance(vec2((float)x, (float)y), vec2(middle, middle));
                const float in = max_float(1 - out / middle, 0);
                bitmap.pixels[y * GLOW_SIDE + x] = color_alpha(WHITE, in * in * (2 - in));
            }
        atlas->glow = canvas_store(canvas, atlas, bitmap);
    }
    return atlas->glow.uv;
}

// The share of the radius outside which the opacity, at most 2 * in * in, rounds to zero.
static float visible_share(Color color) {
    return 1 - sqrtf(0.25f / (float)color.a);
}

static void choose_source(Canvas *canvas, float radius, Color color) {
    Atlas *nearest = &canvas->atlases[FILTER_NEAREST];
    if (2 * radius > GLOW_SIDE && color.a > FAINT_ALPHA)
        batch_use(canvas, &canvas->atlases[canvas->filter]);
    else if (canvas->source)
        batch_prefer(canvas, nearest, 4 * radius * radius);
    else
        batch_use(canvas, nearest);
}

static void add_octagon(Canvas *canvas, Aabb box, Aabb uv, Color color) {
    const float near = (1 - TAN_22_5) / 2, far = 1 - near;
    const Vec2 corners[] = {{near, 0}, {far, 0},  {1, near}, {1, far},
                            {far, 1},  {near, 1}, {0, far},  {0, near}};
    const int first = batch_reserve(canvas, COUNT_OF(corners));
    for (int i = 0; i < COUNT_OF(corners); i++) {
        canvas->vertices[canvas->vertex_count++] =
            batch_vertex(point_in_box(box, corners[i]), point_in_box(uv, corners[i]), color);
        if (i >= 2)
            batch_triangle(canvas, first, first + i - 1, first + i);
    }
}

void draw_glow(Canvas *canvas, Vec2 center, float radius, Color color) {
    const Vec2 pixel = batch_pixel(canvas, center);
    const float whole = radius * canvas->lens.scale;
    if (!(whole > 0 && color.a > 0 && batch_is_visible(canvas, pixel, whole)))
        return;
    choose_source(canvas, whole, color);
    // SDL's software renderer is quickest with a rect of whole texels.
    const float share = canvas->software ? 1 : visible_share(color);
    const Aabb box = aabb_grown(aabb_of_point(pixel), share * whole);
    const Aabb uv =
        part_of_box(glow_uv(canvas), aabb_grown(aabb_of_point(vec2(0.5f, 0.5f)), share / 2));
    if (canvas->software || share * whole < OCTAGON_RADIUS)
        batch_box(canvas, box, uv, color);
    else
        add_octagon(canvas, box, uv, color);
}
