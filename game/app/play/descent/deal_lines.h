// Lays out what a deal costs and gives as coloured lines.
#pragma once

#include "app/app.h"
#include "modes/descent/deals.h"

typedef enum { TONE_PLAIN, TONE_COST, TONE_NOTE, TONE_WIN_HEADING, TONE_LOSS_HEADING } Tone;

enum { MAX_DEAL_LINES = 10 };

typedef struct {
    Phrase texts[MAX_DEAL_LINES];
    Tone tones[MAX_DEAL_LINES];
    int count;
} DealLines;

// One of a player's deals.
typedef struct {
    const Run *run;
    int player, index;
    Refusal refusal; // as deal_refusal says, which is too slow to ask in every frame
} DealRef;

static inline const Deal *deal_of(DealRef ref) {
    return &ref.run->state.descent.counters[ref.player].deals[ref.index];
}

// Its cost, gain and odds. An upgrade on offer is left to its own card.
void deal_lines_terms(const App *app, DealRef ref, DealLines *lines);
void deal_lines_outcome(const App *app, DealRef ref, bool won, DealLines *lines);

// Why it cannot be taken, or "".
Phrase deal_lines_refusal(const App *app, DealRef ref);

// Centred from the top of `area`, and as much smaller than `size` as they must be to fit.
void deal_lines_draw(App *app, const DealLines *lines, Aabb area, float size);
