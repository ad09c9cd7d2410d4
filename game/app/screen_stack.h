// The stack of screens, with the title at the bottom. Only the top screen gets events and frames.
#pragma once

#include "app/app.h"

// These take effect between frames, in the order of the calls.
void app_push(App *app, Screen *screen, const ScreenType *type);
void app_pop(App *app);
void app_pop_to(App *app, const Screen *screen); // leaves that screen on top

Screen *app_top(const App *app);

// Call in a frame in which nothing is animating. Drawing then stops soon after the last event.
void app_rest(App *app);

// True while a push or a pop is waiting to take effect.
bool stack_is_changing(const ScreenStack *stack);

// Eases the top screen out, and then carries out the pushes and pops.
void stack_settle(App *app, float seconds);

// Draws the backdrop and the top screen, and sets the frame's pace.
void stack_draw(App *app, float seconds);

// Returns false when a screen has unsaved work. That screen is then brought to the top.
bool stack_may_leave(App *app);
void stack_close_all(App *app);
