// The camera of a death replay. It frames what is still to happen, so it moves in on the ship as
// the contact nears. With screen shake turned off it does not glide, but cuts once to the close-up.
#pragma once

#include "view/death/spotlight.h"

typedef struct {
    Aabb view;        // the part of the world that is in frame
    Vec2 widest_half; // half the size of what play showed
} CloseUp;

// Starts from the view that play had.
CloseUp close_up_start(Lens play_lens, Vec2 pixels);

void close_up_follow(CloseUp *camera, const Spotlight *spotlight, const Look *look, float seconds);

// The lens that puts the view in the middle of `stage`, which is in pixels.
Lens close_up_lens(const CloseUp *camera, Aabb stage);
