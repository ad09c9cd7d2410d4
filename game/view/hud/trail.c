#include "view/hud/trail.h"

#include "base/math/angle.h"
#include "collision/contact.h"
#include "view/hud/chore_look.h"
#include "view/places/places.h"

#define TRAIL_START (1.3f * TILE)
#define TRAIL_LENGTH (13 * TILE)
#define CHEVRON_PITCH (1.25f * TILE)
#define CHEVRON_SPEED (1.1f * TILE) // a second
#define DOT_PITCH (0.4f * TILE)
#define LINK_LENGTH (24 * TILE) // at most, which is past the screen's edge
enum { PATIENCE_TICKS = 2 * TICKS_PER_SECOND };

bool trail_is_wanted(const Advice *advice) {
    return advice->next.need.sort != NEED_WAIT || advice->next_age > PATIENCE_TICKS;
}

float trail_strength(const HudContext *context) {
    const Explored *explored = context->info->explored;
    const Chore *next = &guide_advice(context->hud->guide)->next;
    const bool is_known = !explored || next->target_count == 0 ||
                          explored_has_shape(explored, &next->targets[0].shape);
    return is_known ? 1 : explored->need_help;
}

static float trail_length(const Trail *trail) {
    float length = 0;
    for (int i = 1; i < trail->count; i++)
        length += vec2_distance(trail->points[i - 1], trail->points[i]);
    return length;
}

static Vec2 trail_point(const Trail *trail, float along) {
    for (int i = 1; i < trail->count; i++) {
        const float leg = vec2_distance(trail->points[i - 1], trail->points[i]);
        if (along < leg)
            return vec2_lerp(trail->points[i - 1], trail->points[i], along / leg);
        along -= leg;
    }
    return trail->points[trail->count - 1];
}

static float world_scale(const HudContext *context) {
    return context->frame->lens.scale / canvas_lens(context->canvas).scale;
}

// The chevrons are counted back from the route's end, so they do not slide along with the ship.
void trail_draw(const HudContext *context) {
    const Advice *advice = guide_advice(context->hud->guide);
    const Trail *trail = &advice->trail;
    ChoreLook look;
    if (advice->calm <= 0 || trail->count < 2 || !trail_is_wanted(advice) ||
        !chore_look(context, &advice->next, &look))
        return;
    const float whole = trail_length(trail), length = min_float(whole, TRAIL_LENGTH);
    const float strength = advice->calm * trail_strength(context) *
                           clamp_float(whole / TILE - 3, 0, 1) *
                           (context->frame->look->high_contrast ? 1 : 0.7f);
    const float first =
        fmodf(whole + trail->beyond + context->frame->seconds * CHEVRON_SPEED, CHEVRON_PITCH);
    const float size = 0.78f * world_scale(context);
    for (int i = 0; first + CHEVRON_PITCH * (float)i < length; i++) {
        const float along = first + CHEVRON_PITCH * (float)i;
        const float fade = clamp_float(
            min_float((along - TRAIL_START) / TILE, (length - along) / (2 * TILE)), 0, 1);
        const Vec2 heading = vec2_sub(trail_point(trail, along + TILE / 2),
                                      trail_point(trail, max_float(along - TILE / 2, 0)));
        draw_sprite(context->canvas, canvas_sprite(context->canvas, "ui/trail"),
                    (Pose){.center = hud_from_world(context, trail_point(trail, along)),
                           .degrees = angle_of(heading),
                           .scale = {size, size},
                           .tint = color_alpha(look.color, strength * fade)});
    }
}

static void draw_link(const HudContext *context, const Shape *gate, const Target *target,
                      Color color) {
    const Vec2 from = shape_nearest(gate, target->shape.center);
    const Vec2 to = shape_nearest(&target->shape, from);
    const float length = min_float(vec2_distance(from, to), LINK_LENGTH);
    const Vec2 heading = vec2_direction(from, to);
    const float first = fmodf(context->frame->seconds * 2 * TILE, DOT_PITCH);
    for (int i = 0; first + DOT_PITCH * (float)(i + 1) < length; i++) {
        const Vec2 at = vec2_add_scaled(from, heading, first + DOT_PITCH * (float)i);
        draw_line(context->canvas, hud_from_world(context, at),
                  hud_from_world(context, vec2_add_scaled(at, heading, DOT_PITCH / 2)),
                  1.4f * world_scale(context), color);
    }
}

// Lines into a crowd would only be in the way.
void trail_draw_gate_links(const HudContext *context) {
    const Advice *advice = guide_advice(context->hud->guide);
    const Chore *chore = &advice->unlock;
    ChoreLook look;
    if (advice->gate_shown <= 0 || chore->need.sort == NEED_WAIT ||
        !chore_look(context, chore, &look))
        return;
    const float strength =
        advice->gate_shown *
        lerp_float(chore->left > MAX_SHOWN_TARGETS ? 0 : 0.45f, 0.75f, advice->calm);
    for (int i = 0; i < chore->target_count && strength > 0; i++)
        if (!places_hide(context->frame->places, chore->targets[i].shape.center) &&
            explored_has_shape(context->info->explored, &chore->targets[i].shape))
            draw_link(context, &advice->gate, &chore->targets[i],
                      color_alpha(look.color, strength));
}

// The tag lies on the far side of the gate, where it hides nothing that the ship can meet.
void trail_draw_gate_tag(const HudContext *context) {
    const Advice *advice = guide_advice(context->hud->guide);
    ChoreLook look;
    if (advice->gate_shown <= 0 || !chore_look(context, &advice->unlock, &look) ||
        (advice->unlock.need.sort == NEED_WAIT && !trail_is_wanted(advice)))
        return;
    const TextStyle style = {.size = 15, .color = HUD_TEXT, .bold = true, .max_width = 260};
    const Vec2 half = {
        min_float(measure_text(context->canvas, look.status.text, style), style.max_width) / 2 + 25,
        14};
    const Shape *gate = &advice->gate;
    const Vec2 away = advice->gate_far_side;
    const Vec2 face = hud_from_world(
        context, vec2_add(gate->center, vec2(away.x * gate->half.x, away.y * gate->half.y)));
    const Vec2 at =
        panels_find_room(context->panels, context->size,
                         vec2_add(face, vec2(away.x * (half.x + 6), away.y * (half.y + 6))), half);
    HudContext faded = *context;
    faded.opacity = advice->gate_shown;
    const Aabb area = {vec2_sub(at, half), vec2_add(at, half)};
    const HudContext panel = hud_panel(&faded, area, look.color);
    chore_draw_icon(&panel, &look, vec2(area.min.x + 20, at.y), 12);
    hud_text(&panel, look.status.text, vec2(area.min.x + 36, at.y), style);
}
