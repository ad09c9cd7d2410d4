#include "base/os/posix/rename.h"

#include <stdio.h>
#include <unistd.h>

// Emscripten 3.1.6 never frees a file that a rename replaces, and finds it again once the new one
// is removed. Nothing else in a page can run between the two calls.
int rename_over(const char *from, const char *to) {
    unlink(to);
    return rename(from, to);
}
