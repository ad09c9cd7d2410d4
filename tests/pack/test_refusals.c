// What a stranger's pack may not hold.
#include <sys/stat.h>
#include <unistd.h>

#include "base/math/scalar.h"
#include "content/pack/contents.h"
#include "pack/opening.h"
#include "pack/raw_zip.h"

#define TEN "0123456789"
#define HUNDRED TEN TEN TEN TEN TEN TEN TEN TEN TEN TEN

TEST(each_bad_entry_of_a_zip_is_refused_by_name) {
    static const struct {
        RawEntry entry;
        const char *reason;
    } CASES[] = {
        {{.name = "../a.lvl"}, "../a.lvl leads outside"},
        {{.name = "levels/../../a.lvl"}, "leads outside"},
        {{.name = "levels\\..\\..\\a.lvl"}, "leads outside"},
        {{.name = "__MACOSX/../../a.lvl"}, "leads outside"},
        {{.name = "/tmp/a.lvl"}, "leads outside"},
        {{.name = "C:\\a.lvl"}, "leads outside"},
        {{.name = "defs", "..", .unix_mode = S_IFLNK | 0777}, "defs is a symbolic link"},
        {{.name = "a.lvl", .unix_mode = S_IFCHR}, "a device"},
        {{.name = "a\033[2J.lvl"}, "a?[2J.lvl has a character"},
        {{.name = "a.lvl", ROOM, .flags = 1}, "a.lvl is encrypted"},
        {{.name = "a.lvl", ROOM, .method = 12}, "another method"},
        {{.name = "a.lvl", ROOM, .bad_checksum = true}, "a.lvl is damaged"},
        {{.name = "a.lvl", ROOM, .deflated = true, .stated_size = 999}, "a.lvl is damaged"},
        {{.name = "a.lvl", .zeros = 1 << 20, .deflated = true, .stated_size = 9},
         "more than the size"},
        {{.name = "a.lvl", MANIFEST, .shares_last_data = true}, "overlaps"},
        {{.name = "pack.def", MANIFEST}, "pack.def is in the pack twice"},
        {{.name = "./pack.def", MANIFEST}, "pack.def is in the pack twice"},
        {{.name = "pack.def/a.lvl"}, "as a file and as a folder"},
        {{.name = "PACK.def", MANIFEST}, "differ only in letter case"},
        {{.name = "1/2/3/4/5/6/7/8/9/a.lvl"}, "the limit is 8 folders"},
        {{.name = HUNDRED HUNDRED "1"}, "the limit is 200 bytes"},
        {{.name = "a.ogg", .deflated = true, .stated_size = PACK_MAX_FILE_BYTES + 1}, "is 32 MiB"},
        {{.name = "a.def", .deflated = true, .stated_size = PACK_MAX_TEXT_BYTES}, "16 MiB in all"},
    };
    const TestPath folder = test_folder_make();
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        RawZip zip = raw_zip_with_manifest();
        raw_zip_add(&zip, CASES[i].entry);
        assert_refused(raw_zip_write(&zip, &folder, "bad.zip", 0).text, CASES[i].reason);
    }
    test_folder_remove(&folder);
}

static TestPath zip_of_many(const TestPath *folder, int count, uint64_t stated_size) {
    RawZip zip = raw_zip_with_manifest();
    for (int i = 1; i < count; i++) {
        char name[32];
        snprintf(name, sizeof name, "%d.txt", i);
        raw_zip_add(&zip, (RawEntry){.name = name, .stated_size = stated_size});
    }
    return raw_zip_write(&zip, folder, "many.zip", 0);
}

TEST(a_zip_may_reach_each_limit_but_not_pass_it) {
    const TestPath folder = test_folder_make();
    pack_close(open_cleanly(zip_of_many(&folder, PACK_MAX_FILES, 0).text));
    assert_refused(zip_of_many(&folder, PACK_MAX_FILES + 1, 0).text, "the limit is 2000");
    assert_refused(zip_of_many(&folder, 10 * PACK_MAX_FILES + 1, 0).text,
                   "the limit is 2000 files");
    assert_refused(zip_of_many(&folder, 9, PACK_MAX_FILE_BYTES).text, "is 256 MiB");
    RawZip zip = raw_zip_with_manifest();
    raw_zip_add(&zip, (RawEntry){.name = "1/2/3/4/5/6/7/8/a.txt"});
    raw_zip_add(&zip, (RawEntry){.name = HUNDRED HUNDRED});
    pack_close(open_cleanly(raw_zip_write(&zip, &folder, "full.zip", 0).text));
    test_folder_remove(&folder);
}

