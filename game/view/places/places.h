// What the view keeps about a level's teleporters and secrets, from one frame to the next.
#pragma once

#include "view/environment/outline.h"
#include "view/places/secrecy.h"

typedef struct {
    bool *was_solid; // the tiles that were shown as wall until then, or NULL
    Vec2 from;       // where the secret was found
    int tick;
} Reveal;

// A zeroed one is ready for places_update.
typedef struct Places {
    Hash level;
    Hash key;         // of the level, and of which of its secrets are found
    int *channels;    // by object: teleporters that lead to each other share a number
    Secrecy *secrecy; // NULL while everything is shown
    WallOutline
        outline; // of the walls that are shown; it has no chunks when those are the real ones
    Reveal reveal;
} Places;

void places_free(Places *places);

// Call after each tick, and before drawing. With `shows_all`, nothing is hidden.
void places_update(Places *places, const World *world, bool shows_all);

// Each of these takes NULL for a view that hides nothing.
const Secrecy *places_secrecy(const Places *places);
bool places_hide(const Places *places, Vec2 point);
int places_channel(const Places *places, int object);
