#include "base/os/posix/rename.h"

#include <stdio.h>

int rename_over(const char *from, const char *to) {
    return rename(from, to);
}
