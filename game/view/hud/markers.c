#include "view/hud/markers.h"

#include "base/math/angle.h"
#include "view/actors/art.h"
#include "view/hud/chore_look.h"
#include "view/hud/screen_edge.h"
#include "view/hud/trail.h"

#define BADGE_RADIUS 14.0f
#define BADGE_ROOM 30.0f // with its arrow
#define GLIDE_RATE 14.0f // the share of the gap that the badge closes in a second

// Where a badge wants to be, and what its arrow points at.
typedef struct {
    Vec2 at, toward;
} BadgePlace;

static Aabb screen_box(const HudContext *context, float inset) {
    return aabb_grown((Aabb){{0, 0}, context->size}, -inset);
}

static bool is_inside(Aabb box, Vec2 point) {
    return aabb_overlap(box, aabb_of_point(point));
}

// A badge follows its target into a fight, so it gives way to a ship.
static void draw_badge(const HudContext *base, BadgePlace place, const ChoreLook *look) {
    const Vec2 at = hud_claim(base, place.at, vec2(BADGE_ROOM, BADGE_ROOM));
    HudContext faded = *base;
    faded.opacity *= hud_clearance(base, aabb_grown(aabb_of_point(at), BADGE_RADIUS / 2));
    if (faded.opacity < 0.01f)
        return;
    const HudContext *context = &faded;
    const float degrees = angle_of(vec2_sub(place.toward, at));
    const Color color = color_alpha(look->color, context->opacity);
    draw_disc(context->canvas, at, BADGE_RADIUS, color_alpha(HUD_BACK, 0.85f * context->opacity));
    draw_arc(context->canvas, at, BADGE_RADIUS, 1.6f, 0, 360, color);
    chore_draw_icon(context, look, at, BADGE_RADIUS);
    hud_arrow(context, vec2_add_scaled(at, angle_vector(degrees), 21 + 3 * hud_blink(context, 1)),
              degrees, 0.62f, look->color);
}

static BadgePlace at_edge_toward(const HudContext *context, Vec2 target) {
    return (BadgePlace){screen_edge_point(screen_box(context, BADGE_ROOM), target), target};
}

// Above the thing, or below it where there is no room.
static BadgePlace pinned_to(const HudContext *context, Vec2 center, float radius) {
    const Vec2 target = hud_from_world(context, center);
    if (!is_inside(screen_box(context, 0), target))
        return at_edge_toward(context, target);
    const float lift = target.y - hud_from_world(context, vec2(center.x, center.y - radius)).y + 32;
    const Vec2 above = {target.x, target.y - lift};
    const bool fits = above.y > BADGE_ROOM &&
                      !panels_cover(context->panels, aabb_grown(aabb_of_point(above), BADGE_ROOM));
    return (BadgePlace){fits ? above : vec2(target.x, target.y + lift), target};
}

// False when all of the trail is on screen.
static bool where_trail_leaves(const HudContext *context, const Trail *trail, BadgePlace *place) {
    const Aabb screen = screen_box(context, 0);
    for (int i = 1; i < trail->count; i++) {
        const Vec2 from = hud_from_world(context, trail->points[i - 1]);
        const Vec2 to = hud_from_world(context, trail->points[i]);
        if (is_inside(screen, to))
            continue;
        const Vec2 heading = vec2_direction(from, to);
        const Vec2 edge = screen_edge_crossing(screen, from, to);
        *place = (BadgePlace){vec2_add_scaled(edge, heading, -BADGE_ROOM),
                              vec2_add_scaled(edge, heading, 4 * BADGE_ROOM)};
        return true;
    }
    return false;
}

static bool is_to_fight(Errand errand) {
    return errand == ERRAND_KILL || errand == ERRAND_SLAM || errand == ERRAND_BOSS;
}

// Returns false when it needs no badge: a crowd, a boss or a core that is in view speaks for
// itself.
static bool place_next(const HudContext *context, const Advice *advice, BadgePlace *place) {
    const Trail *trail = &advice->trail;
    const Target *target = &advice->next.targets[0];
    const Vec2 center =
        vec2_add_scaled(target->shape.center, target->motion, context->frame->between_ticks - 1);
    const bool in_view = is_inside(screen_box(context, 0), hud_from_world(context, center));
    const bool many = advice->next.left + advice->next.need.spared > MAX_SHOWN_TARGETS;
    if (is_to_fight(target->errand) && many && advice->calm <= 0)
        return false;
    if (in_view && (target->errand == ERRAND_BOSS || target->errand == ERRAND_DEFEND))
        return false;
    if (where_trail_leaves(context, trail, place))
        return true;
    const Vec2 end = trail->count > 0 ? trail->points[trail->count - 1] : center;
    if (trail->count > 0 && (trail->beyond > 0 || advice->ends_at_pad))
        *place = pinned_to(context, end, advice->ends_at_pad ? TILE / 2 : 0);
    else if (target->errand == ERRAND_GO)
        *place = pinned_to(context, end, 0);
    else
        *place = pinned_to(context, center, min_float(target->shape.half.y, TILE));
    return true;
}

