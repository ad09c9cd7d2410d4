// Writing, removing and locking, as every system does them.
#include <utime.h>

#include "base/os/file.h"
#include "base/os/file_changes.h"
#include "base/os/folder_lock.h"
#include "base/os/leftovers.h"
#include "base/os/tree_stamp.h"
#include "support/folder.h"
#include "support/test.h"

#define DEAD ".pushout-2147483644.tmp" // no system counts its processes that far

static TestPath folder;
static Text heard;

static void write_cleanly(const char *name, const char *text) {
    Diagnostics diagnostics = {0};
    ck_assert(file_write(test_folder_path(&folder, name).text, text, strlen(text), &diagnostics));
}

static void hear(FileChange change, const char *path) {
    text_format(&heard, "%c%s ", "wrm"[change], strchr(strstr(path, "pushout ü"), '/'));
}

TEST(the_listener_hears_of_every_change_and_of_nothing_else) {
    folder = test_folder_make();
    Diagnostics diagnostics = {0};
    file_set_listener(hear);
    ck_assert(folder_make(test_folder_path(&folder, "a/b").text, &diagnostics));
    ck_assert(folder_make(test_folder_path(&folder, "a/b").text, &diagnostics));
    write_cleanly("a/./b/../c", "");
    ck_assert(!file_write(test_folder_path(&folder, "none/c").text, "", 0, &diagnostics));
    ck_assert(!file_remove(test_folder_path(&folder, "a").text, &diagnostics));
    assert_contains(diagnostics.list.items[1].message, "cannot remove it");
    ck_assert(file_remove(test_folder_path(&folder, "a/c").text, NULL));
    ck_assert(file_remove(test_folder_path(&folder, "a/c").text, NULL));
    file_set_listener(NULL);
    ck_assert_str_eq(heard.data, "m/a m/a/b w/a/c r/a/c ");
    ck_assert(!test_folder_has(&folder, "a/c"));
    text_free(&heard);
    diagnostics_free(&diagnostics);
    test_folder_remove(&folder);
}

TEST(a_write_clears_the_temporary_files_of_the_dead_and_no_other_file) {
    static const char *const OTHERS[] = {".pushout-.tmp",
                                         ".pushout-2147483644.tmp.lvl",
                                         ".pushout-2147483644x.tmp",
                                         ".pushout--1.tmp",
                                         ".pushout-99999999999999999999.tmp",
                                         "pushout-2147483644.tmp",
                                         "deeper/.pushout-2147483644.tmp"};
    folder = test_folder_make();
    for (int i = 0; i < COUNT_OF(OTHERS); i++)
        test_folder_write(&folder, OTHERS[i], "mine");
    test_folder_write(&folder, DEAD, "half a sa");
    test_folder_write(&folder, ".pushout-2147483644-1.tmp", "");
    write_cleanly("save.txt", "whole");
    ck_assert(!test_folder_has(&folder, DEAD) &&
              !test_folder_has(&folder, ".pushout-2147483644-1.tmp"));
    for (int i = 0; i < COUNT_OF(OTHERS); i++)
        ck_assert_msg(test_folder_has(&folder, OTHERS[i]), "%s is gone", OTHERS[i]);
    leftovers_clear(folder.text, 1);
    ck_assert(!test_folder_has(&folder, "deeper/" DEAD));
    test_folder_remove(&folder);
}

TEST(a_series_of_writes_to_a_large_folder_clears_it_only_now_and_then) {
    folder = test_folder_make();
    for (int i = 0; i < 110; i++) {
        char name[16];
        snprintf(name, sizeof name, "%d", i);
        write_cleanly(name, "");
    }
    write_cleanly(DEAD, "");
    for (int i = 0; i < 2 && test_folder_has(&folder, DEAD); i++)
        write_cleanly("0", "");
    ck_assert(!test_folder_has(&folder, DEAD)); // so the last write has listed the folder
    write_cleanly("0", "");
    write_cleanly(DEAD, ""); // and this one, before it wrote
    write_cleanly("0", "");
    ck_assert(test_folder_has(&folder, DEAD));
    test_folder_remove(&folder);
}

TEST(a_held_lock_is_waited_for_only_so_long_and_leaves_nothing) {
    folder = test_folder_make();
    FolderLock *lock = folder_lock(folder.text, 0);
    ck_assert_ptr_nonnull(lock);
    ck_assert_ptr_null(folder_lock(folder.text, 10));
    write_cleanly("save.txt", "written under the lock");
    folder_unlock(lock);
    lock = folder_lock(folder.text, 0);
    ck_assert_ptr_nonnull(lock);
    folder_unlock(lock);
    ck_assert_ptr_null(folder_lock(test_folder_path(&folder, "none").text, FOLDER_LOCK_WAIT_MS));
    ck_assert(file_remove(test_folder_path(&folder, "save.txt").text, NULL));
    ck_assert(file_remove(folder.text, NULL) && !folder_exists(folder.text));
}

TEST(two_files_of_one_size_are_not_the_same_file) {
    folder = test_folder_make();
    write_cleanly("a", "text");
    write_cleanly("b", "text");
    const TestPath a = test_folder_path(&folder, "a");
    ck_assert(file_is_same(a.text, test_folder_path(&folder, "./a").text));
    ck_assert(!file_is_same(a.text, test_folder_path(&folder, "b").text));
    ck_assert(!file_is_same(folder.text, folder.text) && !file_is_same(a.text, NULL));
    test_folder_remove(&folder);
}

static bool has_changed(Hash *stamp) {
    const Hash before = *stamp;
    *stamp = tree_stamp(folder.text);
    return *stamp != before;
}

TEST(the_stamp_of_a_tree_follows_each_file_under_it) {
    folder = test_folder_make();
    const TestPath deep = test_folder_path(&folder, "a/b/面.lvl");
    struct utimbuf old = {1000000000, 1000000000};
    test_folder_write(&folder, "a/b/面.lvl", "one");
    ck_assert_int_eq(utime(deep.text, &old), 0);
    Hash stamp = tree_stamp(folder.text);
    test_folder_write(&folder, "a/.swap", "an editor's");
    ck_assert(!has_changed(&stamp));
    write_cleanly("a/b/面.lvl", "two"); // of the same size, and then of the same date
    ck_assert_int_eq(utime(deep.text, &old), 0);
    ck_assert(has_changed(&stamp));
    test_folder_write(&folder, "a/b/面.lvl", "three");
    ck_assert(has_changed(&stamp));
    test_folder_write(&folder, "a/empty", "");
    ck_assert(has_changed(&stamp));
    ck_assert(file_remove(deep.text, NULL) && has_changed(&stamp) && !has_changed(&stamp));
    test_folder_remove(&folder);
}
