// Moves one body as near to its target as its neighbours and the walls allow. A neighbour that has
// not had its turn counts as standing still, so staying put is always allowed, and no body is ever
// forced into another.
#include "sim/crowd/limits.h"
#include "sim/crowd/peers.h"

#define CREEP 0.02f       // an enemy that is hindered makes no shorter move than this
#define CREEP_SHARE 0.25f // of its target, if that is less
#define DEAD_AHEAD 0.015f // the sine of the angle
#define SIDESTEP 0.02f    // of the move that was blocked

enum { MAX_WALL_ROUNDS = 3 };

typedef struct {
    const Crowd *crowd;
    const Member *member;
    Vec2 wanted;  // its target, with a sidestep
    Vec2 relief;  // out of its peers
    Vec2 way_out; // of the other bodies that have moved into it, such as a crusher
    bool intruded;
    Limit walls[MAX_WALL_ROUNDS * MOVE_MAX_CONTACTS]; // those met so far
    int wall_count;
} Placing;

typedef enum {
    RESPECT_ALL,     // go no deeper into anything
    RESPECT_SOLIDS,  // the same, but ignore peers
    CLEAR_OF_SOLIDS, // ignore peers, and get out of all else
    CLEAR_OF_WALLS,  // get out of moving walls, and ignore whatever an enemy can squeeze into
} Strictness;

// Circles in single file would balance on each other for ever, and queue across an empty room.
static Vec2 sidestep(const Member *member, const Neighbour *neighbour) {
    const float lean = vec2_cross(member->way, neighbour->away);
    const float blocked = depth_in(neighbour) - vec2_dot(member->target, neighbour->away);
    if (fabsf(lean) > DEAD_AHEAD || vec2_dot(member->way, neighbour->away) >= 0 || blocked <= 0 ||
        neighbour->link->one_way || neighbour->near->shape.type != SHAPE_CIRCLE ||
        neighbour->far->shape.type != SHAPE_CIRCLE)
        return vec2(0, 0);
    const bool right = lean == 0 ? member->body.slot % 2 == 1 : lean > 0;
    return vec2_scale(vec2_perp(member->way), blocked * (right ? SIDESTEP : -SIDESTEP));
}

static bool must_leave(const Member *member, const Member *other) {
    return ploughs(other, member) || (other->turn == PLACED && !ploughs(member, other));
}

static void survey(Placing *placing) {
    const Member *member = placing->member;
    Neighbour neighbour;
    for (int at = member->first_link; next_neighbour(placing->crowd, member, &at, &neighbour);) {
        const float depth = depth_in(&neighbour);
        placing->wanted = vec2_add(placing->wanted, sidestep(member, &neighbour));
        if (depth <= 0 || takes_no_notice(&neighbour))
            continue;
        if (are_peers(member, neighbour.other)) {
            placing->relief = vec2_add(placing->relief, peers_relief(member, &neighbour));
        } else if (must_leave(member, neighbour.other)) {
            placing->way_out = vec2_add_scaled(placing->way_out, neighbour.away, depth);
            placing->intruded = true;
        }
    }
}

static bool is_soft(const Neighbour *neighbour) {
    const Member *other = neighbour->other;
    return neighbour->link->one_way || neighbour->link->of_parts ||
           (other->body.list == LIST_ENEMIES && other->mass > 0);
}

static void limit_by(Limits *limits, const Member *member, const Neighbour *neighbour,
                     Strictness strictness) {
    const float depth = depth_in(neighbour);
    if (depth < -member->top_speed || takes_no_notice(neighbour))
        return;
    if (strictness == CLEAR_OF_WALLS) {
        if (!is_soft(neighbour))
            limits_add(limits, neighbour->away,
                       neighbour->other->is_wall ? depth : min_float(0, depth));
    } else if (are_peers(member, neighbour->other)) {
        if (strictness == RESPECT_ALL)
            limits_add(limits, neighbour->away,
                       min_float(0, depth - peers_squeeze(member, neighbour)));
    } else if (ploughs(member, neighbour->other)) {
        limits_add(limits, neighbour->away, -plough_room(member, neighbour));
    } else if (strictness == CLEAR_OF_SOLIDS && must_leave(member, neighbour->other)) {
        limits_add(limits, neighbour->away, min_float(depth, member->top_speed));
    } else if (depth < TANGLED_DEPTH || !neighbour->link->of_parts) {
        // A body that is tangled among another's parts could otherwise be locked in for good.
        limits_add(limits, neighbour->away, min_float(0, depth));
    }
}

