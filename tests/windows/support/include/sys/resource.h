// Lets a test that sets a limit compile. It is left out before it gets here.
#pragma once

#define SIGXFSZ needs_posix("SIGXFSZ")

struct rlimit {
    unsigned long rlim_cur, rlim_max;
};
