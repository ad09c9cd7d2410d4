#include "base/os/path.h"
#include "base/os/user_folder.h"

// The XDG specification has an empty or relative value ignored.
char *user_folder_path(void) {
    const char *data = getenv("XDG_DATA_HOME"), *home = getenv("HOME");
    return data && data[0] == '/' ? path_join(data, "pushout")
           : home && home[0]      ? path_join(home, ".local/share/pushout")
                                  : NULL;
}
