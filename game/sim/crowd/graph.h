// Private to crowd/: the bodies that are near another in this tick, and the links between them.
// Every move here is an offset from where the body stood when the tick began.
#pragma once

#include "sim/crowd/crowd.h"
#include "sim/crowd/gap.h"
#include "sim/crowd/limits.h"

#define TANGLED_DEPTH 6.0f // bodies so deep in each other were put there, as by a spawn

enum { NO_LINK = -1 };

typedef enum { WAITING, IN_LINE, PLACED } Turn;

typedef struct {
    BodyRef body;
    Vec2 start;
    Vec2 step;   // its own move
    Vec2 target; // the same, after pushing and being pushed
    Vec2 moved;  // what it really made; zero until it is placed
    Vec2 way;    // the direction in which it is bound, or zero
    float mass, top_speed;
    float weight; // its mass if it is heavy, or else 0

    float strength; // its own: see strength.h
    float force;    // that of the strongest push that has reached it, or else its own
    float momentum; // the mass behind that push
    bool loose;     // a light enemy that nothing has lately held back
    bool en_route;  // see body_is_en_route
    bool pushed, queued;
    bool is_wall; // a moving one
    bool swept;   // a moving wall's push has reached it, and the wall waits for it to give way,
    Limit owed;   // which takes a move of so much
    int push_turns;

    bool shoved;        // as it made its own move
    bool struck;        // and so shoved, since then
    float first_impact; // the share of the tick after which a shoved body first hits another
    bool leads;         // once it is placed: see peers_leads
    Turn turn;
    int next_to_ask; // a link, while it is IN_LINE

    int first_link, link_count, tangles;
} Member;

// One end of a link.
typedef struct {
    int member;
    int next;    // that member's next link
    Shape shape; // where the member's own move took it
    float asked; // how far the other end pushed its target
    bool swept;  // the other end passed a moving wall's push on to it
} LinkEnd;

typedef struct {
    LinkEnd ends[2];
    Contact contact; // between the shapes, as the way out for the first end
    Gap gap;         // between them when the tick began, facing the first end
    bool one_way;    // the first end takes no notice of the second
    bool of_parts;   // one of the hitboxes is not a body's main one
    bool jostled;    // its two loose enemies have shared their overlap
    bool broken;     // one of the bodies has died
    MeetingHandler *then;
} Link;

typedef struct Crowd {
    LIST(Member) members;
    LIST(Link) links;
    int *member_of; // by body_index: an index into `members` plus one, or 0
    int *line;      // room for every member, as a queue or a stack
    float fastest_push;
} Crowd;

// A link as one of its members sees it.
typedef struct {
    Link *link;
    LinkEnd *near, *far;
    Member *other;
    Vec2 away; // from the other
} Neighbour;

static inline Neighbour neighbour_by(const Crowd *crowd, const Member *member, int index) {
    Link *link = &crowd->links.items[index];
    const int end = &crowd->members.items[link->ends[0].member] != member;
    LinkEnd *far = &link->ends[1 - end];
    return (Neighbour){link, &link->ends[end], far, &crowd->members.items[far->member],
                       end == 0 ? link->gap.normal : vec2_negate(link->gap.normal)};
}

// Walks a member's unbroken links. Start with `*cursor` at its first_link.
static inline bool next_neighbour(const Crowd *crowd, const Member *member, int *cursor,
                                  Neighbour *neighbour) {
    while (*cursor != NO_LINK) {
        *neighbour = neighbour_by(crowd, member, *cursor);
        *cursor = neighbour->near->next;
        if (!neighbour->link->broken)
            return true;
    }
    return false;
}

static inline Member *link_member(const Crowd *crowd, const Link *link, int end) {
    return &crowd->members.items[link->ends[end].member];
}

static inline Shape link_start_shape(const Crowd *crowd, const Link *link, int end) {
    const Shape shape = link->ends[end].shape;
    return shape_at(shape, vec2_sub(shape.center, link_member(crowd, link, end)->step));
}

static inline bool takes_no_notice(const Neighbour *neighbour) {
    return neighbour->link->one_way && neighbour->near == &neighbour->link->ends[0];
}

// How far the member is inside its neighbour if it stays put. Negative for a gap.
static inline float depth_in(const Neighbour *neighbour) {
    const float depth =
        vec2_dot(neighbour->other->moved, neighbour->away) - neighbour->link->gap.width;
    return depth > GAP_SKIN ? depth : min_float(depth, 0);
}

void graph_clear(World *world);

// The steps of crowd_settle, in impacts.c, pushes.c, turns.c and place.c.
void impacts_slam(World *world, Crowd *crowd);
void pushes_pass_on(Crowd *crowd);
void turns_take(World *world, Crowd *crowd);
void place_member(World *world, const Crowd *crowd, Member *member);
