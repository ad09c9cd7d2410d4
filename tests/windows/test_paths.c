// Paths and files as only Windows has them.
#include "windows/support/system.h"

#include <direct.h>

#include "base/os/disk.h"
#include "base/os/file_changes.h"
#include "base/os/folder_alarm.h"
#include "base/os/mount.h"
#include "base/os/path_syntax.h"
#include "base/os/user_folder.h"
#include "platform/watch.h"
#include "support/child.h"
#include "support/folder.h"
#include "support/test.h"

#define ROOM "[map]\n#######\n#P...X#\n#######\n"

static TestPath folder;

static void assert_and_free(char *path, const char *expected) {
    ck_assert_pstr_eq(path, expected);
    free(path);
}

// The folder with backslashes, between these two.
static TestPath around_folder(const char *before, const char *after) {
    TestPath path;
    char *shown = path_as_shown(folder.text);
    ck_assert(snprintf(path.text, sizeof path.text, "%s%s%s", before, shown, after) <
              (int)sizeof path.text);
    free(shown);
    return path;
}

// The file's text, or else the error. It lasts until the next call, as write_to's result does.
static const char *read_from(const char *path) {
    static Text result;
    Diagnostics diagnostics = {0};
    if (!file_read(path, 1 << 10, &result, &diagnostics))
        text_add(&result, diagnostics.list.items[0].message);
    diagnostics_free(&diagnostics);
    return text_string(&result);
}

// The error, or "".
static const char *write_to(const char *path, const char *text) {
    static Text error;
    Diagnostics diagnostics = {0};
    text_clear(&error);
    if (!file_write(path, text, strlen(text), &diagnostics))
        text_add(&error, diagnostics.list.items[0].message);
    diagnostics_free(&diagnostics);
    return text_string(&error);
}

static int count_names(void) {
    FileEntries entries;
    Diagnostics diagnostics = {0};
    ck_assert(disk_entries(folder.text, 100, &entries, &diagnostics));
    const int count = entries.count;
    file_entries_free(&entries);
    return count;
}

TEST(no_step_up_leaves_a_drive_or_a_share) {
    static const char *const CASES[][2] = {
        {"C:\\a\\.\\b/..\\c\\", "C:/a/c"},
        {"C:\\..\\a", "C:/a"},
        {"C:..\\a", "C:../a"},
        {"\\a\\..\\..", "/"},
        {"\\\\server\\share\\a\\..\\..\\b", "//server/share/b"},
        {"\\\\server\\share", "//server/share/"},
        {"\\\\?\\C:\\..\\a", "//?/C:/a"},
        {"\\\\?\\UNC\\server\\share\\..\\a", "//?/UNC/server/share/a"}};
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_and_free(path_simplified(CASES[i][0]), CASES[i][1]);
    assert_and_free(path_join("C:", "a"), "C:a");
    assert_and_free(path_join("C:\\", "a"), "C:\\a");
    assert_and_free(disk_absolute_path("\\\\server\\share\\a\\..\\b"), "//server/share/b");
    ck_assert_str_eq(path_name("C:\\a/b\\表.lvl"), "表.lvl");
    ck_assert_str_eq(path_name("C:a.lvl"), "a.lvl");
    ck_assert_str_eq(path_under("C:/a", "C:\\a\\b"), "b");
}

TEST(every_spelling_of_a_path_leads_to_one_file) {
    static const char BYTES[] = "a\r\nb\n\x1A c";
    folder = test_folder_make();
    Diagnostics diagnostics = {0};
    const TestPath file = around_folder("", "\\面\\Ж 😀\\a.lvl");
    ck_assert(folder_make(around_folder("", "\\面\\Ж 😀\\").text, &diagnostics));
    ck_assert_str_eq(write_to(file.text, BYTES), "");
    ck_assert_int_eq(_chdir(folder.text), 0);
    TestPath on_drive = {"?:面\\Ж 😀\\a.lvl"};
    on_drive.text[0] = folder.text[0];
    const TestPath long_form = around_folder("\\\\?\\", "\\面\\Ж 😀\\a.lvl");
    const char *const spellings[] = {"面/Ж 😀\\..\\ж 😀\\A.LVL", on_drive.text, file.text + 2,
                                     long_form.text};
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        ck_assert_str_eq(read_from(spellings[i]), BYTES);
        ck_assert(file_is_same(spellings[i], file.text));
        if (i > 0)
            assert_and_free(disk_absolute_path(spellings[i]),
                            test_folder_path(&folder, "面/Ж 😀/a.lvl").text);
    }
    ck_assert(folder_exists("\\.") && folder_exists("\\.."));
    _chdir("..");
    test_folder_remove(&folder);
}

