#include "offers.h"
#include "support/test.h"

// Whether an upgrade with these lines suits a ship that has one with the lines of `fitted`.
static bool suits(Mode mode, const char *lines, const char *fitted, const char *weapon, int stage) {
    Text sections = {0};
    text_format(&sections,
                "[weapon rail]\nammo = 5\n[weapon torch]\nburn = 2\n[weapon ball]\nbounces = 1\n"
                "[upgrade trial]\n%s\n[upgrade fitted]\nmagnet = +1\n%s\n",
                lines, fitted);
    Picking picking = picking_start(mode, sections.data);
    Loadout *loadout = &picking.run->state.loadouts[0];
    loadout_add(loadout, "fitted", 1);
    string_set(loadout->weapons[1].name, NAME_SIZE, weapon);
    picking.run->state.stage = stage;
    const bool does = picking_suits(&picking, "trial");
    picking_end(&picking);
    text_free(&sections);
    return does;
}

TEST(a_part_helps_only_a_ship_that_has_what_it_needs) {
    static const struct {
        const char *lines, *fitted, *weapon;
    } CASES[] = {
        {"ammo = +50%", "", "rail"},
        {"on swap: ring 4", "", "rail"},
        {"on bounce: ring 4", "", "ball"},
        {"on bounce: ring 4", "bounces = +1", ""},
        {"on slam: blast 50 if=burning", "", "torch"},
        {"on slam: blast 50 if=burning", "on dash: flames 2", ""},
        {"on slam: ignite 2 radius=50 if=burning", "shot_burn = +1", ""},
        {"on slam: blast 50 if=chilled", "on hit: chill 2", ""},
        {"scrap = +50%", "on scrap: fan 1", ""},
        {"on kill: drop scrap", "on scrap: fan 1", ""},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        ck_assert_msg(!suits(MODE_CAMPAIGN, CASES[i].lines, "", "", 1), "%s", CASES[i].lines);
        ck_assert_msg(suits(MODE_CAMPAIGN, CASES[i].lines, CASES[i].fitted, CASES[i].weapon, 1),
                      "%s", CASES[i].lines);
    }
    ck_assert(!suits(MODE_CAMPAIGN, "on slam: blast 50 if=chilled", "on catch: chill 2", "", 1));
    ck_assert(!suits(MODE_CAMPAIGN, "on rebound: ring 4", "", "", 1));
    ck_assert(!suits(MODE_CAMPAIGN, "tags = hook\nshove = +10%", "", "", 1));
}

TEST(scrap_prices_and_more_cards_are_offered_only_while_they_can_matter) {
    static const char *const GOODS[] = {"prices = -20%", "scrap = +50%", "cards = +1",
                                        "rerolls = +1"};
    for (int i = 0; i < COUNT_OF(GOODS); i++) {
        ck_assert_msg(suits(MODE_DESCENT, GOODS[i], "", "", 2), "%s", GOODS[i]);
        ck_assert_msg(!suits(MODE_DESCENT, GOODS[i], "", "", DESCENT_LENGTH - 1), "%s", GOODS[i]);
        ck_assert_int_eq(suits(MODE_CAMPAIGN, GOODS[i], "", "", 1), i >= 2);
        ck_assert(!suits(MODE_CAMPAIGN, GOODS[i], "", "", 2));
    }
}

TEST(a_drawback_is_no_use_and_must_not_cripple_the_ship) {
    static const struct {
        const char *lines, *fitted;
        bool offered;
    } CASES[] = {
        {"hull = -1\nspeed = +10%", "", true},
        {"hull = -1\nspeed = +10%", "speed = x9", false},
        {"hull = -1\nspeed = +10%", "hull = -4", false},
        {"speed = +10%", "hull = -9", true},
        {"hit_damage = +1\nspeed = +10%", "hull = -3", true},
        {"hit_damage = +1\nspeed = +10%", "hull = -4", false},
        {"hull = +1\nspeed = -20%", "", true},
        {"hull = +1\nspeed = -20%", "speed = -20%", false},
        {"hull = +1\nshove = x0.6", "", false},
        {"recoil = +300%", "", true},
        {"recoil = +300%\nammo = +10%", "", false},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        ck_assert_msg(suits(MODE_DESCENT, CASES[i].lines, CASES[i].fitted, "", 1) ==
                          CASES[i].offered,
                      "%s with %s", CASES[i].lines, CASES[i].fitted);
}

TEST(a_second_stack_must_add_something_and_a_combination_counts) {
    Picking picking =
        picking_start(MODE_CAMPAIGN,
                      "[upgrade same]\nstacks = 2\non slam: blast 50\n[upgrade grows]\nstacks = 2\n"
                      "on slam: blast 50+10\n[upgrade idle]\nammo = +10%\n"
                      "[combination pair]\nneeds = same, idle\nhull = +1\n");
    ck_assert(!picking_suits(&picking, "idle"));
    loadout_add(&picking.run->state.loadouts[0], "same", 1);
    loadout_add(&picking.run->state.loadouts[0], "grows", 1);
    ck_assert(!picking_suits(&picking, "same"));
    ck_assert(picking_suits(&picking, "grows") && picking_suits(&picking, "idle"));
    picking_end(&picking);
}

TEST(every_stack_of_every_shipped_upgrade_can_be_offered_to_some_ship) {
    Picking picking = picking_start(MODE_DESCENT, NULL);
    const Defs *defs = picking.defs;
    Loadout *loadout = &picking.run->state.loadouts[0];
    for (int kind = 0; kind < defs->upgrade_count; kind++) {
        const UpgradeDef *def = &defs->upgrades[kind];
        bool offered = def->stacks == 0;
        for (int ship = 0; ship < defs->ship_count && !offered; ship++) {
            *loadout = (Loadout){.weapons = {{"rail", 1}}};
            string_set(loadout->ship, NAME_SIZE, defs->ships[ship].name);
            loadout_add(loadout, def->name, def->stacks == MAX_STACKS ? 1 : def->stacks - 1);
            offered = offer_suits(picking.run, 0, kind);
        }
        ck_assert_msg(offered, "%s", def->name);
    }
    picking_end(&picking);
}
