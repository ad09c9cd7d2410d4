// `like`, and definitions that lie over others.
#include "content/sorts.h"
#include "support/shipped_defs.h"
#include "support/test.h"

static Diagnostics diagnostics;

static Defs *over(const Defs *base, const char *sections) {
    Config config;
    diagnostics_free(&diagnostics);
    ck_assert(config_parse(&config, "a.def", sections, strlen(sections), &diagnostics));
    Defs *defs = defs_extend(base, "a.def", config.sections.items + 1, config.sections.count - 1,
                             &diagnostics);
    config_free(&config);
    return defs;
}

static const EnemyDef *enemy(const Defs *defs, const char *name) {
    ck_assert_msg(defs, "%s", defs ? "" : diagnostics.list.items[0].message);
    return &defs->enemies[defs_find_enemy(defs, name)];
}

static const char *first_attack(const Defs *defs, const char *name, int phase) {
    return defs->attacks[enemy_def_phase(defs, enemy(defs, name), phase)->attacks[0]].name;
}

TEST(a_kind_takes_what_it_leaves_out_from_the_one_that_it_is_like) {
    Defs *shipped = shipped_defs_load();
    Defs *defs = over(
        shipped, "[enemy grub]\nlike = wasp\npart_middle = default\npart_left = weak circle 3\n"
                 "[enemy wasp]\nlike = shielder\nhp = 3\n");
    const EnemyDef *grub = enemy(defs, "grub");
    ck_assert(grub->hp == 3 && grub->mass == enemy(defs, "shielder")->mass);
    ck_assert(grub->part_count == 3 && grub->parts[1].role == PART_WEAK);
    ck_assert_str_eq(grub->look.names[2], "shielder");
    ck_assert_str_eq(first_attack(defs, "grub", 0), "shield_fan");
    defs_free(defs);
    defs_free(shipped);
}

TEST(a_later_layer_replaces_a_kind_in_its_place_and_reads_back_from_its_source) {
    Defs *shipped = shipped_defs_load();
    Defs *pack = over(shipped, "[enemy gunner]\nlike = gunner\nhp = 3\n[enemy chaser]\n");
    Defs *level = over(pack, "[enemy gunner]\nlike = gunner\nmass = 2\n");
    Defs *again = defs_parse("replay", level->source.data, level->source.length, &diagnostics);
    ck_assert_int_eq(defs_find_enemy(level, "gunner"), defs_find_enemy(shipped, "gunner"));
    ck_assert_int_eq(level->enemy_count, shipped->enemy_count);
    const EnemyDef *gunner = enemy(again, "gunner");
    ck_assert(gunner->hp == 3 && gunner->mass == 2 && gunner->score == 150);
    ck_assert(enemy(again, "chaser")->hp == 1 && enemy(shipped, "gunner")->hp == 9);
    Defs *const all[] = {shipped, pack, level, again};
    for (int i = 0; i < COUNT_OF(all); i++)
        defs_free(all[i]);
}

TEST(phases_are_inherited_by_like_and_dropped_with_the_kind_that_is_replaced) {
    Defs *shipped = shipped_defs_load();
    Defs *pack = over(
        shipped, "[enemy a]\nlike = foreman\n[phase a 4]\nattacks = snipe\n[enemy b]\nlike = a\n"
                 "[phase b 2]\nattacks = burst\n[enemy c]\nlike = a\nphases = 2\n");
    ck_assert_str_eq(first_attack(pack, "b", 1), "burst");
    ck_assert_str_eq(first_attack(pack, "b", 2), first_attack(shipped, "foreman", 2));
    ck_assert_str_eq(first_attack(pack, "b", 3), "snipe");
    ck_assert(enemy(pack, "c")->phase_count == 2 && enemy(pack, "foreman")->phase_count == 3);
    Defs *level = over(pack, "[enemy a]\n");
    ck_assert(enemy(level, "a")->phase_count == 1 && enemy(level, "b")->phase_count == 4);
    defs_free(level);
    defs_free(pack);
    defs_free(shipped);
}

TEST(a_phase_in_a_later_layer_changes_its_enemy_but_no_earlier_heir) {
    Defs *shipped = shipped_defs_load();
    Defs *pack = over(shipped, "[enemy wasp]\nlike = gunner\n");
    Defs *level = over(pack, "[phase gunner 2]\nattacks = snipe\n[enemy bee]\nlike = gunner\n");
    ck_assert_int_eq(enemy(level, "gunner")->phase_count, 2);
    ck_assert_int_eq(enemy(level, "bee")->phase_count, 2);
    ck_assert_int_eq(enemy(level, "wasp")->phase_count, 1);
    defs_free(level);
    defs_free(pack);
    defs_free(shipped);
}

TEST(faults_of_like_are_reported_once_at_their_place) {
    static const char *const CASES[][2] = {
        {"[enemy a]\nlike = guner\n", "did you mean gunner"},
        {"[enemy a]\nlike = a\n", "itself"},
        {"[enemy a]\nlike = b\n[enemy b]\nlike = a\n", "circle"},
        {"[enemy a]\nlike = crate\n", "unknown enemy"},
        {"[enemy a]\nhp = x\n[enemy b]\nlike = a\n[enemy c]\nlike = a\n", "hp"},
        {"[enemy a]\n[obstacle gunner]\n", "already an enemy"},
    };
    Defs *shipped = shipped_defs_load();
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        ck_assert_ptr_null(over(shipped, CASES[i][0]));
        ck_assert_int_eq(diagnostics.errors, 1);
        ck_assert_int_eq(diagnostics.list.items[0].line, 2);
        assert_contains(diagnostics.list.items[0].message, CASES[i][1]);
    }
    diagnostics_free(&diagnostics);
    defs_free(shipped);
}

TEST(the_shipped_definitions_have_no_key_without_effect) {
    diagnostics_free(&diagnostics);
    defs_free(defs_load("assets/defs", &diagnostics));
    ck_assert_msg(diagnostics.list.count == 0, "%s",
                  diagnostics.list.count ? diagnostics.list.items[0].message : "");
}
