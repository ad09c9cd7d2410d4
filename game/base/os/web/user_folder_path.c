#include "base/memory.h"
#include "base/os/user_folder.h"

char *user_folder_path(void) {
    return string_copy("/user");
}
