// A user's kind may be older than the shipped one of its name, which other shipped kinds are made
// with.
#include "content/sorts.h"
#include "level/format/schema.h"
#include "level/level.h"
#include "profile/ship_text.h"
#include "support/folder.h"
#include "support/shipped_defs.h"
#include "support/test.h"

// `heading` is "" to put the text among the shipped files, and "[layer]\n" to put it in a pack.
static Defs *with_own(const Defs *shipped, const char *heading, const char *own) {
    Text text = {0};
    Diagnostics diagnostics = {0};
    text_format(&text, "%s%s%s", text_string(&shipped->source), heading, own);
    Defs *defs = defs_parse("own.def", text.data, text.length, &diagnostics);
    ck_assert_msg(diagnostics.list.count == 0, "%s", diagnostics.list.items[0].message);
    text_free(&text);
    return defs;
}

static const char *const HEADINGS[] = {"", "[layer]\n"};

static const EnemyDef *enemy_named(const Defs *defs, const char *name) {
    return &defs->enemies[defs_find_enemy(defs, name)];
}

TEST(a_users_attack_and_behaviour_stand_beside_the_shipped_ones_of_their_names) {
    static const char OWN[] = "[attack rivet]\nsteps = shot from=1\n"
                              "[behaviour shipwright]\nattacks = rivet\n"
                              "[enemy crane]\nbehaviour = shipwright\nboss = true\nphases = 2\n"
                              "part_arm = armour circle 8 at 14 0\n";
    Defs *shipped = shipped_defs_load();
    for (int i = 0; i < COUNT_OF(HEADINGS); i++) {
        Defs *defs = with_own(shipped, HEADINGS[i], OWN);
        const int own = defs_find(defs, SORT_ATTACK, "rivet");
        const EnemyDef *crane = enemy_named(defs, "crane"), *boss = enemy_named(defs, "shipwright");
        ck_assert(!defs->attacks[own].replaceable && crane->plating == 0);
        ck_assert_int_eq(enemy_def_phase(defs, crane, 1)->attacks[0], own);
        ck_assert_int_ne(enemy_def_phase(defs, enemy_named(defs, "riveter"), 0)->attacks[0], own);
        ck_assert(boss->pushout);
        ck_assert_float_eq(enemy_def_phase(defs, boss, 2)->below,
                           enemy_def_phase(shipped, enemy_named(shipped, "shipwright"), 2)->below);
        defs_free(defs);
    }
    defs_free(shipped);
}

TEST(a_users_obstacle_can_have_the_name_of_any_newer_enemy) {
    Defs *shipped = shipped_defs_load();
    Text own = {0};
    for (int i = 0; i < shipped->enemy_count; i++)
        if (shipped->enemies[i].replaceable)
            text_format(&own, "[obstacle %s]\n", shipped->enemies[i].name);
    for (int i = 0; i < COUNT_OF(HEADINGS); i++) {
        Defs *defs = with_own(shipped, HEADINGS[i], own.data);
        Schema *schema = schema_create(defs);
        ck_assert_int_eq(schema_find_kind(schema, "slag")->class, OBJECT_OBSTACLE);
        ck_assert_int_eq(schema_find_kind(schema, "weed")->class, OBJECT_OBSTACLE);
        free(schema);
        defs_free(defs);
    }
    text_free(&own);
    defs_free(shipped);
}

TEST(a_boss_keeps_its_helpers_when_a_user_has_enemies_of_their_names) {
    static const char OWN[] = "[enemy wasp]\nlike = slag\n[enemy slag]\nhp = 77\n"
                              "[enemy rivet]\nhp = 88\n";
    Defs *shipped = shipped_defs_load();
    for (int i = 0; i < COUNT_OF(HEADINGS); i++) {
        Defs *defs = with_own(shipped, HEADINGS[i], OWN);
        const EnemyDef *called = &defs->enemies[enemy_named(defs, "shipwright")->spawns];
        ck_assert(enemy_named(defs, "rivet")->hp == 88 && enemy_named(defs, "wasp")->hp == 77);
        ck_assert(called->hp == enemy_named(shipped, "rivet")->hp && called->speed > 0);
        // The order of a user's kinds is part of their levels' hashes.
        ck_assert_int_lt(defs_find_enemy(defs, "wasp"), defs_find_enemy(defs, "slag"));
        defs_free(defs);
    }
    defs_free(shipped);
}

