// The replay viewer, for its two files.
#pragma once

#include "app/app.h"
#include "platform/clock.h"
#include "session/session.h"
#include "view/inspector/inspector.h"
#include "view/sounds.h"

typedef struct {
    float factor;
    const char *label;
} ViewerSpeed;

enum { VIEWER_SPEED_COUNT = 6 };
extern const ViewerSpeed VIEWER_SPEEDS[VIEWER_SPEED_COUNT];

typedef struct {
    Screen screen;
    Session *session;
    Inspector *inspector;
    int speed; // an index into VIEWER_SPEEDS
    bool paused, clicked, dragging;
    int seeking; // the tick that it is on its way to, or NO_TICK
    TickClock clock;
    float controls; // how far they are shown, from 0 to 1
    Listener listener;
} Viewer;

const ReplaySummary *viewer_summary(const Viewer *viewer);
int viewer_length(const Viewer *viewer); // in ticks
int viewer_tick(const Viewer *viewer);   // that is shown, or on its way
void viewer_seek(Viewer *viewer, int tick);
void viewer_toggle_pause(Viewer *viewer);

void viewer_run_bar(App *app, Viewer *viewer, float seconds);
