// The program itself, run in a folder of its own that also holds the user's folder.
#include <unistd.h>
#include <utime.h>

#include "pack/opening.h"
#include "support/child.h"

#define RUN(expected, ...) run(expected, WORDS(child_game(), __VA_ARGS__))
#define WASP "format = 1\n[enemy wasp]\nlike = gunner\nhp = 3\n"
#define WASP_ROOM "[map]\n#########\n#P.....X#\n#########\n[objects]\nwasp x=5.5 y=1.5\n"

static TestPath here;
static Finished last;

static void run(int expected, const char *const *words) {
    last = child_run(words);
    ck_assert_msg(last.status == expected, "%s gave %d: %.900s", words[1], last.status,
                  last.messages);
}

static void put(const char *name, const char *text) {
    test_folder_write(&here, name, text);
}

static void enter_folder_with_yard(void) {
    here = test_folder_make();
    ck_assert(chdir(here.text) == 0);
    setenv("XDG_DATA_HOME", test_folder_path(&here, "home").text, true);
    put("yard/pack.def", MANIFEST "[campaign]\nlevels = a.lvl\n");
    put("yard/defs/wasp.def", WASP);
    put("yard/levels/a.lvl", WASP_ROOM);
}

TEST(a_new_pack_is_clean_is_won_and_overwrites_nothing) {
    enter_folder_with_yard();
    RUN(0, "new", "deep/drowned-yard");
    RUN(0, "pack", "deep/drowned-yard");
    ck_assert_str_eq(last.messages, "");
    assert_contains(last.output, "ok (Drowned Yard 0.1, 3 levels)");
    RUN(0, "bot", "drowned-yard.pushout");
    assert_contains(last.output, "campaign won");
    RUN(1, "new", "yard");
    assert_contains(last.messages, "exists already");
    ck_assert(!test_folder_has(&here, "yard/levels/first.lvl") && !test_folder_has(&here, "home"));
    test_folder_remove(&here);
}

TEST(a_level_that_the_manifest_awaits_can_be_made_by_converting) {
    enter_folder_with_yard();
    put("yard/defs/bare.def", "[enemy hornet]\nlike = wasp\n");
    put("yard/pack.def", MANIFEST "[campaign]\nlevels = a.lvl, b.tmx\n");
    RUN(1, "bot", "yard");
    RUN(0, "convert", "yard/levels/a.lvl", "yard/levels/b.tmx");
    assert_contains(last.messages, "warning: there is no level b.tmx");
    RUN(0, "check", "yard");
    put("yard/pack.def", "format = 2\ntitle = Yard\n");
    RUN(1, "bot", "yard/levels/a.lvl");
    test_folder_remove(&here);
}

TEST(the_example_does_not_stand_in_for_a_missing_pack_of_its_title) {
    enter_folder_with_yard();
    put("loose.lvl", "pack = The Drowned Yard\n" ROOM);
    RUN(1, "check", "loose.lvl");
    assert_contains(last.messages, "which is missing");
    test_folder_remove(&here);
}

TEST(packing_gives_the_same_bytes_whatever_lies_about_and_nothing_after_errors) {
    enter_folder_with_yard();
    RUN(0, "pack", "yard", "-o", "yard/one.pushout");
    put("yard/.DS_Store", "litter");
    put("yard/levels/a.lvl.bak", "litter");
    ck_assert(utime("yard/pack.def", &(struct utimbuf){0}) == 0 && chdir("yard") == 0);
    setenv("TZ", "JST-9", true);
    RUN(0, "pack", ".", "-o", "../two.zip");
    RUN(2, "pack", ".", "-o", "pack.def");
    put("yard/levels/a.lvl", "[map]\n#P?#\n");
    RUN(1, "pack", ".", "-o", "../two.zip");
    assert_contains(last.messages, "nothing was written");
    Text one = test_folder_read(&here, "yard/one.pushout"),
         two = test_folder_read(&here, "two.zip");
    ck_assert(text_equal(&one, &two));
    text_free(&one);
    text_free(&two);
    test_folder_remove(&here);
}

