#include "support/folder.h"

#include <ftw.h>

#include "base/os/file.h"
#include "support/test.h"

TestPath test_folder_make(void) {
    const char *temporary = getenv("TMPDIR");
    TestPath folder;
    snprintf(folder.text, sizeof folder.text, "%s/pushout ü-XXXXXX",
             temporary ? temporary : "/tmp");
    ck_assert_ptr_nonnull(mkdtemp(folder.text));
    return folder;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status, (void)type, (void)walk;
    return remove(path);
}

void test_folder_remove(const TestPath *folder) {
    nftw(folder->text, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

TestPath test_folder_path(const TestPath *folder, const char *name) {
    TestPath path;
    char *joined = path_join(folder->text, name);
    string_set(path.text, sizeof path.text, joined);
    free(joined);
    return path;
}

bool test_folder_has(const TestPath *folder, const char *name) {
    return file_exists(test_folder_path(folder, name).text);
}

Text test_folder_read(const TestPath *folder, const char *name) {
    Diagnostics diagnostics = {0};
    Text text = {0};
    ck_assert_msg(file_read(test_folder_path(folder, name).text, 1 << 24, &text, &diagnostics),
                  "cannot read %s", name);
    return text;
}

void test_folder_write(const TestPath *folder, const char *name, const char *text) {
    Diagnostics diagnostics = {0};
    const TestPath path = test_folder_path(folder, name);
    TestPath parent = path;
    *strrchr(parent.text, '/') = '\0';
    ck_assert(folder_make(parent.text, &diagnostics));
    FILE *file = fopen(path.text, "wb");
    ck_assert_ptr_nonnull(file);
    fputs(text, file);
    fclose(file);
}
