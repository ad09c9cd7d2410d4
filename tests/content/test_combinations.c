// Combinations, rules and tags, and what the shipped upgrades add up to.
#include "content/changes.h"
#include "content/ship/build.h"
#include "content/ship/combination.h"
#include "support/shipped_defs.h"
#include "support/test.h"

static Defs *shipped_with(const char *sections) {
    Defs *shipped = shipped_defs_load();
    Diagnostics diagnostics = {0};
    Config config;
    config_parse(&config, "test.def", sections, strlen(sections), &diagnostics);
    Defs *defs = defs_extend(shipped, "test.def", config.sections.items + 1,
                             config.sections.count - 1, &diagnostics);
    diagnostics_print(&diagnostics, stderr);
    ck_assert(defs && diagnostics.list.count == 0);
    config_free(&config);
    defs_free(shipped);
    return defs;
}

static bool is_enabled(const Defs *defs, const char *name) {
    return defs->combinations[defs_find(defs, SORT_COMBINATION, name)].enabled;
}

static bool upgrade_has_drawback(const UpgradeDef *def) {
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        if (stat_change_is_drawback(stat, def->changes[stat]))
            return true;
    return false;
}

TEST(a_build_gains_a_combination_once_when_it_has_all_that_it_needs) {
    Defs *defs = shipped_with("[combination trio]\nneeds = magnet, piercing, dynamo\nhull = +3\n"
                              "on dash: guard\n[ship skiff]\nupgrades = dynamo\n");
    const int trio = defs_find(defs, SORT_COMBINATION, "trio");
    const int magnet = defs_find_upgrade(defs, "magnet"),
              piercing = defs_find_upgrade(defs, "piercing");
    Loadout loadout = {.ship = "skiff"};
    ck_assert(combination_missing(defs, &loadout, trio) == 2 &&
              !combination_completed_by(defs, &loadout, trio, magnet));
    loadout_add(&loadout, "piercing", 2);
    ck_assert(combination_completed_by(defs, &loadout, trio, magnet) &&
              !combination_completed_by(defs, &loadout, trio, piercing));
    for (int has = 0; has <= 1; has++) {
        ShipBuild *build = build_create(defs, &loadout, 1);
        ck_assert_int_eq(loadout_has_combination(defs, &loadout, trio), has);
        ck_assert(build_whole(build, STAT_HULL) == 6 + 3 * has && build->effects.count == has);
        build_free(build);
        loadout_add(&loadout, "magnet", 2);
    }
    ck_assert(defs_hash_changes(defs, &(KindRef){SORT_UPGRADE, magnet}, 1) != 0); // so no record
    defs_free(defs);
}

TEST(a_shipped_combination_can_be_switched_off_and_leaves_a_users_namesake_alone) {
    Defs *defs = shipped_with("[combination broadside]\nenabled = false\n"
                              "[upgrade boomerang]\nspeed = +10%\n"
                              "[upgrade tesla_prow]\nstacks = 2\n"
                              "[upgrade jackpot]\nlike = jackpot\nmagnet = +9\n"
                              "[combination mine]\nneeds = boomerang, magnet\nhull = +1\n");
    ck_assert(!is_enabled(defs, "broadside") && !is_enabled(defs, "multiball"));
    ck_assert(is_enabled(defs, "thunderstorm") && is_enabled(defs, "scrap_heap") &&
              is_enabled(defs, "mine"));
    defs_free(defs);
}

TEST(the_definitions_of_an_old_replay_gain_no_combination) {
    static const char OLD[] = "format = 1\n[weapon blaster]\n[upgrade afterburner]\nstacks = 2\n"
                              "[upgrade shock_slam]\nstacks = 3\n";
    Diagnostics diagnostics = {0};
    Defs *defs = defs_parse("replay", OLD, strlen(OLD), &diagnostics);
    ck_assert(defs && defs->combination_count == 0);
    defs_free(defs);
}

TEST(a_rule_acts_but_is_never_offered_or_shown) {
    Defs *defs = shipped_with("[upgrade storm]\nrule = true\nenemy_speed = +20%\n");
    ck_assert_int_eq(defs->upgrades[defs_find_upgrade(defs, "storm")].stacks, 0);
    Loadout loadout = {0};
    loadout_add(&loadout, "storm", 1);
    loadout_add(&loadout, "magnet", 1);
    ShipBuild *build = build_create(defs, &loadout, 1);
    assert_near(build->stats[STAT_ENEMY_SPEED], 1.2f);
    const Loadout shown = loadout_as_fitted(&loadout, defs);
    ck_assert(shown.upgrade_count == 1 && loadout_stacks(&shown, "magnet") == 1);
    build_free(build);
    defs_free(defs);
}

TEST(most_shipped_upgrades_change_a_rule_and_half_are_about_slams_walls_or_a_trick) {
    const unsigned collision = TAG_BIT(TAG_SLAM) | TAG_BIT(TAG_WALL) | TAG_BIT(TAG_HULK) |
                               TAG_BIT(TAG_HOOK) | TAG_BIT(TAG_MASON) | TAG_BIT(TAG_COMET);
    Defs *defs = shipped_defs_load();
    int offered = 0, with_effects = 0, of_collision = 0, with_drawbacks = 0;
    for (const UpgradeDef *def = defs->upgrades; def < defs->upgrades + defs->upgrade_count;
         def++) {
        if (def->stacks == 0)
            continue;
        ck_assert_msg(def->tags != 0, "%s has no tags", def->name);
        offered++;
        with_effects += def->effects.count > 0;
        of_collision += (def->tags & collision) != 0;
        with_drawbacks += upgrade_has_drawback(def);
    }
    ck_assert_int_ge(offered, 85);
    ck_assert_int_gt(2 * with_effects, offered);
    ck_assert_int_ge(2 * of_collision, offered);
    ck_assert(with_drawbacks >= 12 && defs->combination_count >= 12);
    for (int i = 0; i < defs->combination_count; i++)
        ck_assert(defs->combinations[i].enabled);
    defs_free(defs);
}
