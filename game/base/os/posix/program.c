#include "base/os/program.h"

#include <time.h>

PathList program_start(int argc, char **argv) {
    PathList words = {0};
    for (int i = 0; i < argc; i++)
        LIST_PUSH(&words, string_copy(argv[i]));
    return words;
}

double program_cpu_seconds(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}
