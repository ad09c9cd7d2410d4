#include <sys/stat.h>
#include <unistd.h>

#include "base/os/file.h"
#include "support/folder.h"
#include "support/test.h"

TEST(folders_pipes_and_large_files_are_refused_by_name) {
    const TestPath folder = test_folder_make();
    const TestPath pipe = test_folder_path(&folder, "pipe"),
                   large = test_folder_path(&folder, "大 file");
    ck_assert_int_eq(mkfifo(pipe.text, 0600), 0);
    test_folder_write(&folder, "大 file", "12345");
    Diagnostics diagnostics = {0};
    Text bytes = {0};
    ck_assert(!file_read(folder.text, 9, &bytes, &diagnostics));
    ck_assert(!file_read(pipe.text, 9, &bytes, &diagnostics));
    ck_assert(!file_read(large.text, 4, &bytes, &diagnostics));
    ck_assert(file_read(large.text, 5, &bytes, &diagnostics));
    assert_contains(diagnostics.list.items[0].message, "folder");
    assert_contains(diagnostics.list.items[1].message, "pipe");
    assert_contains(diagnostics.list.items[2].message, "limit");
    text_free(&bytes);
    diagnostics_free(&diagnostics);
    test_folder_remove(&folder);
}

TEST(a_write_keeps_links_and_permissions) {
    const TestPath folder = test_folder_make();
    const TestPath real = test_folder_path(&folder, "real"),
                   link = test_folder_path(&folder, "link");
    test_folder_write(&folder, "real", "old");
    ck_assert_int_eq(chmod(real.text, 0640) | symlink("real", link.text), 0);
    Diagnostics diagnostics = {0};
    ck_assert(file_write(link.text, "new", 3, &diagnostics));
    Text bytes = test_folder_read(&folder, "real");
    struct stat status;
    ck_assert_int_eq(stat(real.text, &status), 0);
    ck_assert_str_eq(bytes.data, "new");
    ck_assert_int_eq(status.st_mode & 0777, 0640);
    ck_assert(!file_write(test_folder_path(&folder, "no/where").text, "", 0, &diagnostics));
    text_free(&bytes);
    diagnostics_free(&diagnostics);
    test_folder_remove(&folder);
}

TEST(file_info_tells_files_from_folders_and_notices_a_save) {
    const TestPath folder = test_folder_make();
    const TestPath file = test_folder_path(&folder, "file");
    ck_assert(!file_info(file.text).exists);
    test_folder_write(&folder, "file", "old");
    const FileInfo before = file_info(file.text);
    ck_assert(before.exists && !before.is_folder && before.modified > 0);
    ck_assert(folder_exists(folder.text) && !folder_exists(file.text));
    ck_assert(file_info(file.text).stamp == before.stamp);
    Diagnostics diagnostics = {0};
    ck_assert(file_write(file.text, "new", 3, &diagnostics));
    ck_assert(file_info(file.text).stamp != before.stamp);
    test_folder_remove(&folder);
}

TEST(a_real_path_has_no_links_or_dots) {
    const TestPath folder = test_folder_make();
    test_folder_write(&folder, "real", "");
    ck_assert_int_eq(symlink("real", test_folder_path(&folder, "link").text), 0);
    char *path = file_real_path(test_folder_path(&folder, "./link").text);
    ck_assert_str_eq(path_name(path), "real");
    ck_assert_ptr_null(strstr(path, "/./"));
    ck_assert_ptr_null(file_real_path(test_folder_path(&folder, "missing").text));
    free(path);
    test_folder_remove(&folder);
}
