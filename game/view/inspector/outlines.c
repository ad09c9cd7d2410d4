#include "view/inspector/outlines.h"

#include "base/math/angle.h"
#include "view/inspector/group_style.h"

typedef void ShapeDrawer(Canvas *canvas, const Shape *shape, float width, Color edge, Color fill);

// Outlines lie inside their shape, so that two which touch are seen to touch.
static void draw_circle_shape(Canvas *canvas, const Shape *shape, float width, Color edge,
                              Color fill) {
    if (fill.a > 0)
        draw_disc(canvas, shape->center, shape->half.x, fill);
    width = min_float(width, shape->half.x);
    draw_arc(canvas, shape->center, shape->half.x - width / 2, width, 0, 360, edge);
}

static void draw_rect_shape(Canvas *canvas, const Shape *shape, float width, Color edge,
                            Color fill) {
    draw_rect(canvas, shape_bounds(shape), fill);
    draw_rect_outline(canvas, shape_bounds(shape), width, edge);
}

static ShapeDrawer *const DRAWERS[SHAPE_TYPE_COUNT] = {
    [SHAPE_CIRCLE] = draw_circle_shape,
    [SHAPE_RECT] = draw_rect_shape,
};

static void draw_capsule(Canvas *canvas, const Shape *circle, Vec2 path, float width, Color edge,
                         Color fill) {
    const float radius = max_float(circle->half.x, width / 2), inner = radius - width / 2;
    const Vec2 ends[] = {circle->center, vec2_add(circle->center, path)};
    draw_line(canvas, ends[0], ends[1], 2 * radius, fill);
    for (int i = 0; i < 2; i++) {
        const float degrees = angle_of(path) + 90 + 180 * (float)i;
        const Vec2 aside = vec2_scale(angle_vector(degrees), inner);
        draw_arc(canvas, ends[i], radius / 2, radius, degrees, 180, fill);
        draw_arc(canvas, ends[i], inner, width, degrees, 180, edge);
        draw_line(canvas, vec2_add(ends[0], aside), vec2_add(ends[1], aside), width, edge);
    }
}

void draw_outlined_shape(const InspectorContext *context, const Shape *shape, Vec2 path,
                         float width, Color edge, Color fill) {
    if (vec2_is_zero(path))
        DRAWERS[shape->type](context->canvas, shape, width * context->pixel, edge, fill);
    else
        draw_capsule(context->canvas, shape, path, width * context->pixel, edge, fill);
}

void draw_hitbox(const InspectorContext *context, const ShownHitbox *shown, float opacity) {
    static const struct {
        float width, edge, fill;
    } LOOKS[] = {
        [LOOK_BODY] = {OUTLINE_WIDTH, 1, 0.5f},
        [LOOK_BACKDROP] = {OUTLINE_WIDTH, 1, 0.15f},
        [LOOK_RANGE] = {1.25f, 0.85f, 0},
        [LOOK_SEAM] = {1, 0.2f, 0.15f},
    };
    const GroupLook look = GROUP_STYLES[shown->group].look;
    const Color color = group_color(shown->group);
    // A dark fill keeps the outline readable on art of the same colour.
    const Color fill = color_mix(color, RGB(0u), 0.7f);
    draw_outlined_shape(context, &shown->shape, shown->path, LOOKS[look].width,
                        color_alpha(color, LOOKS[look].edge * opacity),
                        color_alpha(fill, LOOKS[look].fill * opacity));
}
