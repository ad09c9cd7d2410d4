// Passes pushes forward, from the bodies that move by themselves to those in their way. It changes
// only targets: whether there is room for them is found out when the bodies are placed.
#include "sim/crowd/peers.h"
#include "sim/crowd/strength.h"

#define MAX_SHIP_CLIP 4.0f // a ship slips past a corner that it clips by less than it moves
#define LEAST_PUSH 0.001f
#define WALL_SLIDE 1.5f // enough to slide along a slope of 45 degrees

enum { MAX_PUSH_TURNS = 4 }; // a body between two pushes would pass them to and fro for ever

// Members that have a push to pass on, in a ring.
typedef struct {
    Crowd *crowd;
    int first, count;
} Queue;

static void enqueue(Queue *queue, Member *member) {
    if (member->queued || member->push_turns == MAX_PUSH_TURNS)
        return;
    const Crowd *crowd = queue->crowd;
    member->queued = true;
    member->push_turns++;
    crowd->line[(queue->first + queue->count++) % crowd->members.count] =
        (int)(member - crowd->members.items);
}

static Member *dequeue(Queue *queue) {
    const Crowd *crowd = queue->crowd;
    Member *member = &crowd->members.items[crowd->line[queue->first]];
    queue->first = (queue->first + 1) % crowd->members.count;
    queue->count--;
    member->queued = false;
    return member;
}

static Vec2 relative_target(const Crowd *crowd, const Link *link) {
    return vec2_sub(link_member(crowd, link, 0)->target, link_member(crowd, link, 1)->target);
}

static void fit_gap(const Crowd *crowd, Link *link) {
    const Vec2 motion = relative_target(crowd, link);
    if (gap_crossed(link->gap, motion) <= GAP_SKIN)
        return;
    const Shape a = link_start_shape(crowd, link, 0), b = link_start_shape(crowd, link, 1);
    const bool slips = link_member(crowd, link, 0)->body.list == LIST_SHIPS &&
                       !link_member(crowd, link, 1)->is_wall;
    link->gap = gap_for_motion(&a, &b, link->gap, motion, slips ? MAX_SHIP_CLIP : 0);
}

static void retarget(Member *member, Vec2 direction, float distance) {
    member->target =
        vec2_limit(vec2_add_scaled(member->target, direction, distance), member->top_speed);
}

// Of a push between two masses, the share that moves the second. Zero stands for an infinite mass.
static float share_of(float mass, float other_mass) {
    return other_mass == 0 ? 0 : mass == 0 ? 1 : mass / (mass + other_mass);
}

// Bodies that already overlap both set out to part, and the lighter goes further.
static void part(Crowd *crowd, Link *link) {
    Member *a = link_member(crowd, link, 0), *b = link_member(crowd, link, 1);
    const float depth =
        min_float(-link->gap.width, gap_crossed(link->gap, relative_target(crowd, link)));
    if (depth <= GAP_SKIN || are_peers(a, b) || ploughs(a, b) || ploughs(b, a))
        return;
    const float mass_a = link->one_way ? 0 : a->mass;
    retarget(a, link->gap.normal, depth * share_of(b->mass, mass_a));
    retarget(b, link->gap.normal, -depth * share_of(mass_a, b->mass));
    a->force = max_float(a->force, STRENGTH_CARRIED);
    b->force = max_float(b->force, STRENGTH_CARRIED);
}

// Enemies in the open bump each other aside, whatever their strength. That would shake a crowd, so
// it ends as soon as either is held back.
static void jostle(Crowd *crowd, Link *link) {
    Member *a = link_member(crowd, link, 0), *b = link_member(crowd, link, 1);
    Shape shape_a = link_start_shape(crowd, link, 0), shape_b = link_start_shape(crowd, link, 1);
    const Vec2 offset = vec2_sub(shape_a.center, shape_b.center);
    shape_a.center = vec2_add(shape_a.center, a->target);
    shape_b.center = vec2_add(shape_b.center, b->target);
    Contact contact;
    if (link->gap.width < -TANGLED_DEPTH || (vec2_is_zero(a->step) && vec2_is_zero(b->step)) ||
        !shape_collide(&shape_a, &shape_b, &contact) || vec2_dot(contact.normal, offset) <= 0)
        return;
    const float width = -contact.depth - vec2_dot(contact.normal, relative_target(crowd, link));
    link->gap = (Gap){contact.normal, max_float(width, min_float(0, link->gap.width))};
    link->jostled = true;
    retarget(a, contact.normal, contact.depth * share_of(b->mass, a->mass));
    retarget(b, contact.normal, -contact.depth * share_of(a->mass, b->mass));
}

