#include "base/os/tree_stamp.h"

#include "base/os/file.h"
#include "base/os/mount.h"
#include "base/os/native.h"

enum { MAX_DEPTH = 7 }; // also ends loops of links

typedef struct {
    const char *folder;
    int depth;
    bool follows_links;
    Hash sum; // so that the order of the names does not matter
} Walk;

static bool add_name(NativeName found, void *context);

static Hash stamp_on_disk(const char *path, int depth, bool follows_links) {
    NativeStatus status;
    if (native_status(path, &status))
        return 0;
    if (status.type != ENTRY_FOLDER)
        return status.stamp;
    Walk walk = {path, depth, follows_links, 0};
    if (depth < MAX_DEPTH)
        native_list(path, add_name, &walk);
    return walk.sum;
}

static bool add_name(NativeName found, void *context) {
    Walk *walk = context;
    if (found.name[0] == '.')
        return true;
    Hash stamp = found.stamp;
    if (!stamp) {
        char *path = path_join(walk->folder, found.name);
        if (walk->follows_links || !native_is_link(path))
            stamp = stamp_on_disk(path, walk->depth + 1, walk->follows_links);
        free(path);
    }
    walk->sum += hash_string(stamp, found.name);
    return true;
}

Hash tree_stamp(const char *path) {
    MountedPath located = mount_locate(path);
    const Hash stamp = !located.mount ? stamp_on_disk(path, 0, true)
                       : located.on_disk && file_exists(path)
                           ? stamp_on_disk(located.on_disk, 0, false)
                           : file_info(path).stamp;
    mounted_path_free(&located);
    return stamp;
}
