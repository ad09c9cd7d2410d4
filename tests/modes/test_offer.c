#include "offers.h"
#include "support/test.h"

static const char NINE[] =
    "[upgrade a]\nshove = +1%\n[upgrade b]\nshove = +1%\n[upgrade c]\nshove = +1%\n"
    "[upgrade d]\nshove = +1%\n[upgrade e]\nshove = +1%\n"
    "[upgrade r]\nshove = +1%\nrarity = rare\n[upgrade s]\nshove = +1%\nrarity = rare\n"
    "[upgrade t]\nshove = +1%\nrarity = rare\n[upgrade p]\nshove = +1%\nrarity = prototype\n"
    "[upgrade free]\nstacks = 0\nrerolls = +1\n[upgrade wide]\nstacks = 0\ncards = +1\n"
    "[upgrade key]\nstacks = 0\nspeed = +1\n[combination pair]\nneeds = key, e\nhull = +1\n";

static const Choice REROLL = {CHOOSE_REROLL, 0, 0};

static int times_drawn(Picking *picking, const char *upgrade) {
    int times = 0;
    for (uint64_t salt = 0; salt < 1000; salt++)
        times += offer_draw(picking->run, 0, salt, RARITY_COMMON, 1).upgrades[0] ==
                 picking_kind(picking, upgrade);
    return times;
}

TEST(rarer_cards_come_less_often_and_one_that_completes_a_combination_more_often) {
    Picking picking = picking_start(MODE_CAMPAIGN, NINE);
    const int common = times_drawn(&picking, "e"), rare = times_drawn(&picking, "r");
    const int prototype = times_drawn(&picking, "p");
    ck_assert(common > rare && rare > prototype && prototype > 0);
    loadout_add(&picking.run->state.loadouts[0], "key", 1);
    ck_assert_int_gt(times_drawn(&picking, "e"), common * 3 / 2);
    picking_end(&picking);
}

TEST(each_descent_has_its_own_surplus_and_a_campaign_has_none) {
    static const Mode MODES_TRIED[] = {MODE_CAMPAIGN, MODE_DESCENT};
    for (int i = 0; i < COUNT_OF(MODES_TRIED); i++) {
        Picking picking = picking_start(MODES_TRIED[i], NINE);
        int least = 1000, most = 0;
        for (uint64_t seed = 1; seed <= 6; seed++) {
            picking.run->state.seed = seed;
            const int times = times_drawn(&picking, "a");
            least = min_int(least, times);
            most = max_int(most, times);
        }
        ck_assert((most > 2 * least) == (MODES_TRIED[i] == MODE_DESCENT));
        picking_end(&picking);
    }
}

TEST(a_reward_is_rare_for_every_player_and_then_offers_are_ordinary_again) {
    Picking picking = picking_start(MODE_DESCENT, NINE);
    RunState *state = &picking.run->state;
    state->player_count = 2;
    state->picks[1] = 1;
    state->least_rarity = RARITY_RARE;
    for (int player = 0; player < 2; player++) {
        const Offer offer = run_offer(picking.run, player);
        ck_assert_int_eq(offer.count, OFFER_SIZE);
        for (int i = 0; i < offer.count; i++)
            ck_assert_int_ge(picking.defs->upgrades[offer.upgrades[i]].rarity, RARITY_RARE);
        ck_assert(run_choose(picking.run, (Choice){CHOOSE_UPGRADE, player, 0}));
    }
    ck_assert_int_eq(state->least_rarity, RARITY_COMMON);
    picking_end(&picking);
}

TEST(a_draw_falls_back_on_the_next_rarity_and_leaves_out_what_is_withheld) {
    Picking picking = picking_start(MODE_DESCENT, NINE);
    string_set(picking.run->state.withheld, WITHHELD_SIZE, " r aa  t");
    const Offer offer = offer_draw(picking.run, 0, 7, RARITY_PROTOTYPE, MAX_OFFER);
    ck_assert_int_eq(offer.count, 7);
    ck_assert_int_eq(offer.upgrades[0], picking_kind(&picking, "p"));
    ck_assert_int_eq(offer.upgrades[1], picking_kind(&picking, "s"));
    ck_assert(offer_holds(&offer, picking_kind(&picking, "a")));
    picking_end(&picking);
}

TEST(rerolls_show_new_cards_and_the_free_one_is_spent_first) {
    Picking picking = picking_start(MODE_CAMPAIGN, NINE);
    Run *run = picking.run;
    loadout_add(&run->state.loadouts[0], "free", 1);
    ck_assert(!run_choose(run, (Choice){CHOOSE_REROLL, 1, 0}));
    Offer seen[STARTING_REROLLS + 2] = {run_offer(run, 0)};
    for (int round = 1; round < COUNT_OF(seen); round++) {
        ck_assert(run_choose(run, REROLL));
        ck_assert_int_eq(run->state.rerolls[0], STARTING_REROLLS + 1 - round);
        seen[round] = run_offer(run, 0);
        ck_assert_int_eq(seen[round].count, OFFER_SIZE);
        for (int i = 0; i < OFFER_SIZE; i++) {
            ck_assert(!offer_holds(&seen[round - 1], seen[round].upgrades[i]));
            ck_assert(round != 2 || !offer_holds(&seen[0], seen[round].upgrades[i]));
        }
    }
    ck_assert(!run_choose(run, REROLL));
    ck_assert(run_choose(run, (Choice){CHOOSE_UPGRADE, 0, 0}));
    ck_assert(!run_choose(run, REROLL));
    ck_assert_int_eq(run_rerolls(run, 0).free, 1);
    picking_end(&picking);
}

TEST(a_reroll_is_not_spent_when_every_card_is_already_shown) {
    Picking picking = picking_start(MODE_BOSS_RUSH, NINE);
    string_set(picking.run->state.withheld, WITHHELD_SIZE, "a b c d e");
    ck_assert(run_rerolls(picking.run, 0).possible);
    loadout_add(&picking.run->state.loadouts[0], "wide", 1);
    ck_assert_int_eq(run_offer(picking.run, 0).count, 4);
    ck_assert(!run_choose(picking.run, REROLL));
    ck_assert_int_eq(picking.run->state.rerolls[0], STARTING_REROLLS);
    picking_end(&picking);
}

TEST(a_damaged_ship_gains_the_hull_that_is_added_and_loses_none_that_it_has_room_for) {
    Picking picking =
        picking_start(MODE_DESCENT, "[upgrade more]\nhull = +2\n[upgrade less]\nhull = -5\n");
    Loadout *loadout = &picking.run->state.loadouts[0];
    loadout->hp = 1;
    offer_fit(picking.run, 0, picking_kind(&picking, "less"));
    ck_assert_int_eq(loadout->hp, 0); // its one hull is whole
    *loadout = (Loadout){.hp = 1};
    offer_fit(picking.run, 0, picking_kind(&picking, "more"));
    ck_assert_int_eq(loadout->hp, 3);
    loadout->hp = 2;
    offer_fit(picking.run, 0, picking_kind(&picking, "less"));
    ck_assert_int_eq(loadout->hp, 2);
    picking_end(&picking);
}