// False, with a zero move, when the limits leave none.
static bool nearest_move(const Placing *placing, Strictness strictness, Vec2 wanted, Vec2 *move) {
    const Member *member = placing->member;
    Limits limits; // not zeroed, as it is large
    limits.count = 0;
    for (int i = 0; i < placing->wall_count; i++)
        limits_add(&limits, placing->walls[i].normal, placing->walls[i].least);
    Neighbour neighbour;
    for (int at = member->first_link; next_neighbour(placing->crowd, member, &at, &neighbour);)
        limit_by(&limits, member, &neighbour, strictness);
    const bool found = limits_nearest(&limits, wanted, move);
    *move = found ? vec2_limit(*move, member->top_speed) : vec2(0, 0);
    return found;
}

// A moving wall crushes what does not give way, so an enemy first squeezes in among the others.
static Vec2 give_way_to_wall(const Placing *placing, Vec2 move) {
    const Limit owed = placing->member->owed;
    const float lacking = owed.least - vec2_dot(move, owed.normal);
    Vec2 squeezed;
    return lacking > LIMIT_ROUNDING &&
                   nearest_move(placing, CLEAR_OF_WALLS,
                                vec2_add_scaled(move, owed.normal, lacking), &squeezed)
               ? squeezed
               : move;
}

static Vec2 best_move(const Placing *placing) {
    Vec2 move;
    nearest_move(placing, RESPECT_ALL, placing->wanted, &move);
    if ((placing->intruded || !vec2_is_zero(placing->relief)) &&
        !nearest_move(placing, CLEAR_OF_SOLIDS, vec2_add(move, placing->relief), &move))
        nearest_move(placing, RESPECT_SOLIDS, vec2_add(placing->way_out, placing->relief), &move);
    const Member *member = placing->member;
    return member->swept && member->body.list == LIST_ENEMIES ? give_way_to_wall(placing, move)
                                                              : move;
}

static float shortest_move(const Member *member) {
    if (member->body.list != LIST_ENEMIES || member->swept)
        return GAP_SKIN / 4;
    return vec2_is_zero(member->way) ? CREEP
                                     : min_float(CREEP, CREEP_SHARE * vec2_length(member->target));
}

// Each wall that the move meets becomes one more limit, and the move is chosen again.
static Vec2 best_position(const World *world, Placing *placing) {
    const Member *member = placing->member;
    for (int round = 0; round < MAX_WALL_ROUNDS; round++) {
        const Vec2 motion = best_move(placing);
        if (vec2_distance(motion, member->step) < LIMIT_ROUNDING)
            return body_view(world, member->body)->shape.center;
        if (vec2_length(motion) <= shortest_move(member))
            return member->start;
        const Move move = body_try_move(world, member->body, member->start, motion);
        if (vec2_length(move.push) < GAP_SKIN)
            return move.center;
        for (int i = 0; i < move.contact_count; i++) {
            const Vec2 normal = move.contacts[i].contact.normal;
            const float made = vec2_dot(vec2_sub(move.center, member->start), normal);
            placing->walls[placing->wall_count++] = (Limit){normal, min_float(0, made)};
        }
    }
    return member->start;
}

void place_member(World *world, const Crowd *crowd, Member *member) {
    member->leads = peers_leads(crowd, member);
    Placing placing = {.crowd = crowd, .member = member, .wanted = member->target};
    survey(&placing);
    const Vec2 position = best_position(world, &placing);
    body_of(world, member->body)->shape.center = position;
    member->moved = vec2_sub(position, member->start);
}