TEST(a_path_may_be_longer_than_260_characters) {
    folder = test_folder_make();
    Text path = {0};
    text_add(&path, folder.text);
    for (int i = 0; i < 6; i++)
        text_format(&path, "\\%0100d", i);
    Diagnostics diagnostics = {0};
    ck_assert(folder_make(path.data, &diagnostics));
    char *level = path_join(path.data, "a.lvl");
    ck_assert_str_eq(write_to(level, ROOM), "");
    PathList listed = folder_list(path.data, ".lvl");
    ck_assert(listed.count == 1 && file_is_same(listed.items[0], level));
    ck_assert_int_eq(child_run(WORDS(child_game(), "check", level)).status, 0);
    ck_assert(file_remove(level, NULL) && !file_exists(level));
    path_list_free(&listed);
    free(level);
    text_free(&path);
    test_folder_remove(&folder);
}

TEST(nothing_is_written_to_a_device_a_stream_or_a_name_that_would_be_changed) {
    static const char *const NAMES[] = {"NUL", "con.lvl", "level:stream", "dot.", "what?"};
    folder = test_folder_make();
    Diagnostics diagnostics = {0};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        const TestPath path = test_folder_path(&folder, NAMES[i]);
        ck_assert_msg(*write_to(path.text, "x"), "%s was written", NAMES[i]);
        ck_assert(!folder_make(path.text, &diagnostics));
    }
    ck_assert_int_eq(count_names(), 0);
    assert_contains(read_from("CON"), "device");
    diagnostics_free(&diagnostics);
    test_folder_remove(&folder);
}

static HANDLE hold(const char *path, DWORD sharing) {
    HANDLE file = CreateFileA(path, GENERIC_READ, sharing, NULL, OPEN_EXISTING, 0, NULL);
    ck_assert(file != INVALID_HANDLE_VALUE);
    return file;
}

static DWORD WINAPI let_go_soon(void *file) {
    Sleep(30);
    return !CloseHandle(file);
}

static void hold_briefly(const char *path) {
    CloseHandle(CreateThread(NULL, 0, let_go_soon, hold(path, 0), 0, NULL));
}

TEST(a_file_that_a_scanner_holds_is_waited_for_and_never_harmed) {
    folder = test_folder_make();
    const TestPath save = test_folder_path(&folder, "save.txt");
    ck_assert_str_eq(write_to(save.text, "old"), "");
    hold_briefly(save.text);
    ck_assert_str_eq(write_to(save.text, "new"), "");
    hold_briefly(save.text);
    ck_assert_str_eq(read_from(save.text), "new");
    HANDLE held = hold(save.text, FILE_SHARE_READ);
    assert_contains(write_to(save.text, "newer"), "Another program is using it");
    CloseHandle(held);
    SetFileAttributesA(save.text, FILE_ATTRIBUTE_READONLY);
    assert_contains(write_to(save.text, "newer"), "Permission denied");
    SetFileAttributesA(save.text, FILE_ATTRIBUTE_NORMAL);
    ck_assert_str_eq(read_from(save.text), "new");
    ck_assert_int_eq(count_names(), 1);
    hold_briefly(save.text);
    ck_assert(file_remove(save.text, NULL) && count_names() == 0);
    test_folder_remove(&folder);
}

TEST(a_file_is_replaced_under_a_reader_who_keeps_the_old_one) {
    folder = test_folder_make();
    const TestPath pack = test_folder_path(&folder, "yard.pushout");
    ck_assert_str_eq(write_to(pack.text, "old"), "");
    Diagnostics diagnostics = {0};
    uint64_t size = 0;
    FILE *reader = disk_open(pack.text, &size, &diagnostics);
    ck_assert_str_eq(write_to(pack.text, "new"), "");
    ck_assert_str_eq(read_from(pack.text), "new");
    ck_assert_int_eq(fgetc(reader), 'o');
    fclose(reader);
    ck_assert_int_eq(count_names(), 1);
    test_folder_remove(&folder);
}

TEST(the_temporary_file_of_a_running_process_stays) {
    folder = test_folder_make();
    PROCESS_INFORMATION child;
    STARTUPINFOA startup = {.cb = sizeof startup};
    ck_assert(CreateProcessA(child_game(), NULL, NULL, NULL, FALSE, CREATE_SUSPENDED, NULL, NULL,
                             &startup, &child));
    char name[64];
    snprintf(name, sizeof name, ".pushout-%lu.tmp", child.dwProcessId);
    test_folder_write(&folder, name, "half");
    write_to(test_folder_path(&folder, "save").text, "");
    const bool stayed = test_folder_has(&folder, name);
    TerminateProcess(child.hProcess, 1);
    WaitForSingleObject(child.hProcess, INFINITE);
    write_to(test_folder_path(&folder, "save").text, "");
    ck_assert(stayed && !test_folder_has(&folder, name));
    CloseHandle(child.hThread);
    CloseHandle(child.hProcess);
    test_folder_remove(&folder);
}

