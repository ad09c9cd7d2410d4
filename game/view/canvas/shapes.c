// Plain shapes. Slanted and round edges fade out over one pixel, which stands in for multisampling.
#include "base/math/angle.h"
#include "view/canvas/batch.h"
#include "view/draw_math.h"

enum { MAX_SEGMENTS = 128, MAX_CORNERS = 256, CORNER_STEPS = 6 };

// Readies the batch for about that many pixels of plain colour, which need no texture. SDL's
// software renderer gets their colour wrong without one, so there they stay with a white bitmap.
static void begin_plain(Canvas *canvas, float pixels) {
    if (!canvas->software)
        batch_prefer(canvas, NULL, pixels);
}

static Aabb white_uv(const Canvas *canvas) {
    return canvas->source ? canvas->source->white.uv : (Aabb){0};
}

static void add_vertex(Canvas *canvas, Vec2 pixel, Color color) {
    canvas->vertices[canvas->vertex_count++] = batch_vertex(pixel, white_uv(canvas).min, color);
}

static void add_band(Canvas *canvas, int a, int next_a) {
    batch_triangle(canvas, a, a + 1, next_a + 1);
    batch_triangle(canvas, a, next_a + 1, next_a);
}

// A side that rounds to zero is widened to one pixel. Returns the opacity that makes up for it.
static float keep_a_pixel(float *low, float *high, float pixels) {
    if (*high == *low)
        *high += 1;
    return min_float(pixels, 1);
}

void draw_shaded(Canvas *canvas, Aabb area, const Color corners[4]) {
    const Vec2 size = vec2_scale(vec2_sub(area.max, area.min), canvas->lens.scale);
    Aabb box;
    if (size.x <= 0 || size.y <= 0 || !batch_snap(canvas, area, &box))
        return;
    const float cover =
        keep_a_pixel(&box.min.x, &box.max.x, size.x) * keep_a_pixel(&box.min.y, &box.max.y, size.y);
    begin_plain(canvas, (box.max.x - box.min.x) * (box.max.y - box.min.y));
    SDL_Vertex *vertex = batch_box(canvas, box, white_uv(canvas), WHITE);
    for (int i = 0; i < 4; i++) {
        const Color color = cover < 1 ? color_alpha(corners[i], cover) : corners[i];
        vertex[i].color = (SDL_Color){color.r, color.g, color.b, color.a};
    }
}

void draw_rect(Canvas *canvas, Aabb area, Color color) {
    if (color.a == 0)
        return;
    // Clip to the screen, because the software renderer is slow to scale a texel over a huge area.
    const Aabb screen = aabb_grown(canvas_visible(canvas), 2 / canvas->lens.scale);
    draw_shaded(canvas, aabb_intersection(screen, area),
                (const Color[]){color, color, color, color});
}

void draw_gradient(Canvas *canvas, Aabb area, Color start, Color end, bool vertical) {
    draw_shaded(canvas, area,
                (const Color[]){start, vertical ? start : end, end, vertical ? end : start});
}

void draw_rect_outline(Canvas *canvas, Aabb area, float width, Color color) {
    // Whole pixels, so that all four sides come out as wide.
    const float pixels = width * canvas->lens.scale;
    const Aabb inner = aabb_grown(area, -(float)max_int(round_int(pixels), 1) / canvas->lens.scale);
    const Color ink = color_alpha(color, min_float(pixels, 1));
    if (inner.min.x >= inner.max.x || inner.min.y >= inner.max.y) {
        draw_rect(canvas, area, ink);
        return;
    }
    draw_rect(canvas, (Aabb){area.min, {area.max.x, inner.min.y}}, ink);
    draw_rect(canvas, (Aabb){{area.min.x, inner.max.y}, area.max}, ink);
    draw_rect(canvas, (Aabb){{area.min.x, inner.min.y}, {inner.min.x, inner.max.y}}, ink);
    draw_rect(canvas, (Aabb){{inner.max.x, inner.min.y}, {area.max.x, inner.max.y}}, ink);
}

