// Lets a test that waits for a fork compile. It is left out before it gets here.
#pragma once

#define WIFSIGNALED(status) needs_posix("WIFSIGNALED")
