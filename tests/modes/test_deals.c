#include "modes/autoplay.h"
#include "modes/descent/carried.h"
#include "modes/descents.h"
#include "profile/deal_text.h"
#include "sim/ships/inventory.h"
#include "support/test.h"

static bool take(Run *run, int player, int index) {
    return run_choose(run, (Choice){CHOOSE_DEAL, player, index});
}

TEST(a_shop_sells_from_one_purse_until_every_player_has_left) {
    Run *run = descent_start(MODE_DESCENT, 1, 3);
    DescentState *descent = &run->state.descent;
    const int index = descent_find_deal(run, 2, DEAL_SHOWPIECE);
    const Deal *deal = &descent->counters[2].deals[index];
    ck_assert_int_gt(run->defs->upgrades[deal_upgrade(run->defs, deal)].rarity, RARITY_COMMON);
    for (int i = 0; i < index; i++) {
        const Deal *other = &descent->counters[2].deals[i];
        if (run->defs->upgrades[deal_upgrade(run->defs, other)].rarity == RARITY_COMMON)
            ck_assert_int_gt(deal->price, other->price);
    }
    descent->scrap = deal->price - 1;
    ck_assert(!take(run, 2, index) && !take(run, 2, -1) && !take(run, 2, MAX_DEALS));
    descent->scrap = deal->price + 7;
    ck_assert(take(run, 2, index));
    ck_assert_int_eq(descent->scrap, 7);
    ck_assert_int_eq(loadout_stacks(&run->state.loadouts[2], deal->item), 1);
    ck_assert(!deals_any_open(run, 0));
    descent->scrap = 50000;
    ck_assert_int_eq(deal_refusal(run, 2, index), REFUSAL_TAKEN);
    ck_assert(take(run, 2, 0));
    for (int player = 0; player < 3; player++) {
        ck_assert_int_eq(deals_player(run), player);
        ck_assert(run_choose(run, (Choice){CHOOSE_LEAVE, player, 0}));
        ck_assert(!take(run, player, 0));
    }
    ck_assert_int_eq(run_question(run), QUESTION_WAY);
    run_free(run);
}

TEST(terms_and_curses_raise_prices) {
    Run *run = descent_start(MODE_DESCENT, 1, 2);
    loadout_add(&run->state.loadouts[1], "curse_debt", 1);
    int prices[2][2];
    for (int harder = 0; harder < 2; harder++) {
        run->state.descent.terms = 2 * harder;
        for (int player = 0; player < 2; player++) {
            const int index = descent_find_deal(run, player, DEAL_PLATE);
            prices[harder][player] = run->state.descent.counters[player].deals[index].price;
        }
    }
    ck_assert(prices[0][1] > prices[0][0] && prices[1][0] > prices[0][0]);
    run_free(run);
}

TEST(a_repair_gives_one_job_and_has_a_choice_for_a_whole_ship) {
    Run *run = descent_start(MODE_DESCENT, 1, 1);
    ck_assert(!take(run, 0, descent_find_deal(run, 0, DEAL_OVERHAUL)));
    const int full = hull_of(run, 0).full;
    ck_assert(take(run, 0, descent_find_deal(run, 0, DEAL_STRIP)));
    ck_assert(!deals_any_open(run, 0));
    ck_assert(take(run, 0, descent_find_deal(run, 0, DEAL_REINFORCE)));
    hull_dent(run, 0, 3);
    ck_assert(take(run, 0, descent_find_deal(run, 0, DEAL_OVERHAUL)));
    const Hull hull = hull_of(run, 0);
    ck_assert(hull.full == full + 1 && hull.hp == hull.full && hull.dents == 0);
    run_free(run);
}

TEST(a_costly_level_leaves_dents_up_to_half_of_the_hull) {
    Run *run = descent_start(MODE_DESCENT, 1, 1);
    const int full = hull_of(run, 0).full, limit = hull_damage_per_dent(DIFFICULTY_NORMAL);
    descent_fly(run, (Flight){.damage = limit - 1, .hp = 2});
    ck_assert(hull_of(run, 0).dents == 0 && hull_of(run, 0).hp == 2);
    descent_fly(run, (Flight){.damage = limit, .hp = full});
    World *world = descent_world(run);
    ck_assert(world->players[0].max_hp == full - 1 && world->players[0].hp == full - 1);
    world_free(world);
    for (int i = 0; i < 5; i++)
        descent_fly(run, (Flight){.damage = 50});
    ck_assert_int_eq(hull_of(run, 0).full, full / 2);
    run_free(run);
}

static RunState with_something_to_lose(Run *run) {
    run->state.descent.scrap = 4000;
    loadout_add(&run->state.loadouts[0], "thrusters", 1);
    loadout_add(&run->state.loadouts[0], CURSES[0], 1);
    return run->state;
}

