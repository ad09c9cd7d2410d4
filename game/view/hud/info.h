// HudInfo carries what the HUD cannot learn from the world. A zeroed one gives the default key
// names and no crosshair.
#pragma once

#include "base/math/vec2.h"
#include "content/pack/campaign.h"
#include "profile/ghost.h"
#include "view/places/explored.h"

typedef struct {
    // The first player's own keys or buttons, for {move}, {aim} and so on in hints.
    const char *move, *aim, *fire, *dash, *pulse, *swap;
    const char *retry; // the key that starts a challenge again; may be NULL
    bool crosshair;
    Vec2 crosshair_pixel;
    int crosshair_player;     // whose weapon it follows
    const char *note;         // a line such as "Depth 4" or "Assisted"; may be NULL
    const Campaign *campaign; // whose speakers the radio shows; may be NULL
    const int *lead;          // the points ahead of the best run at this time; may be NULL
    const Explored *explored; // all that the map may show; NULL shows it whole
    const int *purse;         // the scrap from earlier levels, shown beside the note; may be NULL
    const char *pace;         // says the lead in other words; may be NULL
    const Ghost *rival;       // gets a tag with its name; may be NULL
} HudInfo;

// A page of a hint, a sign or a radio line that is still being written.
typedef struct {
    const char *text;
    int page; // from 0
    bool on_radio;
    const char *speaker; // may be NULL
} HudSample;
