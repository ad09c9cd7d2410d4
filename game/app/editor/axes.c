#include "app/editor/axes.h"

#include "app/editor/labels.h"
#include "app/editor/map_camera.h"
#include "app/editor/map_overlay.h"
#include "app/editor/pointer.h"

#define AXIS_COLOR RGB(0xff7ae0u)
#define HANDLE_RADIUS 7.0f // pixels of the page

// One axis within the view. It slides in the direction `along`.
typedef struct {
    Vec2 handle, end, along;
} Axis;

bool tool_uses_symmetry(EditorTool tool) {
    return tool != TOOL_SELECT && tool != TOOL_LINK;
}

static Vec2 center_of(const EditorScreen *screen) {
    return symmetry_center(screen->editor->symmetry, &screen->editor->parsed->blueprint);
}

// A handle lies just outside the map, or at the edge of the view when that cuts the map off.
static int find_axes(const EditorScreen *screen, Axis axes[2]) {
    const SymmetryMode mode = screen->editor->symmetry.mode;
    const float margin = (HANDLE_RADIUS + 3) * map_pixel(screen);
    const Vec2 at = vec2_scale(center_of(screen), TILE);
    const Vec2 corner = lens_from_pixel(screen->lens, screen->viewport.min);
    const Vec2 size = level_size(screen->editor->parsed->level);
    int count = 0;
    if (mode != SYMMETRY_OFF && mode != SYMMETRY_TOP_BOTTOM)
        axes[count++] =
            (Axis){{at.x, max_float(corner.y + margin, -margin)}, {at.x, size.y}, {1, 0}};
    if (mode != SYMMETRY_OFF && mode != SYMMETRY_LEFT_RIGHT)
        axes[count++] =
            (Axis){{max_float(corner.x + margin, -margin), at.y}, {size.x, at.y}, {0, 1}};
    return count;
}

static bool is_pointed(const EditorScreen *screen, const Axis *axis) {
    return pointer_is_on_map(screen) && vec2_distance(pointer_point(screen), axis->handle) <=
                                            (HANDLE_RADIUS + 2) * map_pixel(screen);
}

// The right button erases under any tool, so the axes always show.
void axes_draw(EditorScreen *screen) {
    Canvas *canvas = screen->app->canvas;
    const float pixel = map_pixel(screen);
    const bool half_turn = screen->editor->symmetry.mode == SYMMETRY_HALF_TURN;
    const float opacity = tool_uses_symmetry(screen->tool) && !half_turn ? 0.85f : 0.3f;
    Axis axes[2];
    const int count = find_axes(screen, axes);
    for (const Axis *axis = axes; axis < axes + count; axis++) {
        const bool pointed = is_pointed(screen, axis);
        draw_line(canvas, axis->handle, axis->end, 1.5f * pixel, color_alpha(AXIS_COLOR, opacity));
        draw_disc(canvas, axis->handle, (HANDLE_RADIUS + 1.5f) * pixel, UI_INK);
        draw_disc(canvas, axis->handle, HANDLE_RADIUS * pixel, pointed ? WHITE : AXIS_COLOR);
        draw_line(canvas, vec2_add_scaled(axis->handle, axis->along, -4 * pixel),
                  vec2_add_scaled(axis->handle, axis->along, 4 * pixel), 2 * pixel, UI_INK);
        if (pointed)
            screen->tip = editor_text(screen, "editor.axis.about");
    }
    if (half_turn) {
        const Vec2 at = vec2_scale(center_of(screen), TILE);
        draw_disc(canvas, at, 3 * pixel, AXIS_COLOR);
        map_draw_outline(screen, shape_circle(at, 10 * pixel), 2, AXIS_COLOR);
    }
}

bool axes_grab(EditorScreen *screen) {
    Axis axes[2];
    const int count = find_axes(screen, axes);
    for (const Axis *axis = axes; axis < axes + count; axis++) {
        if (is_pointed(screen, axis)) {
            screen->drag.handle = axis->along;
            return true;
        }
    }
    return false;
}

void axes_move_to_pointer(EditorScreen *screen, Vec2 along) {
    const Vec2 old = center_of(screen), to = vec2_scale(pointer_point(screen), 1 / TILE);
    symmetry_set_center(&screen->editor->symmetry, &screen->editor->parsed->blueprint,
                        vec2(along.x != 0 ? to.x : old.x, along.y != 0 ? to.y : old.y));
}
