#include "view/actors/live_walls.h"

#include "sim/contact/slam.h"
#include "view/actors/nine_slice.h"
#include "view/cells.h"
#include "view/noise.h"

#define ARCS_PER_SECOND 14.0f
#define CALM_ARCS_PER_SECOND 2.0f // with flashes off
#define ARC_CHANCE 0.3f           // for each tile of an edge

enum { ARC_JOINTS = 6 };

// It leaps from the edge and comes down on it again.
static void draw_arc_along(Canvas *canvas, Vec2 from, Vec2 to, Vec2 leap, int salt) {
    const int x = floor_int(from.x), y = floor_int(from.y);
    Vec2 last = from;
    for (int joint = 1; joint <= ARC_JOINTS; joint++) {
        const float t = (float)joint / ARC_JOINTS;
        const float height = 4 * t * (1 - t) * (1.4f * position_noise(x + joint, y, salt) - 0.3f);
        const Vec2 next = vec2_add_scaled(vec2_lerp(from, to, t), leap, height);
        draw_line(canvas, last, next, 3.2f, color_alpha(CHARGE_COLOR, 0.35f));
        draw_line(canvas, last, next, 0.9f, RGB(0xe6e0ffu));
        last = next;
    }
}

void live_wall_draw_charge(const Frame *frame, const Obstacle *wall) {
    static const Vec2 SIDES[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    Canvas *canvas = frame->canvas;
    const Shape *shape = &wall->body.shape;
    const Aabb area = shape_bounds(shape);
    const float struck = min_float((float)wall->flash / LIVE_WALL_FLASH_TICKS, 1);
    const float rate = frame->look->flashes > 0 ? ARCS_PER_SECOND : CALM_ARCS_PER_SECOND;
    const int moment = floor_int(frame->seconds * rate) % 4096;
    draw_nine_slice(canvas, canvas_sprite(canvas, "obstacles/live_wall_glow"), area,
                    color_alpha(WHITE, 0.75f + 0.15f * oscillate(frame->seconds, 1.3f)));
    if (struck > 0)
        draw_rect(canvas, area,
                  color_alpha(CHARGE_COLOR, struck * (0.2f + 0.5f * frame->look->flashes)));
    for (Cells cells = cells_of(area, canvas_visible(canvas)); cells_next(&cells);)
        for (int side = 0; side < COUNT_OF(SIDES); side++) {
            const Vec2 out = SIDES[side];
            const Vec2 middle = {cells.center.x + out.x * cells.size.x / 2,
                                 cells.center.y + out.y * cells.size.y / 2};
            const Vec2 along = {out.y * cells.size.x / 2, out.x * cells.size.y / 2};
            if (!shape_contains(shape, vec2_add(middle, out)) &&
                position_noise(floor_int(middle.x), floor_int(middle.y), moment) <
                    ARC_CHANCE + struck)
                draw_arc_along(canvas, vec2_sub(middle, along), vec2_add(middle, along),
                               vec2_scale(out, 6 + 12 * struck), moment);
        }
}
