#include "content/defs.h"
#include "level/format/schema.h"
#include "support/folder.h"
#include "support/test.h"

#define HEAD "format = 1\n[weapon gun]\n"

static Defs *parse(const char *text, Text *first_error) {
    Diagnostics diagnostics = {0};
    Defs *defs = defs_parse("test.def", text, strlen(text), &diagnostics);
    if (diagnostics.list.count > 0)
        diagnostic_format(&diagnostics.list.items[0], first_error);
    diagnostics_free(&diagnostics);
    return defs;
}

static void assert_refused(const char *text, const char *place, const char *cause) {
    Text error = {0};
    ck_assert_ptr_null(parse(text, &error));
    assert_contains(text_string(&error), place);
    assert_contains(text_string(&error), cause);
    text_free(&error);
}

TEST(seconds_become_ticks_and_parts_keep_their_order) {
    Text error = {0};
    Defs *defs =
        parse(HEAD "[enemy wasp]\nspeed = 120\nmove = chase\nattacks = hatch\nreload = 0.5\n"
                   "spawns = grub\nbody = rect 20 10\n"
                   "part_tail = weak circle 4 at -12 0 enemies/tail\n[enemy grub]\n",
              &error);
    ck_assert_msg(defs != NULL, "%s", text_string(&error));
    const EnemyDef *wasp = &defs->enemies[defs_find_enemy(defs, "Wasp")];
    assert_near(wasp->speed, 2);
    ck_assert_int_eq(enemy_def_phase(defs, wasp, 0)->reload, 30);
    ck_assert_int_eq(wasp->spawns, 1);
    assert_vec2(wasp->parts[0].shape.half, 10, 5);
    ck_assert_int_eq(wasp->parts[1].role, PART_WEAK);
    assert_vec2(wasp->parts[1].shape.center, -12, 0);
    ck_assert_str_eq(wasp->parts[1].sprite, "enemies/tail");
    defs_free(defs);
}

TEST(faults_name_their_line_and_cause) {
    assert_refused(HEAD "damge = 2\n", "test.def:3:1", "damage");
    assert_refused(HEAD "reload = 0\n", "test.def:3:", "0.02");
    assert_refused(HEAD "[enemy a]\nbehaviour = chasr\n", "test.def:4:", "chaser");
    assert_refused(HEAD "[enemy a]\nbody = triangle 3\n", "test.def:4:", "circle 12");
    assert_refused(HEAD "[enemy a]\nbody = circle 9 at 1 1\n", "test.def:4:", "centre");
    assert_refused(HEAD "[obstacle a]\nshape = circle 9 9\n", "test.def:4:", "rect 28 28");
    assert_refused(HEAD "[enemy a]\n[obstacle a]\n", "test.def:4:", "twice");
    assert_refused(HEAD "[enemy]\n", "test.def:3:", "name");
    assert_refused(HEAD "[monster a]\n", "test.def:3:", "heading");
    assert_refused(HEAD "[obstacle a]\nrole = door\nmass = 1\n", "test.def:3:", "mass");
    assert_refused(HEAD "[upgrade magnit]\n", "test.def:3:", "magnet");
    assert_refused(HEAD "[upgrade magnet]\n[upgrade magnet]\n", "test.def:4:", "twice");
    assert_refused(HEAD "[enemy a]\nbody = circle 9 9\n", "test.def:4:", "circle 12");
    assert_refused(HEAD "[enemy a]\nbody = circle rect 9 9\n", "test.def:4:", "circle 12");
    assert_refused(HEAD "[enemy a]\nbody = circle 9,5\n", "test.def:4:", "comma");
    assert_refused(HEAD "damage = 2 ; two\n", "test.def:3:", "a space and //");
    assert_refused(HEAD "[enemy a]\ndeath_spawns = 2\n", "test.def:4:", "spawns =");
    assert_refused(
        HEAD "[enemy a]\nspawns = b\ndeath_spawns = 1\n[enemy b]\nspawns = a\ndeath_spawns = 1\n",
        "test.def:4:", "for ever");
    assert_refused(HEAD "[enemy a]\nlays = b\n[obstacle b]\n", "test.def:4:", "mass");
    assert_refused(HEAD "ammo = 5\n", "test.def", "fall back");
    assert_refused("[weapon gun]\n", "test.def:1:", "format = 1");
    assert_refused("format = 2\n[weapon gun]\n", "test.def:1:", "format");
}

// A Movement is returned by value, which under MinGW leaves part of an address in its padding.
static void clear_padding(Defs *defs) {
    const size_t used = offsetof(Movement, condition) + sizeof(Formula);
    for (int i = 0; i < defs->phase_count; i++)
        memset((char *)&defs->phases[i].stance.move + used, 0, sizeof(Movement) - used);
}

TEST(the_source_of_the_shipped_definitions_reads_back_the_same) {
    Diagnostics diagnostics = {0};
    Text error = {0};
    Defs *loaded = defs_load("assets/defs", &diagnostics);
    ck_assert_ptr_nonnull(loaded);
    Defs *parsed = parse(loaded->source.data, &error);
    ck_assert_ptr_nonnull(parsed);
    ck_assert_int_eq(loaded->weapon_count, 14);
    clear_padding(loaded);
    clear_padding(parsed);
    ck_assert_mem_eq(loaded, parsed, offsetof(Defs, source));
    defs_free(loaded);
    defs_free(parsed);
}

TEST(a_missing_folder_is_named) {
    Diagnostics diagnostics = {0};
    ck_assert_ptr_null(defs_load("no/such/defs", &diagnostics));
    ck_assert_str_eq(diagnostics.list.items[0].path, "no/such/defs");
    diagnostics_free(&diagnostics);
}

TEST(a_weapon_in_a_file_of_any_name_comes_after_the_games_own) {
    const TestPath folder = test_folder_make();
    test_folder_write(&folder, "weapons.def", HEAD);
    test_folder_write(&folder, "custom.def", "format = 1\n[weapon lance]\nammo = 40\n");
    test_folder_write(&folder, "more.def", "format = 1\n[weapon pike]\n");
    Diagnostics diagnostics = {0};
    Defs *defs = defs_load(folder.text, &diagnostics);
    ck_assert_ptr_nonnull(defs);
    ck_assert_int_eq(defs_find_weapon(defs, "lance"), 1);
    ck_assert_int_eq(defs_find_weapon(defs, "pike"), 2);
    defs_free(defs);
    test_folder_remove(&folder);
}

TEST(no_definition_takes_the_name_of_a_built_in_kind_of_the_first_release) {
    Text text = {0};
    Defs *defs = parse(HEAD, &text);
    Schema *schema = schema_create(defs);
    for (int i = 0; i < schema->kind_count; i++, text_clear(&text)) {
        text_format(&text, HEAD "[enemy %s]\n", schema->kind_names[i]);
        if (schema->kinds[i].class != OBJECT_PATH) {
            assert_refused(text.data, "test.def:3:", "another name");
            continue;
        }
        Defs *own = parse(text.data, &text);
        ck_assert_ptr_nonnull(own);
        defs_free(own);
    }
    text_free(&text);
    free(schema);
    defs_free(defs);
}
