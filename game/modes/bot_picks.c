#include "modes/bot_picks.h"

#include "bot/bot.h"
#include "modes/offer.h"

float bot_upgrade_value(const Run *run, int player, int upgrade) {
    return offer_suits(run, player, upgrade) ? (float)run->defs->upgrades[upgrade].bot_worth : 0;
}

Choice bot_pick(const Run *run) {
    const int player = run_chooser(run);
    const Offer offer = run_offer(run, player);
    return (Choice){CHOOSE_UPGRADE, player,
                    bot_choose_upgrade(run->defs, offer.upgrades, offer.count)};
}
