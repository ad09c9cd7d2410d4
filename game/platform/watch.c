#include "platform/watch.h"

#include <dirent.h>
#include <sys/stat.h>

#include "base/file.h"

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
    if (!path)
        return (Watch){0};
    const Hash now = fingerprint(path, 0);
    return (Watch){.path = string_copy(path), .reported = now, .seen = now};
}

void watch_free(Watch *watch) {
    free(watch->path);
    *watch = (Watch){0};
}

bool watch_changed(Watch *watch, double seconds) {
    watch->steady += seconds;
    watch->until_look -= seconds;
    if (!watch->path || watch->until_look > 0)
        return false;
    watch->until_look = LOOK_SECONDS;
    const Hash now = fingerprint(watch->path, 0);
    if (now != watch->seen) {
        watch->seen = now;
        watch->steady = 0;
    }
    if (now == watch->reported || watch->steady < SETTLE_SECONDS)
        return false;
    watch->reported = now;
    return true;
}
