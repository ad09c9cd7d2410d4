// The replay viewer's state and its transport controls, which its screen and its control bar share.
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
    int seeking; // the target of the seek in progress, or NO_TICK
    TickClock clock;
    float controls; // how far the control bar has slid in, from 0 to 1
    SoundListener listener;
    bool lacks_pack;    // that the replay was made in
    char *earlier_pack; // the root of the one to go back to; NULL for the shipped one
} Viewer;

const ReplaySummary *viewer_summary(const Viewer *viewer);
int viewer_length(const Viewer *viewer); // in ticks
int viewer_tick(const Viewer *viewer);   // the tick on screen, or the target of a seek
void viewer_seek(Viewer *viewer, int tick);
void viewer_toggle_pause(Viewer *viewer);
