// What a shop, a repair, a gamble and a vault offer. Each player has a Counter of their own, and
// all pay from one purse. A shop sells as much as the purse allows; elsewhere a player takes one
// deal at most. Players may act in any order, and each ends with CHOOSE_LEAVE.
#pragma once

#include "modes/descent/hull.h"

enum { ALL_DENTS = MAX_STACKS };

// What happens to the player who takes a deal.
typedef struct {
    int scrap; // times the deal's `scrap`
    int dents, mends, hull;
    int rerolls, picks;
    Rarity least;        // of those picks
    bool heals, reloads; // in full
    bool fits, arms;     // gives the deal's item
    bool curses, sheds;  // adds its stake, or takes one stack of that away
} Payout;

typedef enum { ITEM_NONE, ITEM_UPGRADE, ITEM_OWNED, ITEM_WEAPON } DealItem;
typedef enum { STAKE_NONE, STAKE_NEW_CURSE, STAKE_OWN_CURSE, STAKE_UPGRADE } DealStake;

typedef struct {
    Stop stop;
    int copies; // how many of it a stop has, if more than one
    DealItem item;
    Rarity least; // of ITEM_UPGRADE
    DealStake stake;
    int price, scrap;  // an upgrade's price is that of a common one
    bool stakes_purse; // its `scrap` is half of the player's share of the purse
    int odds;          // of `gain` rather than `loss`, in percent; 0 when it is certain
    Payout cost, gain, loss;
} DealDef;

extern const char *const DEAL_NAMES[DEAL_TYPE_COUNT];

const DealDef *deal_def(DealType type);

// The first player who has not left the counter, or NO_PLAYER.
int deals_player(const Run *run);

// Why a deal cannot be taken.
typedef enum {
    REFUSAL_NONE,
    REFUSAL_TAKEN,
    REFUSAL_ONLY_ONE, // another was taken
    REFUSAL_SCRAP,
    REFUSAL_HULL, // it could leave less than LEAST_HULL
    REFUSAL_NO_USE,
    REFUSAL_COUNT
} Refusal;

Refusal deal_refusal(const Run *run, int player, int index);

// Whether the player's counter has a deal that can be taken.
bool deals_any_open(const Run *run, int player);

// The kind of the upgrade or weapon on offer, or NO_KIND.
int deal_upgrade(const Defs *defs, const Deal *deal);
int deal_weapon(const Defs *defs, const Deal *deal);

// For run_choose: CHOOSE_DEAL and CHOOSE_LEAVE. False when that cannot be done now.
bool deals_answer(Run *run, Choice choice);

void purse_add(DescentState *descent, int scrap);
