#include "app/viewer/viewer.h"

const ViewerSpeed VIEWER_SPEEDS[VIEWER_SPEED_COUNT] = {{0.25f, "×¼"}, {0.5f, "×½"}, {1, "×1"},
                                                       {2, "×2"},     {4, "×4"},    {8, "×8"}};

enum { NEAR_START = 2 * TICKS_PER_SECOND, LONGEST_LINE = 1 << 30 };

const ReplaySummary *viewer_level_summary(const Viewer *viewer, int index) {
    return &viewer->replay->steps.items[viewer->levels.items[index].step].level.summary;
}

bool viewer_begin(Viewer *viewer, Diagnostics *diagnostics) {
    const RunReplay *replay = viewer->replay;
    int start = 0;
    for (int step = run_replay_next_level(replay, NO_RUN_STEP, 1);
         step != NO_RUN_STEP && start < LONGEST_LINE;
         step = run_replay_next_level(replay, step, 1)) {
        LIST_PUSH(&viewer->levels, (ViewerLevel){step, start});
        start += replay->steps.items[step].level.summary.length + 1;
    }
    return viewer_open_level(viewer, 0, diagnostics);
}

bool viewer_open_level(Viewer *viewer, int index, Diagnostics *diagnostics) {
    Replay *level = run_replay_level(viewer->replay, viewer->levels.items[index].step, viewer->path,
                                     diagnostics);
    Session *session = session_open_replay(level, viewer->path, diagnostics);
    if (!session)
        return false;
    session_free(viewer->session);
    viewer->session = session;
    viewer->level = index;
    return true;
}

int viewer_level_at(const Viewer *viewer, int tick) {
    int index = viewer->levels.count - 1;
    while (index > 0 && viewer->levels.items[index].start > tick)
        index--;
    return index;
}

void viewer_skip(Viewer *viewer, int direction) {
    const int tick = viewer_tick(viewer), level = viewer_level_at(viewer, tick);
    const bool restarts = direction < 0 && tick - viewer->levels.items[level].start > NEAR_START;
    const int target = max_int(restarts ? level : level + direction, 0);
    viewer_seek(viewer, target < viewer->levels.count ? viewer->levels.items[target].start
                                                      : viewer_length(viewer));
}

const ReplaySummary *viewer_summary(const Viewer *viewer) {
    return &session_playback(viewer->session)->replay->summary;
}

int viewer_length(const Viewer *viewer) {
    const int last = viewer->levels.count - 1;
    return viewer->levels.items[last].start + viewer_level_summary(viewer, last)->length;
}

int viewer_tick(const Viewer *viewer) {
    if (viewer->seeking != NO_TICK)
        return viewer->seeking;
    return viewer->levels.items[viewer->level].start + session_playback(viewer->session)->tick;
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
