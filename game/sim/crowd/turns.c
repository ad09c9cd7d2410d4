// Places the bodies from the front to the back. Each then knows how far those ahead really got, so
// a queue of any length stops, or starts, in one tick.
#include "sim/crowd/peers.h"

static bool waits_for(const Member *member, const Neighbour *neighbour) {
    const Member *other = neighbour->other;
    const Link *link = neighbour->link;
    if (link->one_way)
        return !takes_no_notice(neighbour);
    if (neighbour->far->swept != neighbour->near->swept)
        return neighbour->far->swept;
    if (neighbour->far->asked != neighbour->near->asked) // the one that was pushed goes first
        return neighbour->far->asked > neighbour->near->asked;
    if (are_peers(member, other) && !link->jostled)
        return has_right_of_way(other, member);
    const float leaving = -vec2_dot(other->target, neighbour->away);
    return leaving > 0 && leaving > vec2_dot(member->target, neighbour->away);
}

// NULL when it is the member's turn. One that is in line already is not waited for: that is a ring.
static Member *next_to_wait_for(const Crowd *crowd, Member *member) {
    Neighbour neighbour;
    while (next_neighbour(crowd, member, &member->next_to_ask, &neighbour))
        if (neighbour.other->turn == WAITING && waits_for(member, &neighbour))
            return neighbour.other;
    return NULL;
}

static void line_up(Crowd *crowd, Member *member, int *count) {
    member->turn = IN_LINE;
    member->next_to_ask = member->first_link;
    crowd->line[(*count)++] = (int)(member - crowd->members.items);
}

// A depth-first search with its own stack, since a queue can be thousands long.
static void take_turn(World *world, Crowd *crowd, Member *first) {
    int count = 0;
    line_up(crowd, first, &count);
    while (count > 0) {
        Member *member = &crowd->members.items[crowd->line[count - 1]];
        Member *ahead = next_to_wait_for(crowd, member);
        if (ahead) {
            line_up(crowd, ahead, &count);
        } else {
            place_member(world, crowd, member);
            member->turn = PLACED;
            count--;
        }
    }
}

void turns_take(World *world, Crowd *crowd) {
    Member *const last = crowd->members.items + crowd->members.count;
    for (Member *member = crowd->members.items; member < last; member++) {
        if (member->mass == 0 || !body_is_alive(world, member->body)) {
            member->moved = member->step;
            member->turn = PLACED;
        }
    }
    for (Member *member = crowd->members.items; member < last; member++)
        if (member->turn == WAITING)
            take_turn(world, crowd, member);
}