TEST(a_check_of_a_pack_goes_on_past_the_manifest_and_names_ignored_files) {
    enter_folder_with_yard();
    put("yard/levels/b.lvl", ROOM);
    put("yard/README.md", "");
    put("yard/wasp.def", WASP);
    put("yard/Sprites/wasp.svg", "");
    put("yard/defs/more.def.txt", "");
    RUN(0, "check", "yard");
    assert_contains(last.output, "yard: ok, 4 warnings");
    assert_contains(last.messages,
                    "yard/levels/b.lvl: warning: the campaign leaves this level out");
    assert_contains(last.messages, "belongs in a place such as defs/");
    assert_contains(last.messages, "rename Sprites/ to sprites/");
    assert_contains(last.messages, "only files that end in .def");
    put("yard/pack.def", MANIFEST "auther = Your name\n");
    put("yard/levels/b.lvl", ROOM "[objects]\nwaps x=2 y=1\n");
    RUN(1, "check", "yard", "--json");
    assert_contains(last.output, "{\"ok\":false,\"path\":\"yard\"");
    assert_contains(last.output, "\"path\":\"yard/pack.def\",\"line\":3,\"column\":1");
    assert_contains(last.output, "did you mean wasp?");
    ck_assert_ptr_eq(strchr(last.output, '\n'), strrchr(last.output, '\n'));
    test_folder_remove(&here);
}

TEST(a_definition_file_is_checked_with_what_the_game_reads_it_with) {
    char *shipped = file_real_path("assets/defs/bosses.def");
    enter_folder_with_yard();
    const char *hornet = "format = 1\n[enemy hornet]\nlike = wasp\n";
    put("yard/defs/hornet.def", hornet);
    put("hornet.def", hornet);
    put("moss.def", "[theme]\nlike = dock\n");
    RUN(0, "check", "yard/defs/hornet.def", "yard/pack.def", shipped, "moss.def");
    RUN(0, "check", "hornet.def", "--pack", "yard");
    RUN(1, "check", "hornet.def", "yard/defs/none.def");
    assert_contains(last.messages, "hornet.def:3:8: error");
    assert_contains(last.output, "yard/defs/none.def: failed");
    put("yard/defs/hornet.def", "format = 1\n[enemy hornet]\nlike = wasp\nsped = 3\n");
    RUN(1, "check", "yard/defs/hornet.def");
    assert_contains(last.messages, "did you mean speed?\n    sped = 3\n    ^\n");
    free(shipped);
    test_folder_remove(&here);
}

TEST(each_level_is_opened_with_its_own_pack_or_the_one_that_is_named) {
    enter_folder_with_yard();
    put("loose.lvl", WASP_ROOM);
    put("other/pack.def", "format = 1\ntitle = Other\n");
    put("other/levels/a.lvl", WASP_ROOM);
    RUN(1, "check", "yard/levels/a.lvl", "other/levels/a.lvl", "loose.lvl", "yard/levels/a.lvl");
    assert_contains(last.output, "other/levels/a.lvl: failed, 1 error\nloose.lvl: failed, 1 error\n"
                                 "yard/levels/a.lvl: ok");
    RUN(0, "bot", "loose.lvl", "--pack", "yard", "--trace", "--ticks", "1");
    assert_contains(last.output, "\"kind\":\"wasp\"");
    assert_contains(last.output, "}\n{\"result\":\"unfinished\"");
    RUN(0, "list", "--pack", "yard");
    assert_contains(last.output, "wasp");
    RUN(1, "shot", "yard", "-o", "a.png");
    assert_contains(last.messages, "this is a pack");
    test_folder_remove(&here);
}

