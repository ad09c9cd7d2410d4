#include "window/display.h"

#include <signal.h>
#include <unistd.h>

TestDisplay test_display_open(void) {
    TestDisplay display = {.home = test_app_prepare()};
    int ends[2];
    char descriptor[16], name[16] = ":";
    ck_assert_int_eq(pipe(ends), 0);
    snprintf(descriptor, sizeof descriptor, "%d", ends[1]);
    display.server = child_start(WORDS("Xvfb", "-displayfd", descriptor, "-screen", "0",
                                       "640x360x24", "-nolisten", "tcp", "-noreset"),
                                 NULL, "/dev/null");
    close(ends[1]);
    FILE *answer = fdopen(ends[0], "r");
    ck_assert_msg(fgets(name + 1, sizeof name - 1, answer), "Xvfb did not start");
    fclose(answer);
    name[strcspn(name, "\n")] = '\0';
    setenv("DISPLAY", name, 1);
    unsetenv("SDL_VIDEODRIVER");
    unsetenv("WAYLAND_DISPLAY");
    return display;
}

void test_display_close(TestDisplay *display) {
    kill(display->server, SIGTERM);
    child_wait(display->server);
    test_app_close(&display->home);
}

void start_game(TestDisplay *display, const char *command, const char *operand) {
    // The graphics drivers keep memory to the end. tests/app looks for leaks without them.
    display->game = child_start(
        WORDS("env", "LSAN_OPTIONS=detect_leaks=0", child_game(), command, operand), NULL, NULL);
    XDOTOOL("search", "--sync", "--onlyvisible", "--name", "^Pushout$", "windowfocus", "--sync");
}

void press_keys(const char *const *keys) {
    for (; *keys; keys++) {
        XDOTOOL("key", *keys, "getmouselocation"); // forces a round trip to the server
        SDL_Delay(5);
    }
}
