// Reading [ship] and [upgrade] sections, and working them out into a build.
#include "content/ship/build.h"
#include "support/test.h"

#define HEAD "format = 1\n[weapon gun]\n[weapon saw]\nammo = 10\n" // the next line is the fifth

static Defs *parse(const char *text, Text *first) {
    Diagnostics diagnostics = {0};
    Defs *defs = defs_parse("test.def", text, strlen(text), &diagnostics);
    if (diagnostics.list.count > 0)
        diagnostic_format(&diagnostics.list.items[0], first);
    diagnostics_free(&diagnostics);
    return defs;
}

static Defs *parse_quietly(const char *text) {
    Text message = {0};
    Defs *defs = parse(text, &message);
    ck_assert_msg(defs && message.length == 0, "%s", text_string(&message));
    return defs;
}

static void assert_says(const char *text, const char *place, const char *cause) {
    Text whole = {0}, message = {0};
    text_format(&whole, HEAD "%s\n", text);
    Defs *defs = parse(whole.data, &message);
    assert_contains(text_string(&message), place);
    assert_contains(text_string(&message), cause);
    ck_assert((defs == NULL) == (strstr(place, "warning") == NULL));
    defs_free(defs);
    text_free(&whole);
    text_free(&message);
}

static float stat_of(const Defs *defs, const Loadout *loadout, int difficulty, Stat stat) {
    ShipBuild *build = build_create(defs, loadout, difficulty);
    const float value = build->stats[stat];
    build_free(build);
    return value;
}

TEST(steps_are_added_first_and_then_shares_and_factors_apply) {
    Defs *defs = parse_quietly(HEAD "[upgrade a]\nmagnet = +23\n[upgrade b]\nmagnet = +25%\n"
                                    "[upgrade c]\nmagnet = x2\n[upgrade d]\nmagnet = -100%\n");
    Loadout loadout = {0};
    loadout_add(&loadout, "c", 3);
    loadout_add(&loadout, "b", 2);
    loadout_add(&loadout, "a", 2);
    loadout_add(&loadout, "absent", 5);
    assert_near(stat_of(defs, &loadout, 1, STAT_MAGNET), (54 + 46) * 1.5f * 8);
    loadout_add(&loadout, "c", 99);
    assert_near(stat_of(defs, &loadout, 1, STAT_MAGNET), STAT_QUANTITIES[STAT_MAGNET].max);
    loadout_add(&loadout, "d", 2);
    assert_near(stat_of(defs, &loadout, 1, STAT_MAGNET), STAT_QUANTITIES[STAT_MAGNET].min);
    defs_free(defs);
}

TEST(a_ship_has_its_own_numbers_and_upgrades_and_can_be_the_default) {
    Defs *defs = parse_quietly(HEAD "[ship skiff]\ndefault = true\nhull = 4/3/2\nshove = 150%\n"
                                    "dash_distance = 512\nupgrades = hull_plating 2, twin_dash\n"
                                    "[ship heir]\nlike = skiff\nhull = 9\n");
    ck_assert_int_eq(defs->default_ship, defs_find_ship(defs, "skiff"));
    assert_near(stat_of(defs, &(Loadout){0}, 0, STAT_HULL), 6);
    assert_near(stat_of(defs, &(Loadout){.ship = "gone"}, 2, STAT_HULL), 4);
    assert_near(stat_of(defs, &(Loadout){.ship = "heir"}, 2, STAT_HULL), 11);
    assert_near(stat_of(defs, &(Loadout){.ship = "heir"}, 2, STAT_SHOVE), 1.5f);
    assert_near(stat_of(defs, &(Loadout){.ship = "tug"}, 2, STAT_HULL), 5);
    assert_near(stat_of(defs, &(Loadout){0}, 0, STAT_DASHES), 2);
    ck_assert_float_le(512 / stat_of(defs, &(Loadout){0}, 0, STAT_DASH_TIME), MAX_DASH_SPEED);
    defs_free(defs);
}

TEST(an_upgrade_of_release_1_keeps_its_meaning) {
    Defs *defs = parse_quietly(HEAD "[upgrade Twin_Dash]\nstacks = 3\n[upgrade magnet]\n"
                                    "[upgrade shock_slam]\nspeed = +1\n");
    const UpgradeDef *twin = &defs->upgrades[defs_find_upgrade(defs, "twin_dash")];
    ck_assert(twin == &defs->upgrades[3] && twin->stacks == 3 && twin->bot_worth == 8);
    ck_assert_int_eq(twin->changes[STAT_DASHES].type, CHANGE_ADD);
    ck_assert_int_eq(defs->upgrades[defs_find_upgrade(defs, "magnet")].stacks, 0);
    ck_assert_int_eq(defs->upgrades[defs_find_upgrade(defs, "salvage")].stacks, 0);
    ck_assert_int_eq(defs->upgrades[defs_find_upgrade(defs, "shock_slam")].effects.count, 0);
    defs_free(defs);
}

TEST(an_effects_numbers_grow_with_its_stacks_within_their_range) {
    Defs *defs = parse_quietly(HEAD "[upgrade a]\nstacks = 9\non slam_kill: blast 52+100 "
                                    "every=4-1 chance=25%+25%, ring 3 weapon=saw if=dashing\n");
    const ShipEffects *effects = &defs->upgrades[defs_find_upgrade(defs, "a")].effects;
    ck_assert(effects->count == 2 && effects->items[1].weapon == 1);
    ck_assert(effects->items[1].cue == CUE_SLAM_KILL && effects->items[1].condition == IF_DASHING);
    const float expected[][4] = {{1, 52, 4, 0.25f}, {3, 252, 2, 0.75f}, {9, 512, 1, 1}};
    for (int i = 0; i < COUNT_OF(expected); i++) {
        const ShipEffect effect = effect_in_ticks(&effects->items[0], (int)expected[i][0]);
        assert_near(effect.values[PARAMETER_RADIUS], expected[i][1]);
        assert_near(effect.values[PARAMETER_EVERY], expected[i][2]);
        assert_near(effect.values[PARAMETER_CHANCE], expected[i][3]);
    }
    defs_free(defs);
}

