#include "base/os/mount.h"

#include <string.h>

#include "base/os/disk.h"
#include "base/os/native.h"
#include "base/os/path_syntax.h"
#include "base/text/unicode.h"

static LIST(Mount *) mounts;

Mount *mount_add(const char *root, MountedZip zip) {
    const FileInfo info = disk_info(root);
    char *real = disk_real_path(root);
    Mount *mount = NEW(Mount);
    *mount = (Mount){.root = string_copy(root),
                     .absolute = disk_absolute_path(root),
                     .real = real ? real : disk_absolute_path(root),
                     .zip = zip,
                     .modified = info.modified,
                     .stamp = info.stamp};
    LIST_PUSH(&mounts, mount);
    return mount;
}

void mount_remove(Mount *mount) {
    if (!mount)
        return;
    int kept = 0;
    for (int i = 0; i < mounts.count; i++)
        if (mounts.items[i] != mount)
            mounts.items[kept++] = mounts.items[i];
    mounts.count = kept;
    free(mount->root);
    free(mount->absolute);
    free(mount->real);
    free(mount);
}

static bool is_ascii(const char *name) {
    while (*name && (uint8_t)*name < 0x80)
        name++;
    return *name == '\0';
}

// The path of what has the composed name `part` in the folder, or would have it.
static char *child_on_disk(const char *folder, const char *part) {
    char *path = path_join(folder, part);
    if (is_ascii(part) || disk_info(path).exists)
        return path;
    PathList children = disk_list(folder, "");
    for (int i = 0; i < children.count; i++) {
        char *composed = utf8_composed(path_name(children.items[i]));
        if (strcmp(composed, part) == 0) {
            free(path);
            path = string_copy(children.items[i]);
        }
        free(composed);
    }
    path_list_free(&children);
    return path;
}

static void walk_folder(MountedPath *located) {
    char *parts = string_copy(located->name);
    located->on_disk = string_copy(located->mount->root);
    for (char *part = parts; *part && located->reach == REACH_INSIDE && !located->misspelt;) {
        char *end = part + strcspn(part, "/"), *next = end + (*end == '/');
        *end = '\0';
        char *child = child_on_disk(located->on_disk, part);
        free(located->on_disk);
        located->on_disk = child;
        located->misspelt = !native_is_spelt_as_stored(child);
        if (!located->misspelt && native_is_link(child))
            located->reach = REACH_LINK;
        part = next;
    }
    free(parts);
}

static bool leaves(const char *simplified) {
    return strcmp(simplified, "..") == 0 || path_under("..", simplified) != NULL;
}

// As path_under, but in any letter case where the system ignores that. Both are simplified.
static const char *under_folder(const char *folder, const char *path) {
    const char *name = path_under(folder, path);
    if (name || !path_ignores_case())
        return name;
    char *folded_folder = utf8_folded(folder), *folded_path = utf8_folded(path);
    const char *folded_name = path_under(folded_folder, folded_path);
    name = folded_name ? path : NULL;
    for (const char *at = folded_path; name && at < folded_name; at++)
        if (*at == '/' && (name = strchr(name, '/')))
            name++;
    free(folded_folder);
    free(folded_path);
    return name;
}

// What is left of the path under the mount, simplified, or NULL. Only a path that starts with the
// root as it was given can be found to leave it: in a pack's folder, "../run.replay" is the user's.
static char *name_under(const Mount *mount, const char *path, const char *absolute) {
    const char *name = path_under(mount->root, path);
    if (!name)
        name = under_folder(mount->absolute, absolute);
    if (!name)
        name = under_folder(mount->real, absolute);
    if (!name)
        return NULL;
    char *relative = path_join(".", name); // so that "/b" or "a:b" is not taken for a root
    char *simplified = path_simplified(relative);
    free(relative);
    return simplified;
}

MountedPath mount_locate(const char *path) {
    MountedPath located = {0};
    char *absolute = mounts.count > 0 ? disk_absolute_path(path) : NULL;
    for (int i = 0; i < mounts.count; i++) {
        const Mount *mount = mounts.items[i];
        // The innermost wins, since a pack's folder may hold its zip.
        if (located.mount && strlen(mount->real) < strlen(located.mount->real))
            continue;
        char *name = name_under(mount, path, absolute);
        if (name) {
            free(located.name);
            located = (MountedPath){.mount = mount,
                                    .reach = leaves(name) ? REACH_LEAVES : REACH_INSIDE,
                                    .name = utf8_composed(name)};
        }
        free(name);
    }
    free(absolute);
    if (located.mount && !located.mount->zip.files)
        walk_folder(&located);
    return located;
}

void mounted_path_free(MountedPath *located) {
    free(located->name);
    free(located->on_disk);
    *located = (MountedPath){0};
}