TEST(every_gamble_risks_hull_or_a_curse_and_none_is_fatal) {
    Run *run = descent_start(MODE_DESCENT, 1, 1);
    const RunState first = with_something_to_lose(run);
    for (DealType type = 0; type < DEAL_TYPE_COUNT; type++) {
        const DealDef *def = deal_def(type);
        if (def->stop != STOP_GAMBLE)
            continue;
        const int dents = def->cost.dents + def->loss.dents;
        ck_assert(dents > 0 || def->cost.curses || def->loss.curses);
        run->state = first;
        const int index = descent_find_deal(run, 0, type);
        hull_dent(run, 0, hull_of(run, 0).full - LEAST_HULL - dents + 1);
        ck_assert_int_eq(deal_refusal(run, 0, index), dents > 0 ? REFUSAL_HULL : REFUSAL_NONE);
        hull_mend(run, 0, 1);
        run->state.loadouts[0].hp = 1;
        ck_assert(take(run, 0, index));
        ck_assert(hull_of(run, 0).hp >= 1 && hull_of(run, 0).full >= LEAST_HULL);
        ck_assert_int_le(hull_of(run, 0).hp, 1 + def->gain.hull);
    }
    run_free(run);
}

TEST(a_gamble_is_won_as_often_as_it_says) {
    Run *run = descent_start(MODE_DESCENT, 1, 1);
    run->state.descent.scrap = 4000;
    const int index = descent_find_deal(run, 0, DEAL_WAGER);
    const RunState before = run->state;
    int won = 0;
    for (uint64_t seed = 0; seed < 300; seed++) {
        run->state = before;
        run->state.seed = seed;
        ck_assert(take(run, 0, index));
        const bool lucky = run->state.descent.counters[0].deals[index].state == DEAL_WON;
        ck_assert_int_eq(run->state.descent.scrap, lucky ? 8000 : 2000);
        won += lucky;
    }
    ck_assert_int_le(abs(won - 3 * deal_def(DEAL_WAGER)->odds), 25);
    run_free(run);
}

TEST(every_deal_comes_up_and_says_what_it_gives_in_each_language) {
    Run *run = descent_start(MODE_DESCENT, 1, 1);
    with_something_to_lose(run);
    static const char *const CODES[] = {"en", "ja"};
    for (int i = 0; i < COUNT_OF(CODES); i++) {
        Language *language =
            language_load(search_path("assets", NULL), CODES[i], &(Diagnostics){0});
        for (DealType type = 0; type < DEAL_TYPE_COUNT; type++) {
            const int index = descent_find_deal(run, 0, type);
            const Deal *deal = &run->state.descent.counters[0].deals[index];
            const Phrase gain = deal_payout_text(language, run, 0, deal, &deal_def(type)->gain);
            ck_assert_msg(gain.text[0] && !strstr(gain.text, "payout.") && !strchr(gain.text, '{'),
                          "%s", gain.text);
            ck_assert_str_ne(deal_title(language, deal), DEAL_NAMES[type]);
        }
        language_free(language);
    }
    run_free(run);
}

TEST(weapons_and_their_ammunition_carry_over_with_the_same_one_in_hand) {
    Run *run = descent_start(MODE_DESCENT, 1, 1);
    const int rail = defs_find_weapon(run->defs, "rail");
    World *world = descent_world(run);
    inventory_swap(world, 0);
    inventory_take(world, 0, rail);
    world->players[0].ammo[world->players[0].hand] = 5;
    world->progress.outcome = OUTCOME_WON;
    run_finish(run, world);
    world_free(world);

    world = descent_world(run);
    const Player *player = &world->players[0];
    ck_assert(player->weapons[player->hand] == rail && player->ammo[player->hand] == 5);
    ck_assert_int_eq(player->weapons[1 - player->hand], FALLBACK_WEAPON);
    world_free(world);

    run->state.picks[0] = 0;
    run->state.descent.scrap = 5000;
    const int index = descent_find_deal(run, 0, DEAL_WEAPON);
    const int bought = deal_weapon(run->defs, &run->state.descent.counters[0].deals[index]);
    ck_assert_int_eq(carried_replaced(run, 0), rail);
    ck_assert(take(run, 0, index));
    world = descent_world(run);
    player = &world->players[0];
    ck_assert(player->weapons[0] == bought && player->weapons[1] == FALLBACK_WEAPON);
    ck_assert_int_eq(player->ammo[0], run->defs->weapons[bought].ammo);
    world_free(world);
    run_free(run);
}

TEST(a_carried_weapon_that_is_not_defined_leaves_its_slot_to_the_level) {
    Run *run = descent_start(MODE_DESCENT, 1, 1);
    run->state.loadouts[0].weapons[0] = (CarriedWeapon){"gone", 3};
    run->state.loadouts[0].weapons[1] = (CarriedWeapon){"rail", 100000};
    World *world = descent_world(run);
    const int rail = defs_find_weapon(run->defs, "rail");
    ck_assert(world->players[0].weapons[0] == rail && world->players[0].weapons[1] == 0);
    ck_assert_int_eq(world->players[0].ammo[0], run->defs->weapons[rail].ammo);
    world_free(world);
    run_free(run);
}

TEST(the_bot_mends_a_battered_ship_and_shares_the_purse) {
    Run *run = descent_start(MODE_DESCENT, 1, 2);
    hull_dent(run, 0, 3);
    const int index = descent_find_deal(run, 0, DEAL_OVERHAUL);
    ck_assert_int_eq(autoplay_choice(run).index, index);
    run->state.descent.scrap = 6000;
    descent_open(run, STOP_SHOP);
    while (deals_player(run) == 0)
        ck_assert(run_choose(run, autoplay_choice(run)));
    ck_assert(run->state.descent.scrap < 6000 && run->state.descent.scrap >= 3000);
    run_free(run);
}
