// The parts of the application that app.c puts together. Screens need none of this.
#pragma once

#include "app/app.h"

// stack.c

bool stack_is_changing(const ScreenStack *stack);

// Eases the top screen out, and then carries out the pushes and pops.
void stack_settle(App *app, float seconds);

// Draws the backdrop and the top screen, and sets the pace.
void stack_draw(App *app, float seconds);

// False when a screen objects, which is then brought to the top.
bool stack_may_leave(App *app);
void stack_close_all(App *app);

// events.c

void events_pump(App *app);

// inventory.c
void asset_check(const App *app, Diagnostics *diagnostics);

// live.c

void live_start(App *app);
void live_stop(App *app);

// Reloads what was saved since the last call.
void live_update(App *app, double seconds);
void live_draw_problems(App *app);

// Prints the diagnostics, keeps the first errors in `problem` for the screen, and empties them.
void live_note_problems(Text *problem, Diagnostics *diagnostics);

// locale.c

// The codes of the languages under `assets`. Free it with path_list_free.
PathList locale_list(const char *assets);

// `wanted` where there is such a language; else the first of the system's that there is; else "en".
Label locale_choose(const char *assets, const char *wanted);
