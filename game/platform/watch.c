#include "platform/watch.h"

#include <dirent.h>
#include <string.h>
#include <sys/stat.h>

#define LOOK_SECONDS 0.08
#define SETTLE_SECONDS 0.15 // without a further change

enum { MAX_DEPTH = 4 }; // also ends loops of links

static Hash fingerprint(const char *path, int depth);

static Hash fingerprint_folder(const char *path, int depth) {
    Hash sum = 0; // a sum, since the order of a listing is not fixed
    DIR *folder = opendir(path);
    if (!folder)
        return sum;
    for (const struct dirent *entry; (entry = readdir(folder)) != NULL;) {
        if (entry->d_name[0] == '.')
            continue;
        char *child = path_join(path, entry->d_name);
        sum += hash_string(fingerprint(child, depth + 1), entry->d_name);
        free(child);
    }
    closedir(folder);
    return sum;
}

static Hash fingerprint(const char *path, int depth) {
    struct stat status;
    if (stat(path, &status) != 0)
        return 0;
    if (S_ISDIR(status.st_mode))
        return depth < MAX_DEPTH ? fingerprint_folder(path, depth) : 0;
    Hash hash = hash_u64(HASH_START, (uint64_t)status.st_ino);
    hash = hash_u64(hash, (uint64_t)status.st_size);
    hash = hash_u64(hash, (uint64_t)status.st_ctim.tv_sec);
    return hash_u64(hash, (uint64_t)status.st_ctim.tv_nsec);
}

Watch watch_start(const char *path) {
    Watch watch = {0};
    if (path)
        watch_add(&watch, path);
    return watch;
}

void watch_add(Watch *watch, const char *path) {
    for (int i = 0; i < watch->paths.count; i++)
        if (strcmp(watch->paths.items[i], path) == 0)
            return;
    LIST_PUSH(&watch->paths, string_copy(path));
    const Hash added = fingerprint(path, 0);
    watch->reported += added;
    watch->seen += added;
}

void watch_free(Watch *watch) {
    path_list_free(&watch->paths);
    *watch = (Watch){0};
}

bool watch_changed(Watch *watch, double seconds) {
    watch->steady += seconds;
    watch->until_look -= seconds;
    if (watch->until_look > 0)
        return false;
    watch->until_look = LOOK_SECONDS;
    Hash now = 0;
    for (int i = 0; i < watch->paths.count; i++)
        now += fingerprint(watch->paths.items[i], 0);
    if (now != watch->seen) {
        watch->seen = now;
        watch->steady = 0;
    }
    if (now == watch->reported || watch->steady < SETTLE_SECONDS)
        return false;
    watch->reported = now;
    return true;
}
