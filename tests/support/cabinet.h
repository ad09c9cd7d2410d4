// The real application in a small unseen window, with a home and a two-level campaign of its own.
// Tests give it events and frames.
#pragma once

#include "app/play/play.h"
#include "support/folder.h"

typedef struct {
    TestPath folder; // holds assets/, levels/ and the user's pushout/
    App *app;
} Cabinet;

// An empty room, with the ship in its middle at (272, 144).
extern const char CABINET_ROOM[];

// Makes the folder, so that a test can add to it before the start.
Cabinet cabinet_prepare(void);
void cabinet_start(Cabinet *cabinet);
Cabinet cabinet_open(void); // both
void cabinet_close(Cabinet *cabinet);

// Opens it and plays this text as level.lvl.
Cabinet cabinet_play(const char *level);

// Frames of a tenth of a second, which is six ticks.
void cabinet_wait(Cabinet *cabinet, float seconds);

// These give the event, and then the time that a screen takes to answer.
void cabinet_tap(Cabinet *cabinet, SDL_Scancode key);
void cabinet_click(Cabinet *cabinet, Vec2 on_page);
void cabinet_tap_pad(Cabinet *cabinet, SDL_Joystick *pad, SDL_GameControllerButton button);

// Whether it all but stops drawing when it is left alone.
bool cabinet_rests(Cabinet *cabinet);

void cabinet_key(SDL_Scancode key, bool down);
void cabinet_drop(const char *path);
void cabinet_window_event(SDL_WindowEventID what);

const char *cabinet_screen(const Cabinet *cabinet); // the name of the top one
Play *cabinet_game(const Cabinet *cabinet);
World *cabinet_world(const Cabinet *cabinet);
Vec2 cabinet_ship(const Cabinet *cabinet, int player);