// One point of a path, in pixels, with the outward normal there.
typedef struct {
    Vec2 at, out;
} PathPoint;

static void fill_path(Canvas *canvas, const PathPoint *path, int count, Color color) {
    begin_plain(canvas, vec2_length_squared(vec2_sub(path[count / 2].at, path[0].at)) / 2);
    const int first = batch_reserve(canvas, 2 * count);
    for (int i = 0; i < count; i++) {
        add_vertex(canvas, vec2_add_scaled(path[i].at, path[i].out, -0.5f), color);
        add_vertex(canvas, vec2_add_scaled(path[i].at, path[i].out, 0.5f), color_alpha(color, 0));
        add_band(canvas, first + 2 * i, first + 2 * ((i + 1) % count));
        if (i >= 2)
            batch_triangle(canvas, first, first + 2 * (i - 1), first + 2 * i);
    }
}

static void stroke_path(Canvas *canvas, const PathPoint *path, int count, float width,
                        Color color) {
    // The software renderer rounds vertices to pixels, which would tear a fringe of one.
    const float fringe = canvas->software ? 0 : 0.5f;
    const float half = max_float(width, canvas->software ? 1.4f : 1) / 2;
    const Color ink = color_alpha(color, min_float(width / (2 * half), 1));
    const Color clear = color_alpha(color, 0);
    begin_plain(canvas, (float)(count - 1) *
                            (SHAPE_COST + 2 * half * vec2_distance(path[0].at, path[1].at)));
    const int first = batch_reserve(canvas, 4 * count);
    for (int i = 0; i < count; i++) {
        add_vertex(canvas, vec2_add_scaled(path[i].at, path[i].out, -half - fringe), clear);
        add_vertex(canvas, vec2_add_scaled(path[i].at, path[i].out, -half + fringe), ink);
        add_vertex(canvas, vec2_add_scaled(path[i].at, path[i].out, half - fringe), ink);
        add_vertex(canvas, vec2_add_scaled(path[i].at, path[i].out, half + fringe), clear);
        for (int band = 0; band < 3 && i > 0; band++)
            if (band == 1 ? half > fringe : fringe > 0)
                add_band(canvas, first + 4 * (i - 1) + band, first + 4 * i + band);
    }
}

// Enough segments that no chord is more than a quarter of a pixel from its arc.
static int segments_for(float radius_pixels, float degrees) {
    const float whole = clamp_float(4.6f * sqrtf(max_float(radius_pixels, 0)), 8, MAX_SEGMENTS);
    return clamp_int(floor_int(whole * fabsf(degrees) / 360) + 1, 1, MAX_SEGMENTS);
}

static void arc_path(PathPoint *path, Vec2 center, float radius, float from, float sweep,
                     int segments) {
    const Vec2 turn = angle_vector(sweep / (float)segments);
    Vec2 out = angle_vector(from);
    for (int i = 0; i <= segments; i++, out = vec2_turn(out, turn))
        path[i] = (PathPoint){vec2_add_scaled(center, out, radius), out};
}

void draw_disc(Canvas *canvas, Vec2 center, float radius, Color color) {
    const Vec2 pixel = batch_pixel(canvas, center);
    const float pixels = radius * canvas->lens.scale;
    if (pixels <= 0 || color.a == 0 || !batch_is_visible(canvas, pixel, pixels + 1))
        return;
    PathPoint path[MAX_SEGMENTS + 1];
    const int segments = segments_for(pixels, 360);
    arc_path(path, pixel, max_float(pixels, 0.5f), 0, 360, segments);
    fill_path(canvas, path, segments, color);
}

