#include "sim/crowd/peers.h"

#include "sim/crowd/strength.h"

#define HEAD_ON (-0.8f)     // the cosine of the angle between two headings
#define CLOSE 2.0f          // the widest gap to a body that is close ahead
#define MAX_SQUEEZE 6.0f    // into a peer that walks
#define IDLER_SQUEEZE 0.5f  // in each tick, and to any depth, since an idler may be stuck in a door
#define PLOUGH_SQUEEZE 0.5f // in each tick
#define SLOP 0.5f           // so much overlap is left alone, or the crowd would never be still
#define RELIEF 0.15f        // the share of an overlap that each peer undoes in a tick
#define BACKING 0.5f        // the share of that by which the one that gives way also steps back

// An idler is bound nowhere. It may be asleep, stunned, or keeping its range.
static bool is_idler(const Member *member) {
    return member->strength < STRENGTH_WALKING;
}

static Vec2 heading_of(const Member *member) {
    return member->pushed || vec2_is_zero(member->way) ? vec2_normalize(member->target)
                                                       : member->way;
}

// The peer that is further along the way they share goes first. Of two that are bound for one spot,
// that is the nearer. When neither is ahead, the lower slot decides.
bool has_right_of_way(const Member *member, const Member *peer) {
    if (is_idler(member) != is_idler(peer))
        return is_idler(member); // so that the walker can follow it as it is pushed away
    const Vec2 mine = heading_of(member), theirs = heading_of(peer);
    const float lead = vec2_dot(vec2_sub(member->start, peer->start), vec2_add(mine, theirs));
    return lead == 0 || vec2_dot(mine, theirs) < HEAD_ON ? member->body.slot < peer->body.slot
                                                         : lead > 0;
}

// A walker queues only behind walkers that have had their turn. An idler is in a queue when it is
// pushed up against a peer, unless that one is coming the other way.
static bool queues_behind(const Member *member, const Neighbour *peer) {
    const Member *other = peer->other;
    return is_idler(member) ? vec2_dot(other->way, peer->away) <= 0
                            : other->turn == PLACED && !is_idler(other);
}

bool peers_leads(const Crowd *crowd, const Member *member) {
    const Vec2 heading = heading_of(member);
    Neighbour peer;
    for (int at = member->first_link; next_neighbour(crowd, member, &at, &peer);)
        if (are_peers(member, peer.other) && depth_in(&peer) > -CLOSE &&
            vec2_dot(heading, peer.away) < 0 && queues_behind(member, &peer))
            return false;
    return true;
}

static bool squeezes(const Member *member) {
    return member->leads && !member->shoved && !vec2_is_zero(member->way);
}

// Bodies that reach a doorway together form an arch that would stand for ever. Only the one that
// leads may squeeze, and it breaks the arch.
float peers_squeeze(const Member *member, const Neighbour *peer) {
    if (!squeezes(member))
        return 0;
    const Member *other = peer->other;
    if (other->strength >= STRENGTH_DRIFTING)
        return other->turn == PLACED ? 0 : MAX_SQUEEZE;
    const float deeper = max_float(0, depth_in(peer)) + IDLER_SQUEEZE;
    return other->leads ? deeper : min_float(deeper, MAX_SQUEEZE);
}

float plough_room(const Member *heavy, const Neighbour *light) {
    const float depth = depth_in(light), gap = max_float(0, -depth);
    if (vec2_is_zero(heavy->way))
        return gap;
    return clamp_float(heavy->en_route ? INFINITY : MAX_SQUEEZE - depth, 0, gap + PLOUGH_SQUEEZE);
}

// Stepping back as well as aside lets bodies out of a line that is pressed flat against a wall.
Vec2 peers_relief(const Member *member, const Neighbour *peer) {
    const Member *other = peer->other;
    const float excess = depth_in(peer) - SLOP;
    if (excess <= 0 || peer->link->jostled || squeezes(member) ||
        (other->strength < STRENGTH_DRIFTING && !is_idler(member)))
        return vec2(0, 0);
    const Vec2 forward = is_idler(member)        ? other->way
                         : other->turn == PLACED ? member->way
                                                 : vec2(0, 0);
    return vec2_scale(vec2_add_scaled(peer->away, forward, -BACKING), RELIEF * excess);
}
