// Verifies the replays that it is given. It needs no SDL, so it can be built for other CPUs.
#include <stdio.h>

#include "replay/playback.h"

static bool verifies(const char *path) {
    Diagnostics diagnostics = {0};
    Replay *replay = replay_load(path, &diagnostics);
    Playback *playback = replay ? playback_create(replay, path, &diagnostics) : NULL;
    const int difference = playback ? playback_verify(playback) : 0;
    diagnostics_print(&diagnostics, stderr);
    diagnostics_free(&diagnostics);
    if (playback && difference != NO_TICK)
        fprintf(stderr, "%s: differs from tick %d\n", path, difference);
    if (playback)
        playback_free(playback);
    if (replay)
        replay_free(replay);
    return difference == NO_TICK;
}

int main(int argc, char **argv) {
    int failed = 0;
    for (int i = 1; i < argc; i++)
        failed += !verifies(argv[i]);
    printf("%d of %d replays verify\n", argc - 1 - failed, argc - 1);
    return failed == 0 && argc > 1 ? EXIT_SUCCESS : EXIT_FAILURE;
}
