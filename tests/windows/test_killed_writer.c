// The twin of the test in tests/profile/test_store.c. With no fork, the writer is this program and
// this test again, so the file must hold no other test.
#include "windows/support/system.h"

#include <stdio.h>

#include "base/math/rng.h"
#include "profile/profile.h"
#include "support/child.h"
#include "support/folder.h"
#include "support/test.h"

enum { KILLS = 40, KILLED = 99, LONGEST_WAIT_MILLISECONDS = 20 };

// Saves one more level each time, and prints a byte at the start and after each save.
static void save_until_killed(const char *folder) {
    Profile *profile = profile_open(folder);
    while (putchar('.') != EOF && fflush(stdout) == 0) {
        profile->save.cleared[0]++;
        if (!profile_write(profile))
            break;
    }
    _exit(EXIT_FAILURE);
}

static int bytes_printed(const TestPath *folder) {
    Text printed = test_folder_read(folder, "printed");
    const int count = (int)printed.length;
    text_free(&printed);
    return count;
}

// Returns how many saves it had confirmed.
static int kill_a_writer(const TestPath *folder, int after_milliseconds) {
    char program[MAX_PATH];
    GetModuleFileNameA(NULL, program, sizeof program);
    const pid_t writer = child_start(WORDS(program, "NUL", __FILE__),
                                     test_folder_path(folder, "printed").text, NULL);
    HANDLE process = (HANDLE)writer; // NOLINT(performance-no-int-to-ptr)
    while (bytes_printed(folder) == 0)
        ck_assert_int_eq(WaitForSingleObject(process, 5), WAIT_TIMEOUT);
    Sleep((DWORD)after_milliseconds);
    TerminateProcess(process, KILLED);
    ck_assert_int_eq(child_wait(writer), KILLED);
    return bytes_printed(folder) - 1;
}

TEST(killing_the_writer_40_times_loses_nothing) {
    if (getenv("WRITER_FOLDER"))
        save_until_killed(getenv("WRITER_FOLDER"));
    const TestPath folder = test_folder_make();
    _putenv_s("WRITER_FOLDER", folder.text);
    Rng rng = rng_seeded(1);
    int confirmed = 0;
    for (int kills = 0; kills <= KILLS; kills++) {
        Profile *profile = profile_open(folder.text);
        const int found = profile->save.cleared[0];
        ck_assert_int_eq(profile->notices.count, 0);
        ck_assert_msg(found == confirmed || found == confirmed + 1, "%d for %d", found, confirmed);
        profile_close(profile);
        if (kills < KILLS)
            confirmed = found + kill_a_writer(&folder, rng_int(&rng, 0, LONGEST_WAIT_MILLISECONDS));
    }
    ck_assert_int_gt(confirmed, 0);
    test_folder_remove(&folder);
}