TEST(a_loose_level_finds_its_installed_pack_or_says_which_it_needs) {
    enter_folder_with_yard();
    put("named.lvl", "pack = Yard\n" WASP_ROOM);
    put("loose.lvl", WASP_ROOM);
    RUN(1, "check", "named.lvl");
    assert_contains(last.messages, "named.lvl:1:8: error: this level needs the pack \"Yard\"");
    assert_contains(last.output, "failed, 1 error\n");
    put("home/pushout/packs/broken.pushout", "PK");
    RUN(0, "pack", "yard", "-o", "home/pushout/packs/any.pushout");
    RUN(0, "convert", "named.lvl", "named.tmx");
    RUN(0, "check", "named.lvl", "named.tmx");
    RUN(1, "bot", "loose.lvl");
    assert_contains(last.messages, "the installed pack \"Yard\" has it, so add \"pack = yard\"");
    RUN(0, "check", "--pack", "yard");
    test_folder_remove(&here);
}

TEST(editing_a_level_that_the_manifest_lists_already_starts_it) {
    enter_folder_with_yard();
    setenv("SDL_VIDEODRIVER", "none", true); // the editor then stops where it needs a window
    put("yard/pack.def", MANIFEST "[campaign]\nlevels = a.lvl, b.lvl\n");
    RUN(1, "edit", "yard/levels/c.lvl");
    assert_contains(last.messages, "there is no level b.lvl");
    RUN(1, "edit", "yard/levels/b.lvl");
    ck_assert_ptr_null(strstr(last.messages, "there is no level"));
    ck_assert(test_folder_has(&here, "yard/levels/b.lvl"));
    ck_assert(!test_folder_has(&here, "yard/levels/c.lvl"));
    test_folder_remove(&here);
}

static void put_map(const char *name, const char *tileset) {
    Text map = {0};
    text_format(&map,
                "<map width='3' height='1' tilewidth='32' tileheight='32'>"
                "<tileset firstgid='1' source='%s'/>"
                "<layer width='3' height='1'><data encoding='csv'>1,1,2</data></layer>"
                "<objectgroup><object type='start' x='16' y='16'/></objectgroup></map>",
                tileset);
    put(name, map.data);
    text_free(&map);
}

TEST(a_map_in_a_pack_reads_no_tileset_outside_it_but_may_name_the_games_own) {
    enter_folder_with_yard();
    const char *tileset =
        "<tileset><tile id='0' type='floor'/><tile id='1' type='wall'/></tileset>";
    put("own.tsx", tileset);
    put("yard/own.tsx", tileset);
    put("pushout.tsx", "<never-read/>");
    put_map("yard/levels/inside.tmx", "../own.tsx");
    put_map("yard/levels/stock.tmx", "../../pushout.tsx");
    put_map("yard/levels/up.tmx", "../../own.tsx");
    put_map("yard/levels/absolute.tmx", test_folder_path(&here, "own.tsx").text);
    put_map("yard/levels/case.tmx", "../Own.tsx");
    put("yard/.tiles/own.tsx", tileset);
    put_map("yard/levels/hidden.tmx", "../.tiles/own.tsx");
    ck_assert(chdir("yard/levels") == 0);
    RUN(0, "check", "inside.tmx", "stock.tmx");
    RUN(1, "check", "up.tmx", "absolute.tmx", "case.tmx", "hidden.tmx");
    ck_assert_ptr_null(strstr(last.output, ": ok"));
    assert_contains(last.messages, "../../own.tsx is outside the pack");
    assert_contains(last.messages, "only the letter case differs");
    assert_contains(last.messages, "own.tsx would be left out of the pack");
    test_folder_remove(&here);
}

TEST(converting_into_a_pack_uses_its_kinds_and_converting_out_of_it_warns) {
    enter_folder_with_yard();
    put("loose.lvl", WASP_ROOM);
    RUN(0, "convert", "loose.lvl", "yard/levels/b.tmx");
    ck_assert_ptr_null(strstr(last.messages, "outside the pack"));
    RUN(0, "convert", "yard/levels/a.lvl", "out.tmx");
    assert_contains(last.messages, "need --pack yard");
    test_folder_remove(&here);
}
