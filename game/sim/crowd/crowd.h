// Keeps bodies out of each other. Each body has already moved as if it were alone. The handlers of
// the body rows link those that are near each other, and crowd_settle then decides how much of its
// move each may keep. docs/crowds.md explains it.
#pragma once

#include "sim/contact/handlers.h"

// What became of two linked bodies.
typedef struct {
    BodyRef a, b;
    Shape shape_a, shape_b; // where their own moves took them
    Contact contact;        // between those shapes; a negative depth is a gap
    bool a_pinned;          // `b` pushed `a`, which could not give way
    Vec2 a_moved;           // from there to where `a` ended
} Meeting;

typedef void MeetingHandler(World *world, const Meeting *meeting);

void crowd_graph_create(World *world);
void crowd_graph_free(World *world);

// How far beyond its hitboxes the entity must look for bodies that it may meet in this tick.
float crowd_reach(const World *world, EntityList list, int slot);

// Neither may enter the other. If they touch, `then` is called once all have settled, unless NULL.
void crowd_link(World *world, const Collision *collision, MeetingHandler *then);

// `b` keeps out of `a`, and `a` takes no notice.
void crowd_link_one_way(World *world, const Collision *collision);

// Slams, pushes and places the linked bodies, and forgets the links.
void crowd_settle(World *world);