TEST(a_part_can_have_the_name_of_a_newer_variable) {
    Defs *shipped = shipped_defs_load();
    Defs *defs = with_own(shipped, "[layer]\n",
                          "[enemy e]\npart_linked = circle 5 at 9 0\nattacks = a\n"
                          "[attack a]\nsteps = shot from=linked\n");
    const AttackDef *attack = &defs->attacks[defs_find(defs, SORT_ATTACK, "a")];
    const Formula from = defs->steps[attack->tracks[0]].parameters.of[PARAM_FROM];
    ck_assert_int_eq(defs->terms[from].type, TERM_PART);
    defs_free(defs);
    defs_free(shipped);
}

TEST(a_pack_changes_a_bosss_helper_by_deriving_it_from_itself) {
    Defs *shipped = shipped_defs_load();
    Defs *defs = with_own(shipped, "[layer]\n", "[enemy rivet]\nlike = rivet\nhp = 88\n");
    ck_assert_float_eq(defs->enemies[enemy_named(defs, "shipwright")->spawns].hp, 88);
    defs_free(defs);
    defs_free(shipped);
}

TEST(a_packs_upgrade_is_not_described_as_the_shipped_one_of_its_name) {
    Defs *shipped = shipped_defs_load();
    Defs *defs = with_own(shipped, "[layer]\n",
                          "[upgrade boomerang]\nspeed = +5%\n[upgrade anvil]\nhull = +1\n"
                          "[upgrade jackpot]\nstacks = 1\n");
    const TestPath pack = test_folder_make();
    test_folder_write(&pack, "lang/en/own.lang", "upgrade.anvil.about = Ours.\n");
    Diagnostics diagnostics = {0};
    Language *language = language_load(search_path("assets", pack.text), "en", &diagnostics);
    const UpgradeDef *upgrades = defs->upgrades;
    Text about = {0};
    ck_assert(!ship_text_upgrade_about(language, &upgrades[defs_find_upgrade(defs, "boomerang")],
                                       &about));
    ck_assert(
        ship_text_upgrade_about(language, &upgrades[defs_find_upgrade(defs, "anvil")], &about));
    ck_assert_str_eq(about.data, "Ours.");
    ck_assert(
        ship_text_upgrade_about(language, &upgrades[defs_find_upgrade(defs, "jackpot")], &about));
    text_free(&about);
    language_free(language);
    test_folder_remove(&pack);
    defs_free(defs);
    defs_free(shipped);
}

// The first of these upgrades has since been given that weapon, and the second a combination that
// has it.
TEST(a_level_that_lends_upgrades_keeps_its_hash_beside_a_changed_weapon) {
    static const char LEVEL[] = "format = 1\nupgrades = pulse_shot, bank_shot\n"
                                "[map]\n#####\n#...#\n#####\n[objects]\nstart x=1.5 y=1.5\n";
    Defs *shipped = shipped_defs_load();
    Defs *defs = with_own(shipped, "[layer]\n", "[weapon seeker]\nlike = seeker\ndamage = 3\n");
    Diagnostics diagnostics = {0};
    Level *plain = level_parse("a.lvl", LEVEL, strlen(LEVEL), shipped, &diagnostics);
    Level *beside = level_parse("a.lvl", LEVEL, strlen(LEVEL), defs, &diagnostics);
    ck_assert(plain && beside);
    ck_assert_uint_eq(beside->hash, plain->hash);
    level_free(plain);
    level_free(beside);
    diagnostics_free(&diagnostics);
    defs_free(defs);
    defs_free(shipped);
}
