#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/os/file.h"
#include "profile/profile.h"
#include "support/folder.h"
#include "support/test.h"

static TestPath folder_with_progress(int cleared) {
    const TestPath folder = test_folder_make();
    Profile *profile = profile_open(folder.text);
    ck_assert_int_eq(profile->notices.count, 0);
    profile->save.cleared[0] = cleared;
    profile->settings.rumble = 0.25f;
    ck_assert(profile_write(profile));
    profile_close(profile);
    return folder;
}

static StoreNotice only_notice(Profile *profile, NoticeType type) {
    StoreNotice notice, more;
    ck_assert(profile_next_notice(profile, &notice));
    ck_assert_int_eq(notice.type, type);
    ck_assert(!profile_next_notice(profile, &more));
    return notice;
}

static void assert_holds(const TestPath *folder, const char *name, const char *expected) {
    Text text = test_folder_read(folder, name);
    ck_assert_str_eq(text_string(&text), expected);
    text_free(&text);
}

static void assert_reopens_with(const TestPath *folder, int cleared) {
    Profile *profile = profile_open(folder->text);
    ck_assert_int_eq(profile->notices.count, 0);
    ck_assert_int_eq(profile->save.cleared[0], cleared);
    profile_close(profile);
}

TEST(a_damaged_save_is_set_aside_and_the_backup_used) {
    const TestPath folder = folder_with_progress(5);
    const char *const wrecks[] = {"\x01\x02 junk", "", "format = 1\n[cleared]\neasy = 9\n"};
    const char *const names[] = {"save.txt.damaged-1", "save.txt.damaged-2", "save.txt.damaged-3"};
    for (int i = 0; i < COUNT_OF(wrecks); i++) {
        test_folder_write(&folder, "save.txt", wrecks[i]);
        Profile *profile = profile_open(folder.text);
        const StoreNotice notice = only_notice(profile, NOTICE_RESTORED);
        ck_assert_str_eq(notice.detail, names[i]);
        ck_assert_int_eq(profile->save.cleared[0], 5);
        profile_close(profile);
        assert_reopens_with(&folder, 5);
    }
    for (int i = 0; i < COUNT_OF(wrecks); i++)
        assert_holds(&folder, names[i], wrecks[i]);
    test_folder_remove(&folder);
}

TEST(with_a_damaged_backup_too_it_starts_afresh_and_keeps_both) {
    const TestPath folder = folder_with_progress(5);
    test_folder_write(&folder, "save.txt", "one");
    test_folder_write(&folder, "save.txt.backup", "two");
    Profile *profile = profile_open(folder.text);
    only_notice(profile, NOTICE_RESET);
    ck_assert(profile_write(profile));
    profile_close(profile);
    assert_reopens_with(&folder, 0);
    assert_holds(&folder, "save.txt.damaged-1", "one");
    assert_holds(&folder, "save.txt.damaged-2", "two");
    test_folder_remove(&folder);
}

TEST(settings_that_were_cut_short_come_back_from_the_backup) {
    const TestPath folder = folder_with_progress(1);
    Text whole = test_folder_read(&folder, "settings.txt");
    *strstr(whole.data, "rumble") = '\0';
    test_folder_write(&folder, "settings.txt", whole.data);
    Profile *profile = profile_open(folder.text);
    only_notice(profile, NOTICE_RESTORED);
    ck_assert(profile->settings.rumble == 0.25f);
    profile_close(profile);
    text_free(&whole);
    test_folder_remove(&folder);
}

TEST(edited_settings_stay_until_an_option_changes_and_a_mistake_is_never_lost) {
    const char *edited = "# mine\nmusic_volume: 10\nrumbel = 5\n";
    const TestPath folder = folder_with_progress(1);
    test_folder_write(&folder, "settings.txt", edited);
    Profile *profile = profile_open(folder.text);
    const StoreNotice notice = only_notice(profile, NOTICE_MISTAKE);
    assert_contains(notice.detail, "settings.txt:3");
    ck_assert(profile->settings.music_volume == 0.1f && profile_write(profile));
    assert_holds(&folder, "settings.txt", edited);
    profile->settings.vsync = false;
    ck_assert(profile_write(profile));
    assert_holds(&folder, "settings.txt.old-1", edited);
    profile_close(profile);
    test_folder_remove(&folder);
}

static void change_both_files(const TestPath *folder) {
    Profile *profile = profile_open(folder->text);
    ck_assert_int_eq(profile->notices.count, 0);
    profile->save.cleared[0]++;
    profile->settings.vsync = !profile->settings.vsync;
    ck_assert(profile_write(profile));
    profile_close(profile);
}

