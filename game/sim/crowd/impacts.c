// Shoved bodies against the bodies on their paths. The paths are swept, so none is skipped.
#include "sim/contact/slam.h"
#include "sim/crowd/graph.h"

#define CHAIN_GAP 0.5f // a slam goes on at once to a body this near

static bool may_slam(const World *world, const Crowd *crowd, const Link *link) {
    const Member *a = link_member(crowd, link, 0), *b = link_member(crowd, link, 1);
    return (a->shoved || a->struck || b->shoved || b->struck) && a->body.list != LIST_SHIPS &&
           body_is_alive(world, a->body) && body_is_alive(world, b->body);
}

static bool find_impact(const Crowd *crowd, const Link *link, Hit *hit) {
    const Shape a = link_start_shape(crowd, link, 0), b = link_start_shape(crowd, link, 1);
    const Vec2 motion =
        vec2_sub(link_member(crowd, link, 0)->step, link_member(crowd, link, 1)->step);
    return shape_sweep(&a, motion, &b, hit) && vec2_dot(motion, hit->normal) < 0;
}

static void slam_link(World *world, const Crowd *crowd, const Link *link, Vec2 normal) {
    slam_between(world, link_member(crowd, link, 0)->body, link_member(crowd, link, 1)->body,
                 normal);
    for (int end = 0; end < 2; end++) {
        Member *member = link_member(crowd, link, end);
        const Body *body = body_view(world, member->body);
        if (body->shoved > 0 && !member->shoved) {
            member->struck = true;
            member->top_speed = max_float(member->top_speed, vec2_length(body->velocity));
        }
    }
}

static bool note_first_impacts(const World *world, const Crowd *crowd) {
    bool any = false;
    for (const Link *link = crowd->links.items; link < crowd->links.items + crowd->links.count;
         link++) {
        if (!may_slam(world, crowd, link))
            continue;
        any = true;
        Hit hit;
        for (int end = 0; end < 2 && find_impact(crowd, link, &hit); end++) {
            Member *member = link_member(crowd, link, end);
            member->first_impact = min_float(member->first_impact, hit.t);
        }
    }
    return any;
}

// A slam changes the flier's velocity and weakens its next hit. The first body on each path is
// therefore slammed first.
void impacts_slam(World *world, Crowd *crowd) {
    if (!note_first_impacts(world, crowd))
        return;
    const Link *const last = crowd->links.items + crowd->links.count;
    Hit hit;
    for (const Link *link = crowd->links.items; link < last; link++)
        if (may_slam(world, crowd, link) && find_impact(crowd, link, &hit) &&
            hit.t <= link_member(crowd, link, 0)->first_impact &&
            hit.t <= link_member(crowd, link, 1)->first_impact)
            slam_link(world, crowd, link, hit.normal);
    for (const Link *link = crowd->links.items; link < last; link++) {
        if (!may_slam(world, crowd, link))
            continue;
        if (find_impact(crowd, link, &hit))
            slam_link(world, crowd, link, hit.normal);
        else if (link->gap.width <= CHAIN_GAP)
            slam_link(world, crowd, link, link->gap.normal);
    }
}
