#include "base/os/charset.h"
#include "base/os/file.h"
#include "editor/range/range_world.h"
#include "editor/range/save_plan.h"
#include "support/folder.h"
#include "support/test.h"
#include "support/test_size.h"

#define ROOM "title = Room\n[map]\n#####\n#P..#\n#####\n"
#define WASP                                                                                       \
    "// A wasp.\n[enemy wasp]\nlike = gunner\nhp = 30\nattacks = bloom, burst\n\n"                 \
    "[phase wasp 2]\nbelow = 50%\nattacks = sting\n"
#define ATTACKS                                                                                    \
    "[attack bloom]\nsteps = ring petal count=5/6/8\n\n[attack sting]\nsteps = shot\n\n"           \
    "[attack unused]\nsteps = shot\n\n[bullet petal]\nshape = needle\n"

typedef struct {
    TestPath folder, pack;
    Defs *defs;
    Editor *editor;
    Sheet *sheet;
    Text text;
    SavePlan plan;
    Diagnostics diagnostics;
} SheetTest;

static SheetTest *prepare(const char *level) {
    SheetTest *test = NEW(SheetTest);
    test->folder = test_folder_make();
    test->pack = test_folder_path(&test->folder, "defs");
    test_folder_write(&test->folder, "a.lvl", level);
    test_folder_write(&test->folder, "defs/enemies.def", "format = 1\n\n" WASP);
    test_folder_write(&test->folder, "defs/attacks.def", "format = 1\n\n" ATTACKS);
    return test;
}

static SheetTest *open_with(SheetTest *test, const char *enemy, const char *pack, bool sealed) {
    test->defs = defs_load_pack("assets/defs", pack, &test->diagnostics);
    test->editor = editor_create(test_folder_path(&test->folder, "a.lvl").text, test->defs,
                                 &test->diagnostics);
    test->sheet = sheet_open((DefFolders){"assets/defs", pack, sealed}, test->editor, enemy,
                             &test->text, &test->diagnostics);
    ck_assert_ptr_nonnull(test->sheet);
    return test;
}

static SheetTest *open_in_pack(const char *enemy) {
    SheetTest *test = prepare(ROOM);
    return open_with(test, enemy, test->pack.text, false);
}

static void close_sheet(SheetTest *test) {
    save_plan_free(&test->plan);
    sheet_free(test->sheet);
    editor_free(test->editor);
    defs_free(test->defs);
    text_free(&test->text);
    diagnostics_free(&test->diagnostics);
    test_folder_remove(&test->folder);
    free(test);
}

static void replace(Text *text, const char *old, const char *new) {
    const char *at = strstr(text->data, old);
    ck_assert_msg(at, "no \"%s\" in %.900s", old, text->data);
    Text changed = {0};
    text_format(&changed, "%.*s%s%s", (int)(at - text->data), text->data, new, at + strlen(old));
    text_free(text);
    *text = changed;
}

static void edit_outside(const SheetTest *test, const char *name, const char *old,
                         const char *new) {
    Text bytes = test_folder_read(&test->folder, name);
    replace(&bytes, old, new);
    test_folder_write(&test->folder, name, bytes.data);
    text_free(&bytes);
}

static const SavePlan *refresh(SheetTest *test, ConflictChoice choice) {
    save_plan_free(&test->plan);
    sheet_refresh(test->sheet, test->editor, &test->text, choice);
    test->plan = save_plan_create(test->sheet, &test->text);
    return &test->plan;
}

// Afterward the files must give what the range ran, and nothing may be left to save.
static void save(SheetTest *test) {
    ck_assert(refresh(test, KEEP_TYPED)->defs && test->plan.changes);
    ck_assert(save_plan_carry_out(&test->plan, test->sheet, test->editor, &test->diagnostics));
    Defs *tried = test->plan.defs;
    test->plan.defs = NULL;
    Defs *stored =
        defs_load_pack("assets/defs", test->sheet->sources.folders.pack, &test->diagnostics);
    ck_assert_ptr_nonnull(stored);
    Level *level = level_parse("a.lvl", test->editor->bytes.data, test->editor->bytes.length,
                               stored, &test->diagnostics);
    ck_assert_ptr_nonnull(level);
    const EnemyDef *a = &tried->enemies[defs_find_enemy(tried, test->plan.enemy)],
                   *b = &level->defs->enemies[defs_find_enemy(level->defs, test->plan.enemy)];
    ck_assert(a->hp == b->hp && a->phase_count == b->phase_count &&
              a->output.bullets == b->output.bullets);
    level_free(level);
    defs_free(stored);
    defs_free(tried);
    sheet_note_saved(test->sheet, &test->text);
    ck_assert(!refresh(test, KEEP_TYPED)->changes);
}

