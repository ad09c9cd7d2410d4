// Runs the real application in a small hidden window, with its own home folder and a two-level
// campaign. Tests send it events and run its frames.
#pragma once

#include "app/play/play_screen.h"
#include "app/screen_stack.h"
#include "app/shell/loop.h"
#include "support/folder.h"

typedef struct {
    TestPath folder; // holds assets/, levels/ and the user's pushout/
    App *app;
} TestApp;

// An empty room, with the ship in its middle at (272, 144).
extern const char EMPTY_ROOM[];

// Makes the folder, so that a test can add to it before the start.
TestApp test_app_prepare(void);
void test_app_start(TestApp *test_app);
TestApp test_app_open(void); // both
void test_app_close(TestApp *test_app);

// Opens it and plays this text as level.lvl.
TestApp test_app_play(const char *level);

// Runs frames of a tenth of a second, which is six ticks.
void test_app_wait(TestApp *test_app, float seconds);

// These send the event, and then run frames until a screen has had time to respond.
void test_app_tap(TestApp *test_app, SDL_Scancode key);
void test_app_click(TestApp *test_app, Vec2 on_page);
void test_app_tap_pad(TestApp *test_app, SDL_Joystick *pad, SDL_GameControllerButton button);

// Whether the application nearly stops drawing when it gets no input.
bool test_app_rests(TestApp *test_app);

void test_app_key(SDL_Scancode key, bool down);
void test_app_drop(const char *path);
void test_app_window_event(SDL_WindowEventID what);

const char *test_app_screen(const TestApp *test_app); // the name of the top one
Play *test_app_game(const TestApp *test_app);
World *test_app_world(const TestApp *test_app); // not const, so that a test can arrange it
Vec2 test_app_ship(const TestApp *test_app, int player);
