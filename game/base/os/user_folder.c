#include "base/os/user_folder.h"

#include "base/os/disk.h"
#include "base/os/leftovers.h"

enum { DEEPEST_SUBFOLDER = 3 };

char *user_folder_open(void) {
    char *folder = user_folder_path();
    Diagnostics ignored = {0};
    const bool made = folder && disk_make_private_folder(folder, &ignored);
    diagnostics_free(&ignored);
    if (!made) {
        free(folder);
        return NULL;
    }
    leftovers_clear(folder, DEEPEST_SUBFOLDER);
    return folder;
}
