// The replay viewer's state and its transport controls, which its screen and its control bar share.
#pragma once

#include "app/app.h"
#include "platform/clock.h"
#include "profile/rivals/run_replay.h"
#include "session/session.h"
#include "view/inspector/inspector.h"
#include "view/sounds.h"

typedef struct {
    float factor;
    const char *label;
} ViewerSpeed;

enum { VIEWER_SPEED_COUNT = 6 };
extern const ViewerSpeed VIEWER_SPEEDS[VIEWER_SPEED_COUNT];

// The levels of a run follow each other on one line of time, and each has its last tick to itself.
typedef struct {
    int step, start;
} ViewerLevel;

typedef struct {
    Screen screen;
    char *path;
    RunReplay *replay;
    LIST(ViewerLevel) levels;
    int level; // that `session` plays
    Session *session;
    Inspector *inspector;
    int speed; // an index into VIEWER_SPEEDS
    bool paused, clicked, dragging, wants_race;
    int seeking; // the target of the seek in progress, or NO_TICK
    TickClock clock;
    float controls; // how far the control bar has slid in, from 0 to 1
    SoundListener listener;
    bool from_card;     // the replay's card lies under it
    bool lacks_pack;    // that the replay was made in
    char *earlier_pack; // the root of the one to go back to; NULL for the shipped one
} Viewer;

// Lists the replay's levels and opens the first. False after errors.
bool viewer_begin(Viewer *viewer, Diagnostics *diagnostics);

// False after errors, and the level that was open then stays so.
bool viewer_open_level(Viewer *viewer, int index, Diagnostics *diagnostics);
int viewer_level_at(const Viewer *viewer, int tick);
const ReplaySummary *viewer_level_summary(const Viewer *viewer, int index);

// To the next level for 1. For -1, to the start of this level, or from there to the one before.
void viewer_skip(Viewer *viewer, int direction);

const ReplaySummary *viewer_summary(const Viewer *viewer); // of the level that is open
int viewer_length(const Viewer *viewer);                   // in ticks
int viewer_tick(const Viewer *viewer); // the tick on screen, or the target of a seek
void viewer_seek(Viewer *viewer, int tick);
void viewer_toggle_pause(Viewer *viewer);
