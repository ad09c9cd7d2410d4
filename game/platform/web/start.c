#include "platform/start.h"

bool start_was_by_desktop(void) {
    return true;
}
