#include "view/hud/panel_list.h"

#define GAP 1.0f

void panels_add(PanelList *panels, Aabb area) {
    if (panels && panels->count < MAX_PANELS)
        panels->areas[panels->count++] = area;
}

bool panels_cover(const PanelList *panels, Aabb area) {
    for (int i = 0; i < panels->count; i++)
        if (aabb_overlap(panels->areas[i], area))
            return true;
    return false;
}

static float on_screen(float value, float half, float side) {
    return clamp_float(value, half, max_float(side - half, half));
}

// On each axis, the nearest free place is level with the wanted one or just beside some panel.
Vec2 panels_find_room(const PanelList *panels, Vec2 screen, Vec2 wanted, Vec2 half) {
    Vec2 lines[2 * MAX_PANELS + 1] = {wanted};
    int count = 1;
    for (int i = 0; i < panels->count; i++) {
        const Aabb around = aabb_grown(panels->areas[i], GAP);
        lines[count++] = vec2_sub(around.min, half);
        lines[count++] = vec2_add(around.max, half);
    }
    for (int i = 0; i < count; i++)
        lines[i] =
            vec2(on_screen(lines[i].x, half.x, screen.x), on_screen(lines[i].y, half.y, screen.y));
    Vec2 best = lines[0];
    float least = INFINITY;
    for (int i = 0; i < count && least > 0; i++)
        for (int j = 0; j < count; j++) {
            const Vec2 place = {lines[i].x, lines[j].y};
            const float gap = vec2_length_squared(vec2_sub(place, lines[0]));
            if (gap < least &&
                !panels_cover(panels, (Aabb){vec2_sub(place, half), vec2_add(place, half)})) {
                least = gap;
                best = place;
            }
        }
    return best;
}
