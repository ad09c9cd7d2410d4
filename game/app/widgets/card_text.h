// The lower part of a card: its description, its numbers and a combination. The text is as large as
// the room allows.
#pragma once

#include "app/app.h"
#include "profile/gains.h"

// The combination that a card belongs to.
typedef struct {
    const CombinationDef *def; // NULL for none
    Phrase title, needs;       // `needs` is empty when nothing more is needed
    bool started;              // the ship has another of its parts
    bool completed;            // by this card
} CardCombination;

typedef struct {
    Text about;
    Gains gains;
    CardCombination combination;
} CardText;

void card_text_free(CardText *text);

// The size at which all of it fits, or 0 when the descriptions would have to be left out.
float card_text_size(App *app, const CardText *text, Aabb area);
void card_text_draw(App *app, const CardText *text, Aabb area, Align align);
