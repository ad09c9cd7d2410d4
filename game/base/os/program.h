// The running program: its arguments, its standard streams and its use of the processor.
#pragma once

#include "base/os/path.h"

// Call it first. It gives Windows what a POSIX system starts with: streams that reach the terminal
// and change no bytes, and arguments in UTF-8 whose wildcards are expanded. It returns the
// arguments, with the program's name first.
PathList program_start(int argc, char **argv);

// The time that all threads have spent working. On Windows it rises in steps of 16 ms.
double program_cpu_seconds(void);
