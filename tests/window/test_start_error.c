// Who gets a window for an error at the start. A test that waits for one when it should not hangs.
#include <signal.h>

#include "window/display.h"

#define QUIET_GAME "env", "LSAN_OPTIONS=detect_leaks=0", child_game()

static bool has_window(void) {
    return child_run(WORDS("xdotool", "search", "--onlyvisible", "--name", "^Pushout$")).status ==
           0;
}

static void await_window(void) {
    XDOTOOL("search", "--sync", "--onlyvisible", "--name", "^Pushout$", "windowfocus", "--sync");
}

static void press_until_closed(const char *key) {
    for (int i = 0; i < MAX_POLLS && has_window(); i++) {
        XDOTOOL("key", key);
        SDL_Delay(POLL_MILLISECONDS);
    }
}

TEST(a_launcher_gets_a_window_for_an_error_and_a_script_never_waits) {
    TestDisplay display = test_display_open();
    ck_assert_int_eq(child_run(WORDS("setsid", "-w", child_game(), "no.lvl")).status, 1);
    ck_assert_int_eq(child_run(WORDS(child_game(), "--from-launcher", "check", "no.lvl")).status,
                     1);
    ck_assert_int_eq(
        child_run(WORDS(child_game(), "--from-launcher", "no.replay", "--verify")).status, 1);
    ck_assert_int_eq(
        child_run(WORDS("env", "GIO_LAUNCHED_DESKTOP_FILE_PID=1", child_game(), "--sead")).status,
        2);
    ck_assert(!has_window());

    pid_t game = child_start(WORDS(QUIET_GAME, "--sead", "--from-launcher"), NULL, "/dev/null");
    await_window();
    kill(game, SIGTERM);
    ck_assert_int_eq(child_wait(game), 2);

    setenv("PUSHOUT_DATA", "/nowhere", 1);
    game = child_start(
        WORDS("sh", "-c", "GIO_LAUNCHED_DESKTOP_FILE_PID=$$ exec \"$@\"", "sh", QUIET_GAME), NULL,
        "/dev/null");
    await_window();
    press_until_closed("Return");
    ck_assert_int_eq(child_wait(game), 1);

    game = child_start(WORDS("setsid", "-w", QUIET_GAME), "/dev/null", "/dev/null");
    ck_assert_int_eq(child_wait(game), 1);
    await_window();
    press_until_closed("Return");
    test_display_close(&display);
}
