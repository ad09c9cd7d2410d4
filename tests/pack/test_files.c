// The files of an open pack, through the ordinary file functions.
#include <unistd.h>

#include "base/math/scalar.h"
#include "pack/opening.h"
#include "pack/raw_zip.h"

// The second level's name is written as macOS stores it: its last letter has the voicing mark
// apart.
static const char *const FILES[][2] = {{"pack.def", MANIFEST},
                                       {"levels/First.lvl", ROOM},
                                       {"levels/\u304b\u304d\u3099.lvl", "// key\n" ROOM},
                                       {"levels-old.txt", ""},
                                       {"sprites/enemies/wasp.svg", "<svg/>"}};

static const char *const LITTER[] = {".DS_Store",   "levels/._First.lvl", "sprites/Thumbs.db",
                                     "Desktop.ini", "levels/First.lvl~",  ".git/HEAD"};

static void assert_lists(const Pack *pack, const char *folder, const char *suffix,
                         const char *expected) {
    char *path = path_join(pack->root, folder);
    PathList paths = folder_list(path, suffix);
    Text names = {0};
    for (int i = 0; i < paths.count; i++) {
        ck_assert(file_exists(paths.items[i]));
        text_format(&names, "%s ", path_name(paths.items[i]));
    }
    ck_assert_str_eq(text_string(&names), expected);
    text_free(&names);
    path_list_free(&paths);
    free(path);
}

static void assert_is_the_yard(const char *path) {
    Pack *pack = open_cleanly(path);
    ck_assert_str_eq(pack->id, "yard");
    ck_assert_int_eq(storage_files(pack->storage)->count, COUNT_OF(FILES));
    ck_assert_int_eq(pack->campaign.levels.count, 2);
    ck_assert_str_eq(read_in(pack, "levels/First.lvl"), ROOM);
    ck_assert_str_eq(read_in(pack, "levels/../sprites/./enemies//wasp.svg"), "<svg/>");
    ck_assert_str_eq(read_in(pack, "levels/\u304b\u304e.lvl"), "// key\n" ROOM);
    ck_assert_str_eq(read_in(pack, "levels-old.txt"), "");
    assert_contains(read_in(pack, "Levels/first.lvl"), "levels/First.lvl: only the letter case");
    assert_contains(read_in(pack, "levels/none.lvl"), "no such file");
    assert_contains(read_in(pack, "sprites"), "a folder, not a file");
    assert_contains(read_in(pack, "../secret.txt"), "leads out of the pack");
    assert_contains(read_in(pack, "levels/../../secret.txt"), "leads out of the pack");
    assert_lists(pack, "levels", ".lvl", "First.lvl \u304b\u304e.lvl ");
    assert_lists(pack, "sprites", "mies", "enemies ");
    assert_lists(pack, "", "s", "levels sprites ");
    assert_lists(pack, "..", "", "");
    ck_assert(folder_exists(pack->levels));
    pack_close(pack);
}

TEST(a_folder_and_every_kind_of_zip_of_it_read_alike) {
    const TestPath folder = test_folder_make(), root = test_folder_path(&folder, "yard");
    test_folder_write(&folder, "secret.txt", "secret");
    for (int i = 0; i < COUNT_OF(FILES); i++)
        test_folder_write(&root, FILES[i][0], FILES[i][1]);
    for (int i = 0; i < COUNT_OF(LITTER); i++)
        test_folder_write(&root, LITTER[i], "litter");
    assert_is_the_yard(root.text);

    static const char *const TOPS[] = {"", "./", "yard/", "two/deep/", "yard.pushout/", "yard\\"};
    for (int top = 0; top < COUNT_OF(TOPS); top++) {
        RawZip zip = {0};
        raw_zip_add(&zip, (RawEntry){.name = "__MACOSX/._pack.def", "litter"});
        raw_zip_add(&zip, (RawEntry){.name = top > 0 ? TOPS[top] : "levels/"});
        for (int i = 0; i < COUNT_OF(FILES) + COUNT_OF(LITTER); i++) {
            const bool is_litter = i >= COUNT_OF(FILES);
            char name[100];
            snprintf(name, sizeof name, "%s%s", TOPS[top],
                     is_litter ? LITTER[i - COUNT_OF(FILES)] : FILES[i][0]);
            for (char *at = name; strchr(TOPS[top], '\\') && (at = strchr(at, '/'));)
                *at = '\\';
            raw_zip_add(&zip, (RawEntry){.name = name,
                                         is_litter ? "litter" : FILES[i][1],
                                         .deflated = (i + top) % 2});
        }
        assert_is_the_yard(raw_zip_write(&zip, &folder, "yard.zip", 0).text);
    }
    test_folder_remove(&folder);
}

TEST(names_in_the_code_pages_of_windows_are_read) {
    const TestPath folder = test_folder_make();
    RawZip zip = raw_zip_with_manifest();
    raw_zip_add(
        &zip, (RawEntry){.name = "\x83\x5c\x83\x89.txt", "sky"}); // its second byte is a backslash
    raw_zip_add(&zip, (RawEntry){.name = "caf\x82.txt", "coffee"});
    Pack *pack = open_cleanly(raw_zip_write(&zip, &folder, "yard.zip", 0).text);
    ck_assert_str_eq(read_in(pack, "ソラ.txt"), "sky");
    ck_assert_str_eq(read_in(pack, "café.txt"), "coffee");
    pack_close(pack);
    test_folder_remove(&folder);
}

