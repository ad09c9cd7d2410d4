// What only Linux has: links, synced folders, flock and the XDG folders.
#include <fcntl.h>
#include <signal.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/os/file.h"
#include "base/os/folder_lock.h"
#include "base/os/user_folder.h"
#include "support/child.h"
#include "support/folder.h"
#include "support/test.h"

static TestPath folder;
static Text synced;
static const char *awaited; // the file whose syncs are noted

// Takes the place of the C library's. A sync is noted as that of a file or of the awaited file's
// folder, in capitals if the awaited file is there by then.
int fsync(int descriptor) { // NOLINT(readability-inconsistent-declaration-parameter-name)
    struct stat status;
    if (awaited && fstat(descriptor, &status) == 0 && !S_ISDIR(status.st_mode))
        text_add(&synced, file_exists(awaited) ? "FILE " : "file ");
    else if (awaited)
        text_add(&synced,
                 faccessat(descriptor, path_name(awaited), F_OK, 0) == 0 ? "FOLDER " : "folder ");
    return fdatasync(descriptor);
}

static void put_link(const char *name, const char *target) {
    ck_assert_int_eq(symlink(target, test_folder_path(&folder, name).text), 0);
}

static bool is_link(const char *name) {
    struct stat status;
    return lstat(test_folder_path(&folder, name).text, &status) == 0 && S_ISLNK(status.st_mode);
}

static bool write_to(const char *name) {
    Diagnostics diagnostics = {0};
    const bool written =
        file_write(test_folder_path(&folder, name).text, name, strlen(name), &diagnostics);
    ck_assert_int_eq(diagnostics.errors, !written);
    diagnostics_free(&diagnostics);
    return written;
}

static void assert_holds(const char *name, const char *expected) {
    Text text = test_folder_read(&folder, name);
    ck_assert_str_eq(text.data, expected);
    text_free(&text);
}

TEST(a_write_through_dangling_links_keeps_them_and_makes_their_file) {
    folder = test_folder_make();
    test_folder_write(&folder, "store/inner/other", "");
    put_link("absolute", test_folder_path(&folder, "store/a").text);
    put_link("chain", "shortcut/step");
    put_link("shortcut", "store/inner");
    put_link("store/inner/step", "../b"); // from where the link lies, and not from the shortcut
    ck_assert(write_to("absolute") && write_to("chain"));
    ck_assert(is_link("absolute") && is_link("chain") && is_link("store/inner/step"));
    assert_holds("store/a", "absolute");
    assert_holds("store/b", "chain");
    test_folder_remove(&folder);
}

TEST(a_link_that_can_lead_to_no_file_is_an_error_and_stays) {
    folder = test_folder_make();
    put_link("ping", "pong");
    put_link("pong", "ping");
    put_link("unplugged", "drive/save.txt");
    ck_assert(!write_to("ping") && !write_to("unplugged"));
    ck_assert(is_link("ping") && is_link("pong") && is_link("unplugged"));
    test_folder_remove(&folder);
}

TEST(the_file_is_synced_before_the_rename_and_its_folder_after) {
    folder = test_folder_make();
    const TestPath real = test_folder_path(&folder, "store/real"),
                   made = test_folder_path(&folder, "made");
    test_folder_write(&folder, "store/other", "");
    put_link("link", "store/real");
    awaited = real.text;
    ck_assert(write_to("link"));
    ck_assert_str_eq(synced.data, "file FOLDER ");
    text_clear(&synced);
    awaited = made.text;
    Diagnostics diagnostics = {0};
    ck_assert(folder_make(made.text, &diagnostics));
    ck_assert_str_eq(synced.data, "FOLDER ");
    awaited = NULL;
    text_free(&synced);
    test_folder_remove(&folder);
}

static TestPath put_temporary(pid_t writer) {
    char name[64];
    snprintf(name, sizeof name, ".pushout-%d.tmp", writer);
    test_folder_write(&folder, name, "half");
    return test_folder_path(&folder, name);
}