TEST(mistakes_in_ships_and_upgrades_name_their_place_and_cause) {
    static const char *const CASES[][3] = {
        {"[upgrade a]\nsped = +1", ":6:1:", "speed?"},
        {"[upgrade a]\nspeed = 300", ":6:9:", "+15%"},
        {"[upgrade a]\nspeed = xfast", ":6:9:", "plain number"},
        {"[upgrade a]\nhull = +0.5", ":6:8:", "whole"},
        {"[upgrade a]\nstacks = 2", ":5:1:", "does nothing"},
        {"[upgrade hp]\nhull = +1", ":5:1:", "saves"},
        {"[upgrade a]\non slam_kil: blast 52", ":6:4:", "slam_kill?"},
        {"[upgrade a]\non_slam = blast 52", ":6:1:", "\"on slam:\""},
        {"[upgrade a]\non slam: blst 52", ":6:10:", "blast?"},
        {"[upgrade a]\non slam: blast", ":6:10:", "radius"},
        {"[upgrade a]\non slam: blast 5200", ":6:16:", "512"},
        {"[upgrade a]\non slam: blast 52+x", ":6:18:", "plain number"},
        {"[upgrade a]\non slam: blast 52 damge=3", ":6:19:", "damage?"},
        {"[upgrade a]\non slam: blast 52 repair 1", ":6:19:", "comma"},
        {"[upgrade a]\non slam: blast 52,", ":6:19:", "missing"},
        {"[upgrade a]\non slam: blast 52 radius=9", ":6:19:", "twice"},
        {"[upgrade a]\non slam: repair 1 at=ship", ":6:19:", "repair option"},
        {"[upgrade a]\non slam: ring 4 weapon=sav", ":6:24:", "saw"},
        {"[upgrade a]\non slam: drop helth", ":6:15:", "health?"},
        {"[upgrade a]\non dash: stun 1", ":6:10:", "radius=96"},
        {"[upgrade a]\non dash: pulse,pulse,pulse,pulse,pulse,pulse,pulse,pulse,pulse",
         ":6:1:", "at most 8"},
        {"[upgrade a]\non slam: blast 52 links=3", ":6:19:", "blast option"},
        {"[upgrade a]\non dash: blast 52 if=burning", ":6:19:", "no enemy that could be burning"},
        {"[upgrade a]\non dash: mine", ":6:10:", "radius"},
        {"[upgrade a]\nhull = +1\ntags = slam, wal", ":7:14:", "wall?"},
        {"[upgrade a]\nhull = +1\nrule = true\nstacks = 1", ":8:1: warning", "never offered"},
        {"[combination a]\nhull = +1", ":5:1:", "needs 2 to 4"},
        {"[combination a]\nneeds = magnet\nhull = +1", ":6:9:", "needs 2 to 4"},
        {"[combination a]\nneeds = magnet, salvag\nhull = +1", ":6:17:", "salvage?"},
        {"[combination a]\nneeds = magnet, Magnet\nhull = +1", ":6:17:", "twice"},
        {"[combination a]\nneeds = magnet, salvage, dynamo, piercing, undertow",
         ":6:44:", "at most 4"},
        {"[combination a]\nneeds = magnet, salvage", ":5:1:", "does nothing"},
        {"[combination a]\nneed = magnet, salvage", ":6:1:", "needs?"},
        {"[ship a]\nspeed = +20", ":6:9:", "only an upgrade"},
        {"[ship a]\nspeed = 9000", ":6:9:", "480"},
        {"[ship a]\nhull = 3/2", ":6:8:", "easy/normal/hard"},
        {"[ship a]\ntrick = dsah", ":6:9:", "dash"},
        {"[ship a]\nweapons = gun, saw, gun", ":6:21:", "at most 2"},
        {"[ship a]\nupgrades = magnet, twin_dsh", ":6:20:", "twin_dash?"},
        {"[ship a]\nupgrades = magnet 100", ":6:19:", "1 to 99"},
        {"[upgrade a]\nspeed = x1", ":6:1: warning", "no effect"},
        {"[upgrade a]\nhoming = +50%", ":6:1: warning", "0 on every ship"},
        {"[upgrade a]\non dash: pulse\nstacks = 2", ":7:1: warning", "no number grows"},
        {"[upgrade a]\nhull = +1\nstacks = 0\nbot_worth = 2", ":8:1: warning", "never offered"},
        {"[upgrade a]\non dash: fan 1 spread=9", ":6:16: warning", "one shot"},
        {"[ship a]\non dash: repair 1+1", ":6:18: warning", "only an upgrade"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_says(CASES[i][0], CASES[i][1], CASES[i][2]);
}

TEST(upgrades_fill_their_list_and_then_are_refused) {
    Text text = {0}, message = {0};
    text_add(&text, HEAD);
    Defs *defs = parse_quietly(text.data);
    for (int i = defs->upgrade_count; i < MAX_UPGRADES; i++)
        text_format(&text, "[upgrade u%d]\nhull = +1\n", i);
    defs_free(defs);
    defs_free(parse_quietly(text.data));
    text_add(&text, "[upgrade last]\nhull = +1\n");
    ck_assert_ptr_null(parse(text.data, &message));
    assert_contains(message.data, "at most 400");
    text_free(&text);
    text_free(&message);
}
