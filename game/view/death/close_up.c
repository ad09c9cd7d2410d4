#include "view/death/close_up.h"

#include "view/draw_math.h"

#define FOLLOW_RATE 4.5f // a second
#define FIRST_MARGIN (4 * TILE)
#define LAST_MARGIN (0.7f * TILE)
#define CLOSEST (2 * TILE)        // shows on each side of the victim
#define LARGEST_THREAT (6 * TILE) // a larger one is cut off
#define KILLER_TICKS 30.0f        // the killer is left out of frame this long before the contact
#define CUT_TICKS 20.0f

CloseUp close_up_start(Lens play_lens, Vec2 pixels) {
    const Aabb view = {play_lens.origin, lens_from_pixel(play_lens, pixels)};
    return (CloseUp){view, vec2_scale(vec2_sub(view.max, view.min), 0.5f)};
}

static Aabb moment_bounds(const DeathTrace *trace, float time) {
    const DeathMoment moment = trace_at(trace, time);
    const Aabb victim = aabb_grown(shape_bounds(&moment.victim), CLOSEST - LAST_MARGIN);
    if (!trace_has_threat(trace, time))
        return victim;
    const Aabb near = aabb_of_point(threat_nearest(&moment.threat, moment.victim.center));
    if (!vec2_is_zero(moment.threat.reach))
        return aabb_union(victim, near);
    return aabb_union(victim, aabb_intersection(shape_bounds(&moment.threat.shape),
                                                aabb_grown(near, LARGEST_THREAT)));
}

// All that the two hitboxes cover from `time` on.
static Aabb bounds_to_come(const DeathTrace *trace, float time) {
    Aabb bounds = moment_bounds(trace, time);
    for (int moment = floor_int(time) + 1; moment <= trace->length; moment++)
        bounds = aabb_union(bounds, moment_bounds(trace, (float)moment));
    return bounds;
}

static Aabb gliding_view(const Spotlight *spotlight) {
    Aabb view = bounds_to_come(spotlight->trace, spotlight->time);
    if (spotlight->has_killer && spotlight->ticks_left > KILLER_TICKS)
        view = aabb_union(view, shape_bounds(&spotlight->killer));
    return aabb_grown(view, lerp_float(FIRST_MARGIN, LAST_MARGIN,
                                       spotlight_nearness(spotlight, DEATH_REPLAY_TICKS)));
}

// However far off the killer is, the view stays near the victim and no wider than in play.
static Aabb limited(const CloseUp *camera, Aabb view, Vec2 victim) {
    const Shape widest = shape_rect(victim, vec2_scale(camera->widest_half, 1.2f));
    return aabb_intersection(view, shape_bounds(&widest));
}

static Aabb still_view(const CloseUp *camera, const Spotlight *spotlight) {
    const DeathTrace *trace = spotlight->trace;
    const bool close = spotlight->ticks_left <= CUT_TICKS;
    const float from = close ? max_float((float)trace->length - CUT_TICKS, 0) : 0;
    Aabb view =
        limited(camera, aabb_grown(bounds_to_come(trace, from), close ? LAST_MARGIN : FIRST_MARGIN),
                trace->moments[trace->length].victim.center);
    for (int moment = floor_int(from); moment < trace->length; moment++)
        view = aabb_union(view, aabb_grown(shape_bounds(&trace->moments[moment].victim), TILE));
    return view;
}

void close_up_follow(CloseUp *camera, const Spotlight *spotlight, const Look *look, float seconds) {
    if (look->shake == 0) {
        camera->view = still_view(camera, spotlight);
        return;
    }
    const Aabb wanted = limited(camera, gliding_view(spotlight), spotlight->now.victim.center);
    const float share = 1 - expf(-FOLLOW_RATE * seconds);
    camera->view = (Aabb){vec2_lerp(camera->view.min, wanted.min, share),
                          vec2_lerp(camera->view.max, wanted.max, share)};
}

Lens close_up_lens(const CloseUp *camera, Aabb stage) {
    const Vec2 view = vec2_sub(camera->view.max, camera->view.min);
    const Vec2 room = vec2_sub(stage.max, stage.min);
    const float scale = min_float(room.x / view.x, room.y / view.y);
    return (Lens){vec2_add_scaled(vec2_lerp(camera->view.min, camera->view.max, 0.5f),
                                  vec2_lerp(stage.min, stage.max, 0.5f), -1 / scale),
                  scale};
}