static void assert_file(const SheetTest *test, const char *name, const char *expected, bool whole) {
    Text bytes = test_folder_read(&test->folder, name);
    if (whole)
        ck_assert_str_eq(bytes.data, expected);
    assert_contains(bytes.data, expected);
    text_free(&bytes);
}

TEST(a_sheet_holds_the_enemy_and_all_that_it_uses) {
    SheetTest *test = open_in_pack("wasp");
    const SavePlan *plan = refresh(test, KEEP_TYPED);
    Text headings = {0};
    for (int i = 0; i < plan->sections.count; i++)
        text_format(&headings, "%s,", plan->sections.items[i].typed->section->name);
    ck_assert_str_eq(headings.data, "wasp,bloom,petal,burst,wasp 2,sting,gunner,gunner,");
    ck_assert(strncmp(test->text.data, "// A wasp.\n", 11) == 0 && !plan->changes && plan->defs);
    replace(&test->text, "attacks = sting", "attacks = unused");
    refresh(test, KEEP_TYPED);
    assert_contains(test->text.data, "[attack unused]");
    text_free(&headings);
    close_sheet(test);
}

TEST(the_range_knows_the_themes_of_the_pack) {
    SheetTest *test = open_in_pack("wasp");
    test_folder_write(&test->folder, "themes/swamp.def", "[theme]\nlike = dock\n");
    const SavePlan *plan = refresh(test, KEEP_TYPED);
    ck_assert_int_ne(defs_find(plan->defs, SORT_THEME, "swamp"), NO_KIND);
    close_sheet(test);
}

TEST(an_error_points_into_the_text) {
    SheetTest *test = open_in_pack("wasp");
    replace(&test->text, "ring petal", "ring petl");
    const SavePlan *plan = refresh(test, KEEP_TYPED);
    const Diagnostic *error = &plan->problems.list.items[0];
    ck_assert(!plan->defs && strcmp(error->path, SHEET_PATH) == 0);
    ck_assert(error->line == 8 && error->column == 14);
    assert_contains(error->message, "did you mean petal?");
    close_sheet(test);
}

TEST(a_save_changes_only_the_edited_lines_in_the_files_own_encoding) {
    static const char BEFORE[] = "\xef\xbb\xbf"
                                 "format = 1\r\n// 蜂\r\n\r\n[enemy wasp]\r\nlike = gunner\n"
                                 "hp = 3  // 弱い\r\n\r\n\r\n[enemy other]\r\nlike = chaser";
    SheetTest *test = prepare(ROOM);
    const TestPath path = test_folder_path(&test->folder, "defs/enemies.def");
    Text plain = {0}, wide = {0};
    text_add(&plain, BEFORE);
    ck_assert(charset_convert("UTF-8", "UTF-16LE", plain.data, plain.length, &wide));
    ck_assert(file_write(path.text, wide.data, wide.length, &test->diagnostics));
    open_with(test, "wasp", test->pack.text, false);
    replace(&test->text, "hp = 3  // 弱い\n",
            "hp = 4  // 弱い\nattacks = fresh\n\n[attack fresh]\nsteps = shot\n");
    save(test);
    replace(&plain, "hp = 3  // 弱い\r\n",
            "hp = 4  // 弱い\r\nattacks = fresh\r\n\r\n[attack fresh]\r\nsteps = shot\r\n");
    text_clear(&wide);
    ck_assert(charset_convert("UTF-8", "UTF-16LE", plain.data, plain.length, &wide));
    Text saved = test_folder_read(&test->folder, "defs/enemies.def");
    ck_assert(text_equal(&saved, &wide));
    assert_file(test, "defs/attacks.def", "format = 1\n\n" ATTACKS, true);
    text_free(&saved);
    text_free(&plain);
    text_free(&wide);
    close_sheet(test);
}

