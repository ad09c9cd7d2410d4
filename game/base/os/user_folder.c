#include "base/os/user_folder.h"

#include "base/os/path.h"

char *user_folder_path(void) {
    const char *data = getenv("XDG_DATA_HOME"), *home = getenv("HOME");
    return data   ? path_join(data, "pushout")
           : home ? path_join(home, ".local/share/pushout")
                  : NULL;
}
