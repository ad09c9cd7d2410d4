// Ends the process when a reader breaks a promise, which is how a fuzzer learns of a fault.
#pragma once

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

static inline void require(bool holds, const char *what) {
    if (!holds) {
        fprintf(stderr, "Broken promise: %s\n", what);
        abort();
    }
}
