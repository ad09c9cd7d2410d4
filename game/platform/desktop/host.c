#include "platform/host.h"

bool host_is_browser(void) {
    return false;
}

bool host_file_is_ready(const char *path) {
    (void)path;
    return true;
}

void host_show_state(const char *screen, const char *language) {
    (void)screen, (void)language;
}
