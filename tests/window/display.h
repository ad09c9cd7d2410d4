// The real program in a real window of 640 x 360, on an X server of the test's own.
#pragma once

#include "support/child.h"
#include "support/test.h"
#include "support/test_app.h"

enum { MAX_POLLS = 1200, POLL_MILLISECONDS = 50 };

#define XDOTOOL(...) ck_assert_int_eq(child_run(WORDS("xdotool", __VA_ARGS__)).status, 0)

typedef struct {
    TestApp home;
    pid_t server, game;
} TestDisplay;

TestDisplay test_display_open(void);
void test_display_close(TestDisplay *display);

// Both may be NULL, for the title screen.
void start_game(TestDisplay *display, const char *command, const char *operand);

// A release and a press of one key that reach a busy X server together get the same time, which is
// how SDL knows auto-repeat. So each key here waits until the server has had the one before.
void press_keys(const char *const *keys);
