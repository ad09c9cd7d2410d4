#include "platform/watch.h"
#include "support/folder.h"
#include "support/test.h"

static int saves_within(FileWatch *watch, double seconds) {
    int saves = 0;
    for (int frame = 0; frame < seconds * 60; frame++)
        saves += watch_changed(watch, 1.0 / 60);
    return saves;
}

TEST(a_save_by_rename_is_seen_once_and_within_a_third_of_a_second) {
    const TestPath folder = test_folder_make(), path = test_folder_path(&folder, "a.lvl");
    test_folder_write(&folder, "a.lvl", "old");
    FileWatch watch = watch_start(path.text);
    ck_assert_int_eq(saves_within(&watch, 1), 0);
    test_folder_write(&folder, "a.tmp", "new");
    ck_assert_int_eq(remove(path.text), 0);
    ck_assert_int_eq(saves_within(&watch, 0.1), 0);
    ck_assert_int_eq(rename(test_folder_path(&folder, "a.tmp").text, path.text), 0);
    ck_assert_int_eq(saves_within(&watch, 0.33), 1);
    ck_assert_int_eq(saves_within(&watch, 1), 0);
    watch_free(&watch);
    test_folder_remove(&folder);
}

TEST(a_save_in_two_writes_is_seen_only_when_it_is_whole) {
    const TestPath folder = test_folder_make(), path = test_folder_path(&folder, "a.lvl");
    test_folder_write(&folder, "a.lvl", "old");
    FileWatch watch = watch_start(path.text);
    FILE *file = fopen(path.text, "w");
    fputs("first half", file);
    fflush(file);
    ck_assert_int_eq(saves_within(&watch, 0.12), 0);
    fputs(", second half", file);
    fclose(file);
    ck_assert_int_eq(saves_within(&watch, 0.33), 1);
    watch_free(&watch);
    test_folder_remove(&folder);
}

TEST(a_folder_is_watched_in_depth_but_not_an_editors_swap_file) {
    const TestPath folder = test_folder_make();
    test_folder_write(&folder, "ships/tug.svg", "old");
    FileWatch watch = watch_start(folder.text);
    test_folder_write(&folder, "ships/.tug.svg.swp", "typing");
    ck_assert_int_eq(saves_within(&watch, 1), 0);
    test_folder_write(&folder, "ships/tug.svg", "newer");
    ck_assert_int_eq(saves_within(&watch, 1), 1);
    watch_free(&watch);
    test_folder_remove(&folder);
}
