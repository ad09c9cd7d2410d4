#include "view/panels.h"

#define LEAN 0.29f // across, for each unit up

enum { PLATE_CORNERS = 6 };

typedef struct {
    Vec2 corners[PLATE_CORNERS]; // clockwise, from the upper end of the top left cut
    float line;                  // the width of a whole number of pixels
} Plate;

// The outline is snapped to whole pixels, so that it stays sharp at any scale.
static Plate plate_in(const Canvas *canvas, Aabb area, float cut) {
    const Lens lens = canvas_lens(canvas);
    const float pixels = (float)max_int(round_int(lens.scale), 1), inset = pixels / 2;
    const Vec2 low = lens_to_pixel(lens, area.min), high = lens_to_pixel(lens, area.max);
    const Vec2 a = lens_from_pixel(lens, vec2(roundf(low.x) + inset, roundf(low.y) + inset));
    const Vec2 b = lens_from_pixel(lens, vec2(roundf(high.x) - inset, roundf(high.y) - inset));
    cut = min_float(cut, min_float(b.x - a.x, b.y - a.y) / 2);
    return (Plate){{{a.x + cut, a.y},
                    {b.x, a.y},
                    {b.x, b.y - cut},
                    {b.x - cut, b.y},
                    {a.x, b.y},
                    {a.x, a.y + cut}},
                   pixels / lens.scale};
}

void draw_cut_panel(Canvas *canvas, Aabb area, float cut, Color fill, Color edge) {
    const Plate plate = plate_in(canvas, area, cut);
    draw_convex(canvas, plate.corners, PLATE_CORNERS, fill);
    for (int i = 0; i < PLATE_CORNERS; i++)
        draw_line(canvas, plate.corners[i], plate.corners[(i + 1) % PLATE_CORNERS], plate.line,
                  edge);
}

void draw_cut_panel_trim(Canvas *canvas, Aabb area, float cut, Color color) {
    const Plate plate = plate_in(canvas, area, cut);
    const Vec2 start = plate.corners[0];
    const float end = lerp_float(start.x, area.max.x, 0.6f);
    draw_line(canvas, plate.corners[5], start, 2, color);
    draw_line(canvas, plate.corners[2], plate.corners[3], 2, color_alpha(color, 0.6f));
    draw_gradient(canvas, (Aabb){{start.x, start.y - 1}, {end, start.y + 1}}, color,
                  color_alpha(color, 0), false);
}

void draw_slant(Canvas *canvas, Aabb area, Color color) {
    const float lean = LEAN * (area.max.y - area.min.y) / 2;
    const Vec2 corners[] = {{area.min.x + lean, area.min.y},
                            {area.max.x + lean, area.min.y},
                            {area.max.x - lean, area.max.y},
                            {area.min.x - lean, area.max.y}};
    if (area.max.x > area.min.x)
        draw_convex(canvas, corners, COUNT_OF(corners), color);
}
