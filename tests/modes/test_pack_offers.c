// What a pack's campaign is offered. A pack may be older than the rules for offers, and than most
// of the shipped upgrades.
#include "offers.h"
#include "support/test.h"

// A campaign with these sections over the shipped ones.
static Picking in_pack(const char *sections) {
    Picking picking = picking_start(MODE_CAMPAIGN, NULL);
    Diagnostics diagnostics = {0};
    Text source = {0};
    text_format(&source, "%s[layer]\n%s", text_string(&picking.defs->source), sections);
    defs_free(picking.defs);
    picking.run->defs = picking.defs =
        defs_parse("own.def", source.data, source.length, &diagnostics);
    ck_assert_msg(diagnostics.list.count == 0, "%s", diagnostics.list.items[0].message);
    string_set(picking.run->pack_id, sizeof picking.run->pack_id, "own");
    text_free(&source);
    return picking;
}

static int weight_in(const Picking *picking, const char *upgrade) {
    OfferPool pool;
    offer_pool_fill(&pool, picking->run, 0, MAX_UPGRADES);
    for (int i = 0; i < pool.count; i++)
        if (pool.items[i].upgrade == picking_kind(picking, upgrade))
            return pool.items[i].weight;
    return 0;
}

TEST(a_packs_own_upgrades_are_offered_whatever_their_drawbacks) {
    static const char *const OWN[] = {"tank", "eggshell", "dare", "juggler", "miser", "spark"};
    Picking picking = in_pack("[upgrade tank]\nhull = +6\nspeed = -40%\n"
                              "[upgrade eggshell]\nhull = x0.1\nshot_damage = x5\n"
                              "[upgrade dare]\nhull = -2\n"
                              "[upgrade juggler]\non swap: ring 4\n"
                              "[upgrade miser]\non kill: drop scrap\n"
                              "[upgrade spark]\non bounce: ring 4\n");
    ck_assert(!picking_suits(&picking, "spark"));
    picking.run->state.loadouts[0].weapons[0] = (CarriedWeapon){"rail", 1};
    for (int i = 0; i < COUNT_OF(OWN); i++)
        ck_assert_msg(picking_suits(&picking, OWN[i]), "%s", OWN[i]);
    ck_assert_int_eq(weight_in(&picking, "tank"), 2 * weight_in(&picking, "heavy_prow"));
    ck_assert_msg(!picking_suits(&picking, "blood_money"), "a pack's campaign has no shops");
    picking_end(&picking);
}

TEST(a_pack_that_took_out_all_the_first_upgrades_is_offered_no_later_one_unasked) {
    enum { FIRST_UPGRADES = 34 };
    Picking shipped = picking_start(MODE_CAMPAIGN, NULL);
    Text sections = {0};
    text_add(&sections, "[upgrade tank]\nhull = +6\n[upgrade boomerang]\nstacks = 1\n");
    for (int kind = 1; kind < FIRST_UPGRADES; kind++)
        text_format(&sections, "[upgrade %s]\nstacks = 0\n", shipped.defs->upgrades[kind].name);
    Picking picking = in_pack(sections.data);
    ck_assert(picking_suits(&picking, "aftershock"));
    picking_end(&picking);

    text_format(&sections, "[upgrade %s]\nstacks = 0\n", shipped.defs->upgrades[0].name);
    picking = in_pack(sections.data);
    const Offer offer = run_offer(picking.run, 0);
    ck_assert_int_eq(offer.count, 2);
    ck_assert(offer_holds(&offer, picking_kind(&picking, "tank")));
    ck_assert(offer_holds(&offer, picking_kind(&picking, "boomerang")));
    picking_end(&picking);
    picking_end(&shipped);
    text_free(&sections);
}
