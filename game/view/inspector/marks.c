#include "view/inspector/marks.h"

#include "view/inspector/afterimages.h"
#include "view/inspector/group_style.h"

#define NORMAL_LENGTH 14.0f // world units
#define MARK_SPACING 20.0f
#define PUSH_OUT_GAIN 4.0f // a push-out is a few units long, too short to see
#define ARROW_HEAD 9.0f    // units of the screen
#define HELD_OPACITY 0.6f

// Similar marks at about the same spot share a slot, so that a lasting contact does not smear.
static uint32_t slot_of(const DebugMark *mark) {
    const uint32_t parts[] = {(uint32_t)floor_int(mark->from.x / MARK_SPACING),
                              (uint32_t)floor_int(mark->from.y / MARK_SPACING), mark->group,
                              mark->type};
    uint32_t mixed = 0;
    for (int i = 0; i < COUNT_OF(parts); i++)
        mixed = (mixed + parts[i] + 1) * 0x9e3779b1u;
    return (mixed >> 16) % MAX_HELD_MARKS;
}

void inspector_tick(Inspector *inspector, const World *world) {
    int count;
    const DebugMark *marks = world_marks(world, &count);
    for (int i = 0; i < count; i++)
        inspector->marks[slot_of(&marks[i])] = (HeldMark){marks[i], world->progress.tick};
    afterimages_note(inspector, world);
}

static void draw_arrow(const InspectorContext *context, Vec2 from, Vec2 vector, Color color) {
    const float head = ARROW_HEAD * context->pixel;
    const Vec2 along = vec2_normalize(vector),
               tip = vec2_add_scaled(from, along, max_float(vec2_length(vector), head));
    const Vec2 neck = vec2_add_scaled(tip, along, -head);
    const Vec2 wing = vec2_scale(vec2_perp(along), head / 2);
    draw_line(context->canvas, from, neck, 2 * context->pixel, color);
    draw_convex(context->canvas, (Vec2[]){tip, vec2_add(neck, wing), vec2_sub(neck, wing)}, 3,
                color);
}

static void draw_contact(const InspectorContext *context, const DebugMark *mark, float opacity) {
    draw_arrow(context, mark->from, vec2_scale(mark->vector, NORMAL_LENGTH),
               color_alpha(INK, opacity));
    draw_disc(context->canvas, mark->from, 3.5f * context->pixel,
              color_alpha(group_color(mark->group), opacity));
}

static void draw_push_out(const InspectorContext *context, const DebugMark *mark, float opacity) {
    draw_arrow(context, mark->from, vec2_scale(mark->vector, PUSH_OUT_GAIN),
               color_alpha(RGB(0x7dff6eu), opacity));
}

static void draw_ray(const InspectorContext *context, const DebugMark *mark, float opacity) {
    const Color color = color_alpha(group_color(mark->group), 0.7f * opacity);
    const Vec2 end = vec2_add(mark->from, mark->vector);
    draw_line(context->canvas, mark->from, end, context->pixel, color);
    draw_disc(context->canvas, end, 2.5f * context->pixel, color);
}

static const struct {
    InspectorLayer layer;
    int hold_ticks;
    void (*draw)(const InspectorContext *context, const DebugMark *mark, float opacity);
} MARKS[] = {
    [MARK_CONTACT] = {LAYER_CONTACTS, 45, draw_contact},
    [MARK_PUSH_OUT] = {LAYER_PUSH_OUTS, 30, draw_push_out},
    [MARK_RAY] = {LAYER_RAYS, 20, draw_ray},
};

static void draw_mark(const InspectorContext *context, DebugMarkType type, const DebugMark *mark,
                      float opacity) {
    if (mark->type == type && opacity > 0 && !context->inspector->hidden[mark->group])
        MARKS[type].draw(context, mark, opacity);
}

// The last tick's marks come straight from the world, so all are drawn, at full opacity.
static void draw_type(const InspectorContext *context, DebugMarkType type) {
    if (!context->inspector->layers[MARKS[type].layer])
        return;
    for (int i = 0; i < MAX_HELD_MARKS; i++) {
        const HeldMark *held = &context->inspector->marks[i];
        const int age = context->world->progress.tick - held->tick;
        const float left = 1 - (float)age / (float)MARKS[type].hold_ticks;
        if (held->tick > 0 && age > 0)
            draw_mark(context, type, &held->mark, HELD_OPACITY * left);
    }
    int count;
    const DebugMark *marks = world_marks(context->world, &count);
    for (int i = 0; i < count; i++)
        draw_mark(context, type, &marks[i], 1);
}

void marks_draw(const InspectorContext *context) {
    draw_type(context, MARK_RAY);
    draw_type(context, MARK_CONTACT);
    draw_type(context, MARK_PUSH_OUT);
}
