#include "platform/watch.h"

#include <string.h>

#define POLL_SECONDS 0.08
#define SETTLE_SECONDS 0.15 // without a further change

enum { MAX_DEPTH = 7 }; // also ends loops of links

// A hash that changes when the file, or any file under the folder, is saved, added or removed.
static Hash fingerprint(const char *path, int depth) {
    const FileInfo info = file_info(path);
    if (!info.is_folder)
        return info.stamp;
    Hash sum = 0;
    PathList children = depth < MAX_DEPTH ? folder_list(path, "") : (PathList){0};
    for (int i = 0; i < children.count; i++)
        sum += hash_string(fingerprint(children.items[i], depth + 1), path_name(children.items[i]));
    path_list_free(&children);
    return sum;
}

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
    const Hash added = fingerprint(path, 0);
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
        now += fingerprint(watch->paths.items[i], 0);
    if (now != watch->seen) {
        watch->seen = now;
        watch->since_change = 0;
    }
    if (now == watch->reported || watch->since_change < SETTLE_SECONDS)
        return false;
    watch->reported = now;
    return true;
}