TEST(each_section_goes_back_to_its_file_and_a_deleted_one_goes) {
    SheetTest *test = open_in_pack("wasp");
    replace(&test->text, "count=5/6/8", "count=9");
    replace(&test->text, "[phase wasp 2]\nbelow = 50%\nattacks = sting\n", "");
    save(test);
    assert_file(test, "defs/attacks.def", "count=9\n\n[attack sting]", false);
    assert_file(
        test, "defs/enemies.def",
        "format = 1\n\n// A wasp.\n[enemy wasp]\nlike = gunner\nhp = 30\nattacks = bloom, burst\n",
        true);
    close_sheet(test);
}

TEST(a_shipped_section_is_copied_into_the_pack_with_its_phases) {
    SheetTest *test = open_in_pack("foreman");
    replace(&test->text, "strafe=0.4", "strafe=0.1");
    save(test);
    assert_file(test, "defs/foreman.def", "strafe=0.1", false);
    assert_file(test, "defs/foreman.def", "[behaviour foreman 3]", false);
    Text copy = test_folder_read(&test->folder, "defs/foreman.def");
    ck_assert(!strstr(copy.data, "[enemy") && !strstr(copy.data, "[attack"));
    ck_assert_str_eq(test->editor->bytes.data, ROOM);
    text_free(&copy);
    close_sheet(test);
}

TEST(without_a_pack_that_can_be_written_copies_go_into_the_level_as_one_undo_step) {
    for (int sealed = 0; sealed < 2; sealed++) {
        SheetTest *test = prepare(ROOM);
        open_with(test, sealed ? "wasp" : "gunner", sealed ? test->pack.text : NULL, sealed);
        replace(&test->text, "\nhp = ", "\nhp = 7");
        replace(&test->text, "on_end = reverse\n", "");
        save(test);
        assert_contains(test->editor->bytes.data, ROOM "\n");
        assert_contains(test->editor->bytes.data, "\nhp = 7");
        assert_contains(test->editor->bytes.data, "[attack burst]");
        assert_file(test, "defs/enemies.def", "format = 1\n\n" WASP, true);
        ck_assert(editor_undo(test->editor));
        ck_assert_str_eq(test->editor->bytes.data, ROOM);
        ck_assert(!refresh(test, KEEP_TYPED)->changes && !strstr(test->text.data, "\nhp = 7"));
        close_sheet(test);
    }
}

TEST(a_levels_own_enemy_is_edited_between_its_other_sections) {
    SheetTest *test = prepare(ROOM "[enemy bee]\nlike = wasp\n[objects]\nbee x=2.5 y=1.5\n");
    open_with(test, "bee", test->pack.text, false);
    replace(&test->text, "like = wasp\n", "like = wasp\nhp = 2\n");
    save(test);
    ck_assert_str_eq(test->editor->bytes.data,
                     ROOM "[enemy bee]\nlike = wasp\nhp = 2\n[objects]\nbee x=2.5 y=1.5\n");
    close_sheet(test);
}

TEST(an_outside_edit_is_merged_and_one_to_an_edited_section_is_a_conflict) {
    SheetTest *test = open_in_pack("wasp");
    replace(&test->text, "hp = 30", "hp = 31");
    edit_outside(test, "defs/attacks.def", "count=5/6/8", "count=20");
    edit_outside(test, "defs/enemies.def", "below = 50%", "below = 40%");
    ck_assert(!refresh(test, KEEP_TYPED)->conflicts);
    ck_assert(strstr(test->text.data, "count=20") && strstr(test->text.data, "below = 40%"));
    edit_outside(test, "defs/enemies.def", "hp = 30", "hp = 99");
    ck_assert(refresh(test, KEEP_TYPED)->conflicts && refresh(test, KEEP_TYPED)->conflicts);
    assert_contains(test->text.data, "hp = 31");
    ck_assert(!refresh(test, KEEP_FILES)->changes);
    assert_contains(test->text.data, "hp = 99");

    replace(&test->text, "[attack sting]\nsteps = shot\n", "");
    edit_outside(test, "defs/attacks.def", "sting]\nsteps = shot", "sting]\nsteps = fan");
    ck_assert(refresh(test, KEEP_TYPED)->conflicts && !refresh(test, KEEP_FILES)->changes);
    assert_contains(test->text.data, "steps = fan");

    text_add(&test->text, "\n[attack unused]\nsteps = ring\n"); // it exists, but was not shown
    ck_assert(refresh(test, KEEP_TYPED)->conflicts);
    close_sheet(test);
}

