#include "platform/host.h"

bool host_is_browser(void) {
    return false;
}
