// Every kind of deal. Each row is
//
//     DEAL(ENUM, name, stop, traits)
//
// deals.h explains the traits. Saves store the names. Prices and scrap are those of the first zone.

// clang-format off
DEAL(UPGRADE, upgrade, STOP_SHOP, .item = ITEM_UPGRADE, .copies = 3, .price = 2400, .gain = {.fits = true})
DEAL(SHOWPIECE, showpiece, STOP_SHOP, .item = ITEM_UPGRADE, .least = RARITY_RARE, .price = 2400, .gain = {.fits = true})
DEAL(WEAPON, weapon, STOP_SHOP, .item = ITEM_WEAPON, .price = 900, .gain = {.arms = true})
DEAL(PATCH, patch, STOP_SHOP, .price = 900, .gain = {.mends = 1, .heals = true})
DEAL(PLATE, plate, STOP_SHOP, .price = 2600, .gain = {.hull = 1})
DEAL(REROLLS, rerolls, STOP_SHOP, .price = 750, .gain = {.rerolls = 2})

DEAL(OVERHAUL, overhaul, STOP_REPAIR, .gain = {.mends = ALL_DENTS, .heals = true, .reloads = true})
DEAL(REINFORCE, reinforce, STOP_REPAIR, .gain = {.hull = 1})
DEAL(TUNE, tune, STOP_REPAIR, .item = ITEM_OWNED, .gain = {.fits = true})
DEAL(PURGE, purge, STOP_REPAIR, .stake = STAKE_OWN_CURSE, .gain = {.sheds = true, .heals = true})
DEAL(STRIP, strip, STOP_REPAIR, .scrap = 1050, .gain = {.scrap = 1, .rerolls = 1})

DEAL(PRIZE, prize, STOP_VAULT, .item = ITEM_UPGRADE, .least = RARITY_PROTOTYPE, .gain = {.fits = true})
DEAL(HOARD, hoard, STOP_VAULT, .scrap = 3300, .gain = {.scrap = 1})
DEAL(ARMOURY, armoury, STOP_VAULT, .item = ITEM_WEAPON, .gain = {.arms = true, .hull = 1, .rerolls = 1})

DEAL(PRESS_FIT, press_fit, STOP_GAMBLE, .item = ITEM_UPGRADE, .least = RARITY_PROTOTYPE, .cost = {.dents = 2}, .gain = {.fits = true})
DEAL(RECALL, recall, STOP_GAMBLE, .item = ITEM_UPGRADE, .least = RARITY_PROTOTYPE, .stake = STAKE_NEW_CURSE, .cost = {.curses = true}, .gain = {.fits = true})
DEAL(PAWN, pawn, STOP_GAMBLE, .scrap = 3000, .cost = {.dents = 2}, .gain = {.scrap = 1})
DEAL(LUCKY_DIP, lucky_dip, STOP_GAMBLE, .odds = 60, .cost = {.dents = 1}, .gain = {.picks = 2})
DEAL(CRATE, crate, STOP_GAMBLE, .stake = STAKE_NEW_CURSE, .odds = 50, .gain = {.picks = 1, .least = RARITY_PROTOTYPE}, .loss = {.curses = true, .picks = 1})
DEAL(WAGER, wager, STOP_GAMBLE, .stakes_purse = true, .odds = 65, .cost = {.dents = 1}, .gain = {.scrap = 2}, .loss = {.scrap = -1})
DEAL(REFORGE, reforge, STOP_GAMBLE, .stake = STAKE_UPGRADE, .odds = 75, .cost = {.dents = 1, .sheds = true}, .gain = {.picks = 2, .least = RARITY_RARE}, .loss = {.picks = 1})
DEAL(GRAFT, graft, STOP_GAMBLE, .odds = 60, .gain = {.hull = 2}, .loss = {.dents = 2})
// clang-format on
