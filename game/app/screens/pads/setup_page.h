// Draws the screen that maps a pad.
#pragma once

#include "app/app.h"
#include "platform/pads/joysticks.h"
#include "platform/pads/setup.h"

#define HOLD_TO_CHOOSE 1.0f // seconds
#define HOLD_TO_LEAVE 3.0f

typedef struct {
    PadSetup setup;
    char name[PAD_NAME_SIZE];
    bool unplugged;
    SetupNews news;             // the last
    float since_news;           // seconds
    float save_held, redo_held; // seconds for which A and B have been down, while trying it
} SetupPage;

// Seconds for which a button has been held down to leave.
float setup_page_leave_held(const SetupPage *page);

void setup_page_draw(App *app, const SetupPage *page);
