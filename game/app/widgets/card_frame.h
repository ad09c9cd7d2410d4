// What tells a card's rarity: a band with its word and gems, a frame, and a halo behind its icon.
#pragma once

#include "app/app.h"

#define CARD_BAND 28.0f
#define CARD_CUT 18.0f // as ui_card cuts the corners of a large plate

typedef struct {
    Color color;
    int grade; // a Rarity, or RARITY_COUNT for a combination
    const char *word;
    float glow;
} CardFrame;

// `note` stands on the right of the band.
void card_frame_draw(App *app, const CardFrame *frame, Aabb area, const char *note);
void card_frame_halo(App *app, const CardFrame *frame, Vec2 center, float icon_size);

// A burst around a card as it arrives, for `t` from 0 to 1. It draws nothing at other times.
void card_frame_flourish(App *app, Aabb area, Color color, int sparks, float t);

// The outline of the card that has the focus, for cards that have no frame.
void card_frame_focus(App *app, Aabb card, float margin, float glow);