static bool can_push(const Member *member, const Neighbour *neighbour) {
    const Member *other = neighbour->other;
    if (neighbour->link->one_way)
        return takes_no_notice(neighbour) && other->mass > 0;
    if (member->shoved && !member->pushed && other->body.list != LIST_SHIPS)
        return false; // it slams instead
    if (ploughs(other, member) && member->force <= STRENGTH_WALKING)
        return false; // a crowd would carry an idle dozer into a doorway, and plug it
    return member->force > other->strength && member->force >= other->force;
}

// A moving wall needs room even of a body that means to go its way anyway, since that body may yet
// be held back. True when this asks more of the neighbour than was asked before.
static bool sweep_along(const Member *member, const Neighbour *neighbour) {
    Member *other = neighbour->other;
    const Vec2 ahead = vec2_negate(neighbour->away);
    const Vec2 needed =
        member->is_wall ? member->target : vec2_scale(member->owed.normal, member->owed.least);
    const float owed = vec2_dot(needed, ahead) - max_float(0, neighbour->link->gap.width);
    if (owed <= (other->swept ? other->owed.least : 0))
        return false;
    if (member->is_wall) // it is carried on top of its own move, and may have to slide as well
        other->top_speed =
            max_float(other->top_speed, vec2_length(other->step) + WALL_SLIDE * owed);
    other->owed = (Limit){ahead, owed};
    other->force = INFINITY;
    other->momentum = 0;
    other->swept = other->pushed = neighbour->far->swept = true;
    return true;
}

static bool push(const Crowd *crowd, Member *member, const Neighbour *neighbour) {
    Member *other = neighbour->other;
    const Vec2 ahead = vec2_negate(neighbour->away);
    const float approach = vec2_dot(member->target, ahead);
    const float depth = gap_crossed(neighbour->link->gap, relative_target(crowd, neighbour->link));
    if (min_float(approach, depth) <= LEAST_PUSH)
        return false;
    // A row of obstacles weighs no more than its first, so a ship can push one of any length.
    const bool in_a_row =
        member->pushed && member->body.list == LIST_OBSTACLES && other->body.list == LIST_OBSTACLES;
    // Enough light enemies would otherwise bring a heavy one to a stop.
    const bool brushed_aside = member->en_route && ploughs(member, other);
    const bool weightless = neighbour->link->one_way || in_a_row || brushed_aside;
    const float share = weightless ? 1 : share_of(member->momentum, other->mass);
    const float slowed = min_float(are_peers(member, other) ? approach * (1 - share) : approach,
                                   depth * (1 - share));
    other->top_speed = max_float(other->top_speed, vec2_length(member->target));
    other->force = max_float(other->force, member->force);
    other->momentum = member->momentum == 0 ? 0 : member->momentum + (weightless ? 0 : other->mass);
    other->pushed = true;
    neighbour->far->asked += depth - slowed;
    retarget(other, ahead, depth - slowed);
    retarget(member, ahead, -slowed);
    return true;
}

static void push_neighbours(Queue *queue, Member *member) {
    Neighbour neighbour;
    for (int at = member->first_link; next_neighbour(queue->crowd, member, &at, &neighbour);) {
        if (!can_push(member, &neighbour))
            continue;
        fit_gap(queue->crowd, neighbour.link);
        neighbour =
            neighbour_by(queue->crowd, member, (int)(neighbour.link - queue->crowd->links.items));
        const bool swept = (member->is_wall || member->swept) && sweep_along(member, &neighbour);
        if (push(queue->crowd, member, &neighbour) || swept)
            enqueue(queue, neighbour.other);
    }
}

void pushes_pass_on(Crowd *crowd) {
    Link *const last = crowd->links.items + crowd->links.count;
    for (Link *link = crowd->links.items; link < last; link++) {
        if (link->broken)
            continue;
        if (link_member(crowd, link, 0)->loose && link_member(crowd, link, 1)->loose)
            jostle(crowd, link);
        if (link->jostled)
            continue;
        fit_gap(crowd, link);
        part(crowd, link);
    }
    Queue queue = {crowd, 0, 0};
    for (int i = 0; i < crowd->members.count; i++)
        if (!vec2_is_zero(crowd->members.items[i].target))
            enqueue(&queue, &crowd->members.items[i]);
    while (queue.count > 0)
        push_neighbours(&queue, dequeue(&queue));
    for (Link *link = crowd->links.items; link < last; link++)
        if (link_member(crowd, link, 0)->pushed || link_member(crowd, link, 1)->pushed)
            fit_gap(crowd, link);
}