TEST(in_a_pack_a_file_has_only_its_own_name) {
    static const char *const ALIASES[] = {"levels/first.lvl",  "Levels/First.lvl",
                                          "levels/First.lvl.", "levels/First.lvl::$DATA",
                                          "levels/First.*",    "levels/NUL"};
    folder = test_folder_make();
    test_folder_write(&folder, "secret", "secret");
    test_folder_write(&folder, "Yard/levels/First.lvl", ROOM);
    const TestPath root = test_folder_path(&folder, "Yard");
    Mount *mount = mount_add(root.text, (MountedZip){0});
    for (int i = 0; i < COUNT_OF(ALIASES); i++) {
        const TestPath path = test_folder_path(&root, ALIASES[i]);
        ck_assert_msg(!file_exists(path.text) && *write_to(path.text, "lost"), "%s", ALIASES[i]);
    }
    ck_assert_str_eq(read_from(around_folder("", "\\Yard\\levels\\First.lvl").text), ROOM);
    assert_contains(read_from(around_folder("", "\\YARD\\levels\\first.lvl").text), "letter case");
    assert_contains(read_from(around_folder("", "\\Yard\\..\\secret").text), "leads out");
    assert_contains(read_from(around_folder("", "\\Yard\\c:..\\..\\..\\secret").text), "leads out");
    mount_remove(mount);
    test_folder_remove(&folder);
}

TEST(commands_take_backslashes_and_drives_in_any_script) {
    folder = test_folder_make();
    const TestPath pack = around_folder("", "\\新しい\\Пак\\"),
                   zip = around_folder("", "\\出力.pushout");
    const TestPath level = around_folder("", "\\新しい\\Пак\\levels\\面.lvl"),
                   map = around_folder("", "\\面.tmx");
    const TestPath replay = around_folder("", "\\録画.replay"),
                   loose = around_folder("", "\\部屋.lvl");
    const TestPath inner = around_folder("", "\\出力.pushout\\pack.def");
    const char *game = child_game();
    ck_assert_int_eq(child_run(WORDS(game, "new", pack.text)).status, 0);
    ck_assert_str_eq(write_to(loose.text, ROOM), "");
    const char *const *const commands[] = {WORDS(game, "pack", pack.text, "-o", zip.text),
                                           WORDS(game, "convert", loose.text, map.text),
                                           WORDS(game, "convert", map.text, level.text),
                                           WORDS(game, "bot", level.text, "--record", replay.text),
                                           WORDS(game, "replay", replay.text, "--verify"),
                                           WORDS(game, "check", inner.text),
                                           WORDS(game, "list", "--pack", zip.text)};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        const Finished finished = child_run(commands[i]);
        ck_assert_msg(finished.status == 0, "%s: %.600s", commands[i][1], finished.messages);
    }
    test_folder_remove(&folder);
}

// The system tells of a change a moment after it.
static bool reports_a_save(FileWatch *watch) {
    for (int i = 0; i < 500; i++, Sleep(10))
        if (watch_changed(watch, 0.1))
            return true;
    return false;
}

TEST(a_watched_folder_is_left_in_peace_until_something_under_it_is_saved) {
    folder = test_folder_make();
    const TestPath top = test_folder_path(&folder, "絵"),
                   deep = test_folder_path(&top, "a/b/c.svg");
    test_folder_write(&top, "a/b/c.svg", "one");
    FolderAlarm *alarm = folder_alarm_set(top.text);
    FileWatch watch = watch_start(top.text);
    ck_assert(!watch_changed(&watch, 1) && !folder_alarm_rang(alarm));
    folder_alarm_free(alarm);
    ck_assert(!*write_to(deep.text, "two") && reports_a_save(&watch));
    test_folder_write(&top, "a/b/c.svg", "in place");
    ck_assert(reports_a_save(&watch));
    test_folder_write(&top, "new/d.svg", "");
    ck_assert(reports_a_save(&watch));
    test_folder_write(&top, "new/d.svg", "drawn");
    ck_assert(reports_a_save(&watch));
    test_folder_remove(&top);
    ck_assert(reports_a_save(&watch));
    test_folder_write(&top, "a/again.svg", "");
    ck_assert(reports_a_save(&watch));
    watch_free(&watch);
    test_folder_remove(&folder);
}

TEST(the_users_folder_is_in_appdata) {
    folder = test_folder_make();
    _putenv_s("APPDATA", around_folder("", "\\利用者").text);
    assert_and_free(user_folder_open(), test_folder_path(&folder, "利用者/pushout").text);
    ck_assert(test_folder_has(&folder, "利用者/pushout"));
    _putenv_s("APPDATA", "");
    assert_and_free(user_folder_path(), NULL);
    test_folder_remove(&folder);
}
