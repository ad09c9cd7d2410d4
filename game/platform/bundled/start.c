#include "platform/start.h"

// Here start_was_by_desktop leaves no doubt, so any other start has a reader.
void start_leave_error_behind(const char *text) {
    (void)text;
}
