// The words for a deal, which are built from its numbers. `deal.NAME.about` adds a line of colour.
#pragma once

#include "modes/descent/deals.h"
#include "profile/language.h"

const char *deal_title(const Language *language, const Deal *deal);

// What the `cost`, `gain` or `loss` of the deal's DealDef does, as in "2 dents, +1 reroll". It is
// empty when that does nothing. The price is not part of it.
Phrase deal_payout_text(const Language *language, const Run *run, int player, const Deal *deal,
                        const Payout *payout);

const char *deal_refusal_text(const Language *language, Refusal refusal); // "" for none
