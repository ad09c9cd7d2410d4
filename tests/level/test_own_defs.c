// Definition sections inside a level.
#include "checked.h"
#include "level/format/def_lines.h"

#define ROOM "[map]\n#######\n#P..w.#\n#######\n"
#define LEGEND "[legend]\nw = wasp\n"
#define WASP "[enemy wasp]\nlike = gunner\nhp = 3\n"

TEST(a_section_may_stand_anywhere_below_the_header) {
    static const char *const TEXTS[] = {
        WASP ROOM LEGEND,
        ROOM WASP LEGEND,
        ROOM LEGEND WASP,
        ROOM "\n// A wasp\n  [ Enemy wasp ] // it stings\n# not a row\nHP: 3\nlike=gunner\n" LEGEND,
    };
    const Hash hash = clean_hash(TEXTS[0]);
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        ck_assert_uint_eq(clean_hash(TEXTS[i]), hash);
        const Level *level = checked(TEXTS[i]).level;
        const EnemyDef *wasp = &level->defs->enemies[level->objects.items[1].kind];
        ck_assert_str_eq(wasp->name, "wasp");
        ck_assert(wasp->hp == 3 && level->height == 3);
    }
}

TEST(a_levels_kinds_hold_only_in_that_level) {
    const Defs *shipped = test_schema()->defs;
    const int gunner = defs_find_enemy(shipped, "gunner");
    const Level *level = checked("[enemy gunner]\nlike = gunner\nhp = 777\n[map]\nP..g\n").level;
    ck_assert(level->defs->enemies[gunner].hp == 777 && shipped->enemies[gunner].hp != 777);
    ck_assert_ptr_eq(level->base_defs, shipped);
    assert_passes(WASP ROOM LEGEND);
    assert_reports(ROOM LEGEND, "unknown kind \"wasp\"");
    ck_assert_ptr_eq(checked("[map]\nP\n").level->defs, shipped);
}

TEST(the_header_and_the_objects_can_name_what_is_defined_below_them) {
    const Checked result =
        checked("weapons = lance\n[map]\nP....\n[objects]\n"
                "weapon x=2.5 y=0.5 type=lance\nrock x=4.5 y=0.5\n"
                "[weapon lance]\ntype = ray\n[obstacle rock]\nshape = circle 8\n");
    ck_assert_str_eq(result.report, "");
    ck_assert_int_eq(result.level->weapons[0], defs_find_weapon(result.level->defs, "lance"));
    ck_assert(result.level->objects.items[1].shape.half.x == 8);
}

TEST(a_fault_in_a_section_is_reported_once_at_the_levels_own_line) {
    static const char *const CASES[][2] = {
        {"[enemy wasp]\nlike = guner\n",
         "a:8:8: error: unknown enemy guner: did you mean gunner?\n"},
        {"[enemy wasp]\nsped = 3\n", "a:8:1: error: unknown key sped: did you mean speed?\n"},
        {"[enemy wasp]\nhp 3\n", "a:8:1: error: expected key = value"},
        {"[enemy wasp]\n[enemy wasp]\n", "a:8:1: error: wasp is defined twice"},
        {"[enemy wasp]\n[enemey bee]\n",
         "a:8:1: error: unknown heading enemey: did you mean enemy?"},
        {"[enemy wasp]\n[obstacle mine]\n", "a:8:1: error: this does not fit \"lays = mine\""},
        {"[enemy wasp]\n[weapon blaster]\nammo = 5\n", "a:8:1: error: "},
    };
    Text text = {0};
    for (int i = 0; i < COUNT_OF(CASES); i++, text_clear(&text)) {
        text_format(&text, ROOM LEGEND "%s", CASES[i][0]);
        const Checked result = checked(text.data);
        assert_contains(result.report, CASES[i][1]);
        ck_assert_msg(result.errors == 1 && !result.level, "%s", result.report);
    }
    text_free(&text);
}

TEST(a_wall_says_which_replaced_definition_it_lacks) {
#define SLIDER                                                                                     \
    "[map]\nP...X\n[objects]\nwall x=2 y=0.5 path=p\npath name=p points=\"2,0.5 3,0.5\"\n"
    assert_reports(SLIDER "[enemy moving_wall]\n", "a definition has replaced moving_wall");
    ck_assert(
        checked(SLIDER "[enemy moving_wall]\n[obstacle a]\nrole = moving_wall\nspeed = 9\n").level);
    assert_reports("[map]\nP...X\n[objects]\nwall x=2 y=0.5 hp=3\n[enemy breakable_wall]\n",
                   "a definition has replaced breakable_wall");
}

TEST(the_check_uses_the_levels_definitions) {
#define BEHIND_GLASS                                                                               \
    "[map]\n#########\n#P.%....#\n#########\n[legend]\n% = pit\n[objects]\nturret x=7.5 y=1.5\n"
    assert_passes(BEHIND_GLASS);
    assert_reports(BEHIND_GLASS "[weapon blaster]\nlike = blaster\nrange = 40\n", "even of a shot");
#define BLOCKED "[map]\n#####\n#PoX#\n#####\n"
    ck_assert_int_eq(checked(BLOCKED).errors, 1);
    assert_passes(BLOCKED "[obstacle pillar]\nlike = pillar\nhp = 5\n");
    assert_reports(ROOM LEGEND "[enemy wasp]\nlike = hive\nspawns = wasp\n",
                   "the level can reach the limit of 32768 enemies at once, and this wasp");
}

#define SCATTERED(first, second) "title = A\n\n" first "\n// The room\n" ROOM "\n" second LEGEND

TEST(the_sections_read_as_one_text_with_their_comments) {
    static const char LEVEL[] = SCATTERED("// One\n[enemy a]\n\n# why\nhp=1\n", "[enemy b]\n");
    Diagnostics diagnostics = {0};
    Document document;
    Text text = {0};
    document_parse(&document, "a", LEVEL, strlen(LEVEL), &diagnostics);
    def_lines_text(&document, &text);
    ck_assert_str_eq(text.data, "// One\n[enemy a]\n\n# why\nhp=1\n\n[enemy b]\n");
    text_free(&text);
    document_free(&document);
}
