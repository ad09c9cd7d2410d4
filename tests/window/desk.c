#include "desk.h"

#include <signal.h>
#include <unistd.h>

Desk open_desk(void) {
    Desk desk = {.home = test_app_prepare()};
    int ends[2];
    char descriptor[16], display[16] = ":";
    ck_assert_int_eq(pipe(ends), 0);
    snprintf(descriptor, sizeof descriptor, "%d", ends[1]);
    desk.server = child_start(WORDS("Xvfb", "-displayfd", descriptor, "-screen", "0", "640x360x24",
                                    "-nolisten", "tcp", "-noreset"),
                              NULL, "/dev/null");
    close(ends[1]);
    FILE *answer = fdopen(ends[0], "r");
    ck_assert_msg(fgets(display + 1, sizeof display - 1, answer), "Xvfb did not start");
    fclose(answer);
    display[strcspn(display, "\n")] = '\0';
    setenv("DISPLAY", display, 1);
    unsetenv("SDL_VIDEODRIVER");
    unsetenv("WAYLAND_DISPLAY");
    return desk;
}

void close_desk(Desk *desk) {
    kill(desk->server, SIGTERM);
    child_wait(desk->server);
    test_app_close(&desk->home);
}

void start_game(Desk *desk, const char *command, const char *operand) {
    // The graphics drivers keep memory to the end. tests/app looks for leaks without them.
    desk->game = child_start(
        WORDS("env", "LSAN_OPTIONS=detect_leaks=0", child_game(), command, operand), NULL, NULL);
    XDOTOOL("search", "--sync", "--onlyvisible", "--name", "^Pushout$", "windowfocus", "--sync");
}

void press_keys(const char *const *keys) {
    for (; *keys; keys++) {
        XDOTOOL("key", *keys, "getmouselocation"); // the answer is a round trip
        SDL_Delay(5);
    }
}
