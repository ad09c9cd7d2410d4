#include "platform/watch.h"

#include <string.h>

#include "base/os/folder_alarm.h"
#include "base/os/tree_stamp.h"

#define POLL_SECONDS 0.08
#define SETTLE_SECONDS 0.15 // without a further change

struct WatchedPath {
    char *path;
    FolderAlarm *alarm;
    Hash stamp;
};

// The alarm is set first, so that no change falls between the two.
static Hash stamp_of(WatchedPath *watched) {
    if (folder_alarm_rang(watched->alarm)) {
        folder_alarm_free(watched->alarm);
        watched->alarm = folder_alarm_set(watched->path);
        watched->stamp = tree_stamp(watched->path);
    }
    return watched->stamp;
}

FileWatch watch_start(const char *path) {
    FileWatch watch = {0};
    if (path)
        watch_add(&watch, path);
    return watch;
}

void watch_add(FileWatch *watch, const char *path) {
    for (int i = 0; i < watch->paths.count; i++)
        if (strcmp(watch->paths.items[i].path, path) == 0)
            return;
    LIST_PUSH(&watch->paths, (WatchedPath){.path = string_copy(path)});
    const Hash added = stamp_of(&watch->paths.items[watch->paths.count - 1]);
    watch->reported += added;
    watch->seen += added;
}

void watch_free(FileWatch *watch) {
    for (int i = 0; i < watch->paths.count; i++) {
        folder_alarm_free(watch->paths.items[i].alarm);
        free(watch->paths.items[i].path);
    }
    free(watch->paths.items);
    *watch = (FileWatch){0};
}

bool watch_changed(FileWatch *watch, double seconds) {
    watch->since_change += seconds;
    watch->until_poll -= seconds;
    if (watch->until_poll > 0)
        return false;
    watch->until_poll = POLL_SECONDS;
    Hash now = 0;
    for (int i = 0; i < watch->paths.count; i++)
        now += stamp_of(&watch->paths.items[i]);
    if (now != watch->seen) {
        watch->seen = now;
        watch->since_change = 0;
    }
    if (now == watch->reported || watch->since_change < SETTLE_SECONDS)
        return false;
    watch->reported = now;
    return true;
}