TEST(a_list_of_entries_is_not_read_past_its_budget) {
    const TestPath folder = test_folder_make();
    char *name = NEW_ARRAY(char, 60001);
    memset(name, '.', 60000); // litter, which no other limit applies to
    RawZip zip = raw_zip_with_manifest();
    for (int i = 0; i < 100; i++)
        raw_zip_add(&zip, (RawEntry){.name = name});
    assert_refused(raw_zip_write(&zip, &folder, "long.zip", 0).text, "lists too many entries");
    free(name);
    test_folder_remove(&folder);
}

TEST(what_is_no_whole_pack_is_told_apart) {
    const TestPath folder = test_folder_make();
    RawZip zip = raw_zip_with_manifest();
    assert_refused(raw_zip_write(&zip, &folder, "cut.zip", 30).text, "cut short");
    raw_zip_add(&zip, (RawEntry){.name = "a.lvl", ROOM});
    assert_refused(raw_zip_write(&zip, &folder, "level.zip", 0).text, "there is no pack.def");
    raw_zip_add(&zip, (RawEntry){.name = "a/pack.def", MANIFEST});
    raw_zip_add(&zip, (RawEntry){.name = "b/pack.def", MANIFEST});
    assert_refused(raw_zip_write(&zip, &folder, "two.zip", 0).text, "more than one pack");
    raw_zip_add(&zip, (RawEntry){.name = "Pack.def", MANIFEST});
    assert_refused(raw_zip_write(&zip, &folder, "case.zip", 0).text, "only the letter case");
    test_folder_write(&folder, "case/Pack.def", MANIFEST);
    assert_refused(test_folder_path(&folder, "case").text, "only the letter case");
    test_folder_write(&folder, "page.pushout", "<html>");
    assert_refused(test_folder_path(&folder, "page.pushout").text, "not a zip file");
    assert_refused(test_folder_path(&folder, "none.pushout").text, "No such file");
    ck_assert(mkfifo(test_folder_path(&folder, "pipe.zip").text, 0600) == 0);
    assert_refused(test_folder_path(&folder, "pipe.zip").text, "a pipe");
    test_folder_write(&folder, "outer/inner/pack.def", MANIFEST);
    assert_refused(test_folder_path(&folder, "outer").text, "but there is one in");
    test_folder_remove(&folder);
}

static void assert_refused_until_removed(const TestPath *root, const char *name, const char *why) {
    assert_refused(root->text, why);
    ck_assert(remove(test_folder_path(root, name).text) == 0);
}

TEST(a_folder_is_held_to_the_same_rules) {
    const TestPath root = test_folder_make();
    test_folder_write(&root, "pack.def", MANIFEST);
    ck_assert(symlink("nobody@nowhere", test_folder_path(&root, ".#pack.def").text) == 0);
    pack_close(open_cleanly(root.text)); // that link is an editor's lock

    ck_assert(symlink(".", test_folder_path(&root, "levels").text) == 0);
    assert_refused_until_removed(&root, "levels", "levels is a symbolic link");
    ck_assert(mkfifo(test_folder_path(&root, "a.lvl").text, 0600) == 0);
    assert_refused_until_removed(&root, "a.lvl", "a pipe");
    test_folder_write(&root, "a\\b.lvl", "");
    assert_refused_until_removed(&root, "a\\b.lvl", "rename it");
    test_folder_write(&root, "Pack.def", "");
    assert_refused_until_removed(&root, "Pack.def", "differ only in letter case");
    test_folder_write(&root, "a.ogg", "");
    ck_assert(truncate(test_folder_path(&root, "a.ogg").text, PACK_MAX_FILE_BYTES + 1) == 0);
    assert_refused_until_removed(&root, "a.ogg", "is 32 MiB");
    test_folder_write(&root, "1/2/3/4/5/6/7/8/9/a.txt", "");
    assert_refused(root.text, "the limit is 8 folders");
    test_folder_remove(&root);
}