TEST(a_file_with_comments_is_set_aside_once_and_the_games_own_never) {
    const char *const names[][3] = {{"settings.txt", "settings.txt.old-1", "settings.txt.old-2"},
                                    {"save.txt", "save.txt.old-1", "save.txt.old-2"}};
    for (int i = 0; i < COUNT_OF(names); i++) {
        const TestPath folder = folder_with_progress(1);
        change_both_files(&folder);
        ck_assert(!file_exists(test_folder_path(&folder, names[i][1]).text));
        Text edited = test_folder_read(&folder, names[i][0]);
        text_add(&edited, "// a note to myself\n");
        test_folder_write(&folder, names[i][0], edited.data);
        change_both_files(&folder);
        assert_holds(&folder, names[i][1], edited.data);
        change_both_files(&folder);
        ck_assert(!file_exists(test_folder_path(&folder, names[i][2]).text));
        text_free(&edited);
        test_folder_remove(&folder);
    }
}

TEST(a_file_from_a_newer_version_is_left_alone) {
    const char *const names[] = {"save.txt", "settings.txt"};
    const char *newer = "format = 99\n{ a syntax to come }\n";
    for (int i = 0; i < COUNT_OF(names); i++) {
        const TestPath folder = folder_with_progress(5);
        test_folder_write(&folder, names[i], newer);
        Profile *profile = profile_open(folder.text);
        profile->save.cleared[0] = 9;
        profile->settings.vsync = false;
        ck_assert(!profile_write(profile));
        only_notice(profile, NOTICE_NEWER);
        profile_close(profile);
        assert_holds(&folder, names[i], newer);
        test_folder_remove(&folder);
    }
}

TEST(deleting_the_save_starts_afresh_but_spares_the_backup) {
    const TestPath folder = folder_with_progress(5);
    Text backup = test_folder_read(&folder, "save.txt.backup");
    remove(test_folder_path(&folder, "save.txt").text);
    Profile *profile = profile_open(folder.text);
    ck_assert(profile->save.cleared[0] == 0 && profile_write(profile));
    assert_holds(&folder, "save.txt.old-1", backup.data);
    profile_close(profile);
    text_free(&backup);
    test_folder_remove(&folder);
}

TEST(a_read_only_folder_is_told_once_and_play_goes_on) {
    const TestPath folder = folder_with_progress(5);
    Profile *profile = profile_open(folder.text);
    profile->save.cleared[0] = 6;
    chmod(folder.text, 0555);
    const bool root = geteuid() == 0; // root ignores permissions
    const bool written =
        (root && seteuid(65534) != 0) || profile_write(profile) || profile_write(profile);
    ck_assert(!root || seteuid(0) == 0);
    ck_assert(!written);
    ck_assert_int_eq(profile->save.cleared[0], 6);
    only_notice(profile, NOTICE_NOT_SAVED);
    chmod(folder.text, 0755);
    assert_reopens_with(&folder, 5);
    ck_assert(profile_write(profile));
    assert_reopens_with(&folder, 6);
    profile_close(profile);
    test_folder_remove(&folder);
}

TEST(a_full_disk_leaves_the_previous_save_whole) {
    const TestPath folder = folder_with_progress(5);
    Profile *profile = profile_open(folder.text);
    profile->save.cleared[0] = 6;
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){40, usual.rlim_max});
    const bool written = profile_write(profile);
    setrlimit(RLIMIT_FSIZE, &usual);
    ck_assert(!written);
    only_notice(profile, NOTICE_NOT_SAVED);
    assert_reopens_with(&folder, 5);
    profile_close(profile);
    test_folder_remove(&folder);
}

// Saves one more level each time, and sends a byte at the start and after each save.
static void save_until_killed(Profile *profile, int pipe_end) {
    while (write(pipe_end, "", 1) == 1) {
        profile->save.cleared[0]++;
        profile->settings.vsync = !profile->settings.vsync;
        if (!profile_write(profile))
            break;
    }
    _exit(EXIT_FAILURE);
}

// Returns how many saves it had confirmed.
static int kill_a_writer(Profile *profile, long after_nanoseconds) {
    int ends[2], status = 0, saves = 0;
    ck_assert_int_eq(pipe(ends), 0);
    const pid_t writer = fork();
    if (writer == 0)
        save_until_killed(profile, ends[1]);
    ck_assert_int_gt(writer, 0);
    close(ends[1]);
    char byte;
    const bool started = read(ends[0], &byte, 1) == 1;
    nanosleep(&(struct timespec){0, after_nanoseconds}, NULL);
    kill(writer, SIGKILL);
    waitpid(writer, &status, 0);
    ck_assert(started && WIFSIGNALED(status));
    while (read(ends[0], &byte, 1) == 1)
        saves++;
    close(ends[0]);
    return saves;
}

