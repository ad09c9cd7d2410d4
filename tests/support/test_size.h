// How many seeds or ticks a test tries. `make test` must be quick, and `make thorough` need not.
#pragma once

#include <stdlib.h>

static inline int test_size(int quick, int thorough) {
    return getenv("THOROUGH") ? thorough : quick;
}
