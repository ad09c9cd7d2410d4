// Peers are enemies that are both light, or equally heavy. They queue instead of pressing on each
// other, so no pressure builds up in a crowd. They are also a little soft, so no doorway jams.
#pragma once

#include "sim/crowd/graph.h"

static inline bool are_peers(const Member *a, const Member *b) {
    return a->body.list == LIST_ENEMIES && b->body.list == LIST_ENEMIES && a->weight == b->weight &&
           a->mass > 0 && b->mass > 0;
}

// A heavy enemy that is hemmed in by light ones presses into them, and they squeeze in among their
// peers. It could otherwise stand beside a doorway for ever, and keep them all from it.
static inline bool ploughs(const Member *heavy, const Member *light) {
    return heavy->body.list == LIST_ENEMIES && light->body.list == LIST_ENEMIES &&
           heavy->weight > 0 && light->weight == 0 && light->mass > 0;
}

// How far the heavy member may go toward a light neighbour.
float plough_room(const Member *heavy, const Neighbour *light);

bool has_right_of_way(const Member *member, const Member *peer);

// True when nothing that is itself queueing stands close ahead. Call on the member's turn.
bool peers_leads(const Crowd *crowd, const Member *member);

// How far the member may press into this peer.
float peers_squeeze(const Member *member, const Neighbour *peer);

// A gentle move out of this peer, or zero.
Vec2 peers_relief(const Member *member, const Neighbour *peer);
