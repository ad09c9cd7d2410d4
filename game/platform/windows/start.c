#include "platform/start.h"

#include <windows.h>

// A console, a pipe, a file and NUL all have a type. Explorer passes no handle.
bool start_was_by_desktop(void) {
    return GetFileType(GetStdHandle(STD_ERROR_HANDLE)) == FILE_TYPE_UNKNOWN;
}
