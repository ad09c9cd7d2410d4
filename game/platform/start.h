// Whether anybody reads the program's messages. Each system's folder defines these.
#pragma once

#include <stdbool.h>

// True when a desktop or a page has certainly started it, so no script waits for it to end.
bool start_was_by_desktop(void);

// For any other start. If the messages go nowhere, it shows the text in a box that the caller of
// the program does not have to wait for.
void start_leave_error_behind(const char *text);