static bool writes(const Pack *pack, const char *name) {
    Diagnostics diagnostics = {0};
    char *path = path_join(pack->root, name);
    const bool written = file_write(path, "new", 3, &diagnostics);
    free(path);
    diagnostics_free(&diagnostics);
    return written;
}

TEST(a_link_that_appears_in_an_open_folder_is_neither_read_nor_written_through) {
    const TestPath folder = test_folder_make(), root = test_folder_path(&folder, "yard");
    test_folder_write(&folder, "outside/secret.txt", "secret");
    test_folder_write(&root, "pack.def", MANIFEST);
    Pack *pack = open_cleanly(root.text);
    ck_assert(symlink("../outside", test_folder_path(&root, "defs").text) == 0);
    ck_assert(symlink("../outside/secret.txt", test_folder_path(&root, "a.txt").text) == 0);
    assert_contains(read_in(pack, "defs/secret.txt"), "symbolic link");
    assert_contains(read_in(pack, "a.txt"), "symbolic link");
    assert_lists(pack, "", "", "pack.def ");
    assert_lists(pack, "defs", "", "");
    ck_assert(!writes(pack, "a.txt") && !writes(pack, "defs/b.txt") && !writes(pack, "../b.txt"));
    ck_assert(writes(pack, "b.txt"));
    ck_assert_str_eq(read_in(pack, "b.txt"), "new");
    pack_close(pack);
    ck_assert(!test_folder_has(&folder, "outside/b.txt") && !test_folder_has(&folder, "b.txt"));
    test_folder_remove(&folder);
}

TEST(a_zip_is_not_written_to_and_its_files_go_when_it_is_closed) {
    const TestPath folder = test_folder_make();
    RawZip zip = raw_zip_with_manifest();
    Pack *pack = open_cleanly(raw_zip_write(&zip, &folder, "yard.zip", 0).text);
    ck_assert(pack->sealed && !writes(pack, "pack.def"));
    ck_assert(test_folder_has(&folder, "yard.zip/pack.def"));
    pack_close(pack);
    ck_assert(!test_folder_has(&folder, "yard.zip/pack.def"));
    test_folder_remove(&folder);
}

TEST(a_zip_that_was_replaced_is_served_by_the_pack_opened_last) {
    const TestPath folder = test_folder_make();
    Pack *packs[2];
    for (int i = 0; i < 2; i++) {
        RawZip zip = raw_zip_with_manifest();
        raw_zip_add(&zip, (RawEntry){.name = "note.txt", i == 0 ? "old" : "new"});
        packs[i] = open_cleanly(raw_zip_write(&zip, &folder, "yard.zip", 0).text);
    }
    ck_assert_str_eq(read_in(packs[1], "note.txt"), "new");
    pack_close(packs[0]);
    ck_assert_str_eq(read_in(packs[1], "note.txt"), "new");
    pack_close(packs[1]);
    test_folder_remove(&folder);
}

static void assert_lies_in(const char *path, const char *expected) {
    char *found = pack_containing(path);
    ck_assert_pstr_eq(found, expected);
    free(found);
}

TEST(a_file_finds_the_nearest_pack_around_it_from_any_folder) {
    assert_lies_in("levels/campaign/1-1-loading-bay.lvl", NULL);
    assert_lies_in("assets/tiled/starter.lvl", NULL);
    const TestPath folder = test_folder_make();
    test_folder_write(&folder, "yard/pack.def", MANIFEST);
    test_folder_write(&folder, "yard/defs/pack.def", "format = 1\n");
    test_folder_write(&folder, "yard/levels/a.lvl", ROOM);
    test_folder_write(&folder, "yard/old.zip", "");
    ck_assert(chdir(folder.text) == 0 && symlink("yard/levels/a.lvl", "link.lvl") == 0);
    char *real = file_real_path("yard");
    assert_lies_in("./yard/levels/deep/new.lvl", "yard");
    assert_lies_in("yard/defs/wasp.def", "yard");
    assert_lies_in("yard/old.zip/levels/a.lvl", "yard/old.zip");
    assert_lies_in("yard/../loose.lvl", NULL);
    assert_lies_in("link.lvl", real);
    ck_assert(chdir("yard/levels") == 0);
    assert_lies_in("a.lvl", real);
    free(real);
    test_folder_remove(&folder);
}

TEST(a_path_is_simplified_without_the_disk) {
    static const char *const CASES[][2] = {
        {"a//b/./c/", "a/b/c"}, {"a/../../b", "../b"},       {"/a/../../b", "/b"},  {"./", ""},
        {"/a/..", "/"},         {"../../a/b/..", "../../a"}, {"..a/b..", "..a/b.."}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char *simplified = path_simplified(CASES[i][0]);
        ck_assert_str_eq(simplified, CASES[i][1]);
        free(simplified);
    }
}