// The badge glides when the route changes, so that the eye can follow it.
static void draw_next(const HudContext *context, BadgeGlide *glide) {
    const Advice *advice = guide_advice(context->hud->guide);
    const float elapsed = context->frame->seconds - glide->seconds;
    const bool was_shown = glide->shown;
    ChoreLook look;
    BadgePlace place;
    glide->shown = trail_is_wanted(advice) && chore_look(context, &advice->next, &look) &&
                   place_next(context, advice, &place);
    if (!glide->shown)
        return;
    const bool eases = was_shown && elapsed >= 0 && elapsed < 0.25f;
    const Vec2 wanted =
        panels_find_room(context->panels, context->size, place.at, vec2(BADGE_ROOM, BADGE_ROOM));
    if (!eases)
        glide->lag = vec2(0, 0);
    else if (vec2_distance(wanted, glide->wanted) > BADGE_ROOM / 2)
        glide->lag = vec2_add(glide->lag, vec2_sub(glide->wanted, wanted));
    glide->lag = vec2_scale(glide->lag, max_float(1 - GLIDE_RATE * max_float(elapsed, 0), 0));
    glide->wanted = wanted;
    glide->seconds = context->frame->seconds;
    place.at = vec2_add(wanted, glide->lag);
    HudContext faded = *context;
    faded.opacity = lerp_float(0.75f, 1, advice->calm) * trail_strength(context);
    draw_badge(&faded, place, &look);
}

// The tag is above the ghost, or at the edge of the screen with an arrow toward it.
static void draw_rival(const HudContext *base, const Ghost *rival) {
    GhostPose pose;
    if (!ghost_pose(rival, base->frame->seconds * TICKS_PER_SECOND, &pose))
        return;
    const TextStyle style = {.size = 13, .color = HUD_TEXT, .align = ALIGN_CENTER, .bold = true};
    const Vec2 half = {measure_text(base->canvas, rival->name, style) / 2 + 8, 10};
    const Vec2 target = hud_from_world(base, pose.at);
    const bool in_view = is_inside(screen_box(base, 0), target);
    const Vec2 room = vec2_add(half, vec2(18, 18));
    const Vec2 edge = screen_edge_point((Aabb){room, vec2_sub(base->size, room)}, target);
    const Vec2 at =
        in_view ? hud_claim(base, hud_from_world(base, vec2(pose.at.x, pose.at.y - 26)), half)
                : hud_claim(base, edge, room);
    const Aabb tag = {vec2_sub(at, half), vec2_add(at, half)};
    HudContext context = *base;
    context.opacity *= 0.8f * hud_clearance(base, tag);
    draw_panel(context.canvas, tag, 5, color_alpha(HUD_BACK, 0.8f * context.opacity),
               color_alpha(HUD_DIM, context.opacity));
    hud_text(&context, rival->name, at, style);
    const Vec2 way = vec2_direction(at, target);
    if (!in_view)
        hud_arrow(&context, vec2(at.x + way.x * (half.x + 9), at.y + way.y * (half.y + 9)),
                  angle_of(way), 0.5f, HUD_TEXT);
}

void markers_draw(const HudContext *context, BadgeGlide *glide) {
    // In a challenge the badge would lie on the line of the shot.
    if (context->world->level->challenge.metric == METRIC_NONE ||
        context->world->progress.exit_open)
        draw_next(context, glide);
    for (int i = 0; i < context->world->setup.player_count; i++) {
        const Vec2 ship = hud_from_world(context, context->world->players[i].body.shape.center);
        if (!is_inside(screen_box(context, 0), ship))
            draw_badge(context, at_edge_toward(context, ship),
                       &(ChoreLook){.symbol = art_for_player(context->canvas, "ui/mark_", i),
                                    .color = context->frame->palette.players[i]});
    }
    if (context->info->rival)
        draw_rival(context, context->info->rival);
}