TEST(a_new_enemy_starts_like_another_and_gets_a_file_of_its_name) {
    SheetTest *test = open_in_pack("wasp");
    sheet_start_enemy(test->sheet, test->editor, "wasp", &test->text);
    replace(&test->text, "wasp_2", "hornet");
    save(test);
    assert_file(test, "defs/hornet.def", "format = 1\n\n[enemy hornet]\nlike = wasp\n", true);
    assert_file(test, "defs/enemies.def", "format = 1\n\n" WASP, true);
    close_sheet(test);
}

static RangeWorld *start_room(const Defs *defs, RangeSetup *setup) {
    Diagnostics diagnostics = {0};
    string_set(setup->theme, sizeof setup->theme, "dock");
    RangeWorld *room = range_world_create(defs, setup, &diagnostics);
    ck_assert_msg(room && diagnostics.errors == 0, "%s", diagnostics.list.items[0].message);
    diagnostics_free(&diagnostics);
    range_world_skip_wait(room, TARGET_STANDS);
    return room;
}

static void run_room(RangeWorld *room, TargetMode target, int ticks, Text *attacks) {
    for (int i = 0; i < ticks; i++) {
        range_world_step(room, range_world_target_command(room, target));
        if (room->attacking && !strstr(text_string(attacks), room->attack))
            text_format(attacks, "%s ", room->attack);
    }
}

TEST(the_room_shows_one_phase_or_one_attack_and_the_ship_lives) {
    SheetTest *test = open_in_pack("wasp");
    const struct {
        RangeSetup setup;
        const char *seen;
    } cases[] = {{{"wasp", .phase = 0}, "bloom burst "},
                 {{"wasp", .attack = "burst"}, "burst "},
                 {{"wasp", .phase = 7, .attack = "bloom"}, "sting "},
                 {{"foreman", .phase = 1, .attack = "foreman_rings"}, "foreman_rings "}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        RangeSetup setup = cases[i].setup;
        RangeWorld *room = start_room(test->defs, &setup);
        Text attacks = {0};
        run_room(room, TARGET_STANDS, 20, &attacks);
        ck_assert_int_gt(attacks.length, 0);
        run_room(room, TARGET_STANDS, 900, &attacks);
        ck_assert_str_eq(attacks.data, cases[i].seen);
        ck_assert(!range_world_is_over(room));
        ck_assert(room->hits > 3 || strcmp(setup.attack, "burst") != 0);
        text_free(&attacks);
        range_world_free(room);
    }
    close_sheet(test);
}

TEST(every_shipped_enemy_opens_unchanged_and_runs) {
    SheetTest *test = prepare(ROOM);
    open_with(test, "gunner", NULL, false);
    for (int kind = 0; kind < test->defs->enemy_count; kind += test_size(4, 1)) {
        RangeSetup setup = {.difficulty = DIFFICULTY_HARD, .phase = 2};
        string_set(setup.enemy, sizeof setup.enemy, test->defs->enemies[kind].name);
        Sheet *sheet = sheet_open(test->sheet->sources.folders, test->editor, setup.enemy,
                                  &test->text, &test->diagnostics);
        SavePlan plan = save_plan_create(sheet, &test->text);
        ck_assert_msg(plan.defs && !plan.changes, "%s", setup.enemy);
        RangeWorld *room = start_room(plan.defs, &setup);
        Text attacks = {0};
        run_room(room, TARGET_CIRCLES, 120, &attacks);
        ck_assert_msg(test->defs->enemies[kind].output.dies ||
                          (range_world_enemy(room) && !range_world_is_over(room)),
                      "%s", setup.enemy);
        text_free(&attacks);
        range_world_free(room);
        save_plan_free(&plan);
        sheet_free(sheet);
    }
    close_sheet(test);
}
