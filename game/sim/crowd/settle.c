// The steps that settle a tick's links, and what follows from where the bodies ended.
#include "sim/contact/debug_marks.h"
#include "sim/crowd/peers.h"

#define TOUCHING 0.05f  // the widest gap that the hitbox overlay shows as a contact
#define HELD_SHARE 0.5f // a body that makes less than this of a move has been held back

static void break_links_of_the_dead(const World *world, Crowd *crowd) {
    for (const Member *member = crowd->members.items;
         member < crowd->members.items + crowd->members.count; member++) {
        Neighbour neighbour;
        if (!body_is_alive(world, member->body))
            for (int at = member->first_link; next_neighbour(crowd, member, &at, &neighbour);)
                neighbour.link->broken = true;
    }
}

static Vec2 way_out(const Link *link, int end) {
    return end == 0 ? link->gap.normal : vec2_negate(link->gap.normal);
}

static bool is_pinned(const Crowd *crowd, const Link *link, int end) {
    const Member *member = link_member(crowd, link, end);
    const float asked = link->ends[end].asked;
    const float given = vec2_dot(vec2_sub(member->moved, member->step), way_out(link, end));
    return asked > TOUCHING && given < asked * HELD_SHARE;
}

// A body that runs into what will not give way loses that part of its velocity, as at a wall. One
// that is walking somewhere keeps it, and so goes on at once when the way opens.
static void stop_against(World *world, const Crowd *crowd, const Link *link, int end) {
    const Member *member = link_member(crowd, link, end);
    const Member *other = link_member(crowd, link, 1 - end);
    if (member->mass == 0 || !vec2_is_zero(member->way) || (link->one_way && end == 0))
        return;
    const Vec2 normal = way_out(link, end);
    Body *body = body_of(world, member->body);
    const float into = vec2_dot(body->velocity, normal);
    const bool was_struck = body->shoved > 0 && !member->shoved;
    const bool halted = vec2_dot(member->moved, normal) > -TOUCHING && !are_peers(member, other) &&
                        link->ends[1 - end].asked == 0;
    if (into < 0 && !was_struck && (other->mass == 0 || halted || is_pinned(crowd, link, 1 - end)))
        body->velocity = vec2_add_scaled(body->velocity, normal, -into);
}

static void finish_link(World *world, const Crowd *crowd, const Link *link) {
    const Member *a = link_member(crowd, link, 0), *b = link_member(crowd, link, 1);
    const float left = gap_crossed(link->gap, vec2_sub(a->moved, b->moved));
    if (link->broken || (left < -TOUCHING && link->contact.depth < 0))
        return;
    if (left >= -TOUCHING) {
        const Shape shape = link_start_shape(crowd, link, 0);
        debug_marks_add(world, MARK_CONTACT, body_group(world, a->body),
                        vec2_add(contact_point(&shape, link->gap.normal), a->moved),
                        link->gap.normal);
    }
    if (gap_crossed(link->gap, vec2_sub(a->step, b->step)) > 0) {
        stop_against(world, crowd, link, 0);
        stop_against(world, crowd, link, 1);
    }
    if (link->then && body_is_alive(world, a->body) && body_is_alive(world, b->body))
        link->then(world, &(Meeting){a->body, b->body, link->ends[0].shape, link->ends[1].shape,
                                     link->contact, is_pinned(crowd, link, 0),
                                     vec2_sub(body_of(world, a->body)->shape.center,
                                              vec2_add(a->start, a->step))});
}

static bool falls_short(Vec2 moved, Vec2 wanted) {
    return vec2_dot(moved, wanted) < HELD_SHARE * vec2_length_squared(wanted);
}

static void finish_member(World *world, const Member *member) {
    const Vec2 push = vec2_sub(member->moved, member->step);
    if (!vec2_is_zero(push))
        debug_marks_add(world, MARK_PUSH_OUT, body_group(world, member->body),
                        vec2_add(member->start, member->step), push);
    if (member->body.list != LIST_ENEMIES)
        return;
    // Once it is held, being pushed along by its neighbours does not count as going free.
    Enemy *enemy = &world->enemies.items[member->body.slot];
    if (falls_short(member->moved, member->target) ||
        (enemy->held > 0 && falls_short(member->moved, member->step)))
        enemy->held = HELD_TICKS;
}

void crowd_settle(World *world) {
    Crowd *crowd = world->scratch.crowd;
    impacts_slam(world, crowd);
    break_links_of_the_dead(world, crowd);
    pushes_pass_on(crowd);
    turns_take(world, crowd);
    for (int i = 0; i < crowd->links.count; i++)
        finish_link(world, crowd, &crowd->links.items[i]);
    for (int i = 0; i < crowd->members.count; i++)
        finish_member(world, &crowd->members.items[i]);
    graph_clear(world);
}
