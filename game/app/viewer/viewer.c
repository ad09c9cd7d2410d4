#include "app/viewer/viewer.h"

const ViewerSpeed VIEWER_SPEEDS[VIEWER_SPEED_COUNT] = {{0.25f, "×¼"}, {0.5f, "×½"}, {1, "×1"},
                                                       {2, "×2"},     {4, "×4"},    {8, "×8"}};

const ReplaySummary *viewer_summary(const Viewer *viewer) {
    return &session_playback(viewer->session)->replay->summary;
}

int viewer_length(const Viewer *viewer) {
    return viewer_summary(viewer)->length;
}

int viewer_tick(const Viewer *viewer) {
    return viewer->seeking == NO_TICK ? session_playback(viewer->session)->tick : viewer->seeking;
}

void viewer_seek(Viewer *viewer, int tick) {
    const int target = clamp_int(tick, 0, viewer_length(viewer));
    if (target != viewer_tick(viewer))
        viewer->seeking = target;
}

void viewer_toggle_pause(Viewer *viewer) {
    viewer->paused = !viewer->paused;
    if (!viewer->paused && viewer_tick(viewer) == viewer_length(viewer))
        viewer_seek(viewer, 0);
}