void draw_arc(Canvas *canvas, Vec2 center, float radius, float width, float from_degrees,
              float sweep_degrees, Color color) {
    const Vec2 pixel = batch_pixel(canvas, center);
    const float scale = canvas->lens.scale, sweep = clamp_float(sweep_degrees, -360, 360);
    if (sweep == 0 || color.a == 0 ||
        !batch_is_visible(canvas, pixel, (radius + width) * scale + 1))
        return;
    PathPoint path[MAX_SEGMENTS + 1];
    const int segments = segments_for(radius * scale, sweep);
    arc_path(path, pixel, radius * scale, from_degrees, sweep, segments);
    stroke_path(canvas, path, segments + 1, width * scale, color);
}

void draw_line(Canvas *canvas, Vec2 from, Vec2 to, float width, Color color) {
    const Vec2 start = batch_pixel(canvas, from), end = batch_pixel(canvas, to);
    const float pixels = width * canvas->lens.scale;
    const float reach = (fabsf(end.x - start.x) + fabsf(end.y - start.y)) / 2 + pixels + 1;
    if (color.a == 0 || !batch_is_visible(canvas, vec2_lerp(start, end, 0.5f), reach))
        return;
    const Vec2 out = vec2_perp(vec2_direction(start, end));
    stroke_path(canvas, (const PathPoint[]){{start, out}, {end, out}}, 2, pixels, color);
}

void draw_convex(Canvas *canvas, const Vec2 *points, int count, Color color) {
    if (count < 3 || count > MAX_CORNERS || color.a == 0)
        return;
    float area = 0, reach = 0;
    for (int i = 1; i < count; i++) {
        const Vec2 spoke = vec2_sub(points[i], points[0]);
        area += vec2_cross(vec2_sub(points[i - 1], points[0]), spoke);
        reach = max_float(reach, vec2_length(spoke));
    }
    if (!batch_is_visible(canvas, batch_pixel(canvas, points[0]), reach * canvas->lens.scale + 1))
        return;
    PathPoint path[MAX_CORNERS];
    for (int i = 0; i < count; i++) {
        const Vec2 before = vec2_direction(points[(i + count - 1) % count], points[i]);
        const Vec2 after = vec2_direction(points[i], points[(i + 1) % count]);
        const Vec2 mean = vec2_perp(vec2_lerp(before, after, 0.5f));
        const float mitre = 1 / max_float(vec2_length_squared(mean), 0.25f);
        path[i] = (PathPoint){batch_pixel(canvas, points[i]),
                              vec2_scale(mean, area > 0 ? -mitre : mitre)};
    }
    fill_path(canvas, path, count, color);
}

static int panel_path(PathPoint *path, Aabb box, float radius) {
    const Aabb inner = aabb_grown(box, -radius);
    const Vec2 centers[4] = {
        inner.max, {inner.min.x, inner.max.y}, inner.min, {inner.max.x, inner.min.y}};
    const int steps = min_int(segments_for(radius, 90), CORNER_STEPS);
    int count = 0;
    for (int corner = 0; corner < 4; corner++, count += steps + 1)
        arc_path(&path[count], centers[corner], radius, 90 * (float)corner, 90, steps);
    path[count] = path[0];
    return count;
}

void draw_panel(Canvas *canvas, Aabb area, float corner_radius, Color fill, Color edge) {
    Aabb box;
    if (!batch_snap(canvas, area, &box) || box.max.x <= box.min.x || box.max.y <= box.min.y)
        return;
    const float most = min_float(box.max.x - box.min.x, box.max.y - box.min.y) / 2;
    const float radius = clamp_float(corner_radius * canvas->lens.scale, 0.5f, most);
    const float width = (float)max_int(round_int(canvas->lens.scale), 1);
    PathPoint path[4 * (CORNER_STEPS + 1) + 1];
    if (fill.a)
        fill_path(canvas, path, panel_path(path, box, radius), fill);
    if (edge.a) {
        const int count =
            panel_path(path, aabb_grown(box, -width / 2), max_float(radius - width / 2, 0));
        stroke_path(canvas, path, count + 1, width, edge);
    }
}
