#include "view/inspector/drops.h"

#include "sim/fixtures/ferry.h"
#include "sim/query.h"
#include "view/inspector/group_style.h"
#include "view/inspector/outlines.h"

// The cross tells it from a deck or an open bridge, whose outlines have the same colour.
static void draw_drop(const InspectorContext *context, const Shape *drop) {
    const Aabb box = shape_bounds(drop);
    const Color color = group_color(GROUP_FLOOR);
    if (!aabb_overlap(box, canvas_visible(context->canvas)))
        return;
    draw_rect_outline(context->canvas, box, OUTLINE_WIDTH * context->pixel, color);
    draw_line(context->canvas, box.min, box.max, context->pixel, color);
    draw_line(context->canvas, vec2(box.min.x, box.max.y), vec2(box.max.x, box.min.y),
              context->pixel, color);
}

void drops_draw(const InspectorContext *context) {
    const World *world = context->world;
    for (int i = 0; i < world->obstacles.count; i++) {
        const Obstacle *fixture = &world->obstacles.items[i];
        const FixtureTraits *traits = obstacle_traits(world, fixture);
        Shape gap;
        if (fixture->alive && traits->falls && !fixture->active)
            draw_drop(context, &fixture->body.shape);
        for (int which = 0; fixture->alive && traits->ferries && which < FERRY_GAPS; which++)
            if (ferry_gap(world, fixture, which, &gap))
                draw_drop(context, &gap);
    }
}
