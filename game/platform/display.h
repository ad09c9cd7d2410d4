// The part of the window that differs between a desktop and a page. Each also defines window.h's
// functions for fullscreen.
#pragma once

#include "platform/window.h"

enum { BASE_WIDTH = 1280, BASE_HEIGHT = 720 };

// Finds out whether a new window has a GPU, and gives it a size that suits the display.
void display_adapt(Window *window, bool keeps_size);