// A process that holds the folder's lock until it is killed.
static pid_t start_holder(void) {
    int ready[2];
    ck_assert_int_eq(pipe(ready), 0);
    const pid_t holder = fork();
    char locked = 0;
    if (holder == 0) {
        locked = (char)(folder_lock(folder.text, 0) != NULL);
        if (write(ready[1], &locked, 1) == 1)
            sleep(60);
        _exit(0);
    }
    ck_assert(read(ready[0], &locked, 1) == 1 && locked);
    close(ready[0]);
    close(ready[1]);
    return holder;
}

TEST(a_process_keeps_its_lock_and_its_temporary_file_until_it_is_killed) {
    folder = test_folder_make();
    const pid_t holder = start_holder();
    const TestPath temporary = put_temporary(holder);
    ck_assert_ptr_null(folder_lock(folder.text, 4));
    ck_assert(write_to("save") && file_exists(temporary.text));
    kill(holder, SIGKILL);
    child_wait(holder);
    FolderLock *lock = folder_lock(folder.text, 0);
    ck_assert(lock && write_to("save") && !file_exists(temporary.text));
    folder_unlock(lock);
    test_folder_remove(&folder);
}

// Its number may be that of no process here, or this one's.
TEST(the_temporary_file_of_a_writer_in_another_container_is_left_alone) {
    folder = test_folder_make();
    const pid_t writers[] = {2147483644, getpid()};
    for (int i = 0; i < COUNT_OF(writers); i++) {
        const TestPath temporary = put_temporary(writers[i]);
        const int held = open(temporary.text, O_WRONLY);
        ck_assert(flock(held, LOCK_EX) == 0 && write_to("save"));
        assert_holds(path_name(temporary.text), "half");
        close(held);
        ck_assert(write_to("save") && !file_exists(temporary.text));
    }
    test_folder_remove(&folder);
}

static void assert_user_folder(const char *data_home, const char *expected) {
    ck_assert_int_eq(
        data_home ? setenv("XDG_DATA_HOME", data_home, true) : unsetenv("XDG_DATA_HOME"), 0);
    char *named = user_folder_path(), *opened = user_folder_open();
    ck_assert_pstr_eq(named, expected);
    ck_assert_pstr_eq(opened, expected);
    free(named);
    free(opened);
}

TEST(an_empty_or_relative_xdg_data_home_means_the_default) {
    folder = test_folder_make();
    const TestPath usual = test_folder_path(&folder, ".local/share/pushout");
    ck_assert(chdir(folder.text) == 0 && setenv("HOME", folder.text, true) == 0);
    assert_user_folder("", usual.text);
    struct stat status;
    ck_assert(stat(usual.text, &status) == 0 && (status.st_mode & 0777) == 0700);
    test_folder_write(&usual, "replays/best/.pushout-2147483644.tmp", "");
    assert_user_folder("relative", usual.text);
    ck_assert(!test_folder_has(&usual, "replays/best/.pushout-2147483644.tmp"));
    assert_user_folder(NULL, usual.text);
    assert_user_folder(test_folder_path(&folder, "data/").text,
                       test_folder_path(&folder, "data/pushout").text);
    setenv("HOME", "", true);
    assert_user_folder("", NULL);
    test_folder_remove(&folder);
}

TEST(a_command_finds_the_users_packs_when_xdg_data_home_is_empty) {
    folder = test_folder_make();
    test_folder_write(&folder, ".local/share/pushout/packs/p/pack.def",
                      "format = 1\ntitle = Yard\n");
    ck_assert(setenv("HOME", folder.text, true) == 0 && setenv("XDG_DATA_HOME", "", true) == 0);
    const Finished listed = child_run(WORDS(child_game(), "list", "--pack", "yard"));
    ck_assert_msg(listed.status == 0, "%.500s", listed.messages);
    test_folder_remove(&folder);
}
