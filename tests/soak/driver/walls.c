// Ten million ticks of random play, or as many as the first argument says. The second is the seed
// of the first level, so that a fault can be played again by itself.
#include <stdio.h>

#include "support/random_play.h"
#include "support/shipped_defs.h"

enum { TICKS_PER_LEVEL = 2000, DEFAULT_TICKS = 10000000 };

int main(int argc, char **argv) {
    const long ticks = argc > 1 ? strtol(argv[1], NULL, 10) : DEFAULT_TICKS;
    Defs *defs = shipped_defs_load();
    if (!defs)
        return EXIT_FAILURE;
    const long levels = ticks / TICKS_PER_LEVEL;
    int faults = 0;
    const long first = argc > 2 ? strtol(argv[2], NULL, 10) : 1;
    for (long seed = first; seed < first + levels; seed++) {
        Text fault = {0};
        if (!random_play_run((uint64_t)seed, defs, TICKS_PER_LEVEL, &fault)) {
            puts(text_string(&fault));
            faults++;
        }
        text_free(&fault);
    }
    printf("Walls: %ld ticks in %ld random levels, %d with a fault\n", levels * TICKS_PER_LEVEL,
           levels, faults);
    defs_free(defs);
    return faults == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