TEST(killing_the_writer_200_times_loses_nothing) {
    const TestPath folder = folder_with_progress(0);
    Rng rng = rng_seeded(1);
    int confirmed = 0;
    for (int kills = 0; kills <= 200; kills++) {
        Profile *profile = profile_open(folder.text);
        const int found = profile->save.cleared[0];
        ck_assert_int_eq(profile->notices.count, 0);
        ck_assert_msg(found == confirmed || found == confirmed + 1, "%d for %d", found, confirmed);
        ck_assert(profile->settings.rumble == 0.25f);
        if (kills < 200)
            confirmed = found + kill_a_writer(profile, rng_int(&rng, 0, 3000000));
        profile_close(profile);
    }
    ck_assert_int_gt(confirmed, 0);
    test_folder_remove(&folder);
}

TEST(an_edit_in_the_games_own_layout_is_kept_when_the_merge_undoes_it) {
    const TestPath folder = folder_with_progress(5), other = folder_with_progress(2);
    Profile *profile = profile_open(folder.text);
    Text edited = test_folder_read(&other, "save.txt");
    test_folder_write(&folder, "save.txt", edited.data);
    ck_assert(profile_refresh(profile, 1) && profile_write(profile));
    assert_holds(&folder, "save.txt.old-1", edited.data);
    profile->save.cleared[0]++;
    ck_assert(profile_write(profile) && !test_folder_has(&folder, "save.txt.old-2"));
    text_free(&edited);
    profile_close(profile);
    test_folder_remove(&folder);
    test_folder_remove(&other);
}

TEST(a_save_that_changes_meanwhile_is_merged_unless_it_is_damaged_or_newer) {
    const TestPath folder = folder_with_progress(5);
    Profile *first = profile_open(folder.text), *second = profile_open(folder.text);
    second->save.cleared[0] = 9;
    ck_assert(profile_write(second));
    first->save.cleared[0] = 6;
    ck_assert(profile_write(first));
    ck_assert(!test_folder_has(&folder, "save.txt.old-1"));
    assert_reopens_with(&folder, 9);

    const char *const edits[][2] = {
        {"format = 3\n[cleared]\neasy = 12 // mine\nnormal = 0\nhard = 0\n[end]\n",
         "save.txt.old-1"},
        {"format = 3\n[cleared]\neasy = 50\n", "save.txt.old-2"}};
    for (int i = 0; i < COUNT_OF(edits); i++) {
        test_folder_write(&folder, "save.txt", edits[i][0]);
        first->save.cleared[1]++;
        ck_assert(profile_write(first));
        assert_holds(&folder, edits[i][1], edits[i][0]);
        assert_reopens_with(&folder, 12);
    }

    test_folder_write(&folder, "save.txt", "format = 99\n");
    first->save.cleared[0] = 17;
    ck_assert(!profile_write(first));
    only_notice(first, NOTICE_NEWER);
    assert_holds(&folder, "save.txt", "format = 99\n");
    profile_close(first);
    profile_close(second);
    test_folder_remove(&folder);
}

static bool knows_all_but_a_slip(BindingType type, const char *name) {
    return type != BINDING_KEY || strcmp(name, "Spcae") != 0;
}

TEST(a_binding_to_no_known_key_is_told_and_takes_its_default) {
    const TestPath folder = test_folder_make();
    const char *edited = "[keyboard]\ndash = Spcae\npulse = F\n";
    test_folder_write(&folder, "settings.txt", edited);
    Profile *profile = profile_open(folder.text);
    profile_check_bindings(profile, knows_all_but_a_slip);
    const StoreNotice notice = only_notice(profile, NOTICE_MISTAKE);
    assert_contains(notice.detail, "[keyboard] dash: there is no key or button called \"Spcae\"");
    ck_assert_str_eq(profile->settings.bindings[BINDING_KEY][CONTROL_DASH][0], "Space");
    ck_assert_str_eq(profile->settings.bindings[BINDING_KEY][CONTROL_PULSE][0], "F");
    ck_assert(profile_write(profile));
    assert_holds(&folder, "settings.txt", edited);
    profile->settings.rumble = 0;
    ck_assert(profile_write(profile));
    assert_holds(&folder, "settings.txt.old-1", edited);
    profile_close(profile);
    test_folder_remove(&folder);
}
