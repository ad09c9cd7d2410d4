#include "platform/watch.h"

#include <string.h>

#include "base/os/tree_stamp.h"

#define POLL_SECONDS 0.08
#define SETTLE_SECONDS 0.15 // without a further change

FileWatch watch_start(const char *path) {
    FileWatch watch = {0};
    if (path)
        watch_add(&watch, path);
    return watch;
}

void watch_add(FileWatch *watch, const char *path) {
    for (int i = 0; i < watch->paths.count; i++)
        if (strcmp(watch->paths.items[i], path) == 0)
            return;
    LIST_PUSH(&watch->paths, string_copy(path));
    const Hash added = tree_stamp(path);
    watch->reported += added;
    watch->seen += added;
}

void watch_free(FileWatch *watch) {
    path_list_free(&watch->paths);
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
        now += tree_stamp(watch->paths.items[i]);
    if (now != watch->seen) {
        watch->seen = now;
        watch->since_change = 0;
    }
    if (now == watch->reported || watch->since_change < SETTLE_SECONDS)
        return false;
    watch->reported = now;
    return true;
}
