#include "modes/challenge_list.h"

#include <string.h>

const char *const CHALLENGE_NAMES[CHALLENGE_COUNT] = {
    "first-break",      "dogleg",    "bank-shot",     "strike",    "wormhole",   "curling",
    "pinball",          "periscope", "wrecking-ball", "crosswind", "bricklayer", "keyhole",
    "special-delivery", "ricochet",  "short-fuse",    "long-chain"};

const Metric CHALLENGE_METRICS[CHALLENGE_COUNT] = {
    METRIC_KILLS, METRIC_STROKES, METRIC_STROKES, METRIC_KILLS,   METRIC_STROKES, METRIC_STROKES,
    METRIC_KILLS, METRIC_TIME,    METRIC_KILLS,   METRIC_STROKES, METRIC_TIME,    METRIC_STROKES,
    METRIC_TIME,  METRIC_KILLS,   METRIC_KILLS,   METRIC_CHAIN};

char *challenge_path(const char *folder, int index) {
    Text path = {0};
    text_format(&path, "%s/challenges/%02d-%s.lvl", folder, index + 1, CHALLENGE_NAMES[index]);
    return path.data;
}

int challenge_at(const char *folder, const char *path) {
    int found = NO_CHALLENGE;
    for (int i = 0; folder && path && i < CHALLENGE_COUNT && found == NO_CHALLENGE; i++) {
        char *shipped = challenge_path(folder, i);
        if (strcmp(path, shipped) == 0 || file_is_same(path, shipped))
            found = i;
        free(shipped);
    }
    return found;
}

void challenge_switch(Run *run, const char *folder, int index) {
    free(run->paths.items[0]);
    run->paths.items[0] = challenge_path(folder, index);
    run->challenge = index;
    run->state.stage = 0;
    run->state.outcome = OUTCOME_UNFINISHED;
    run->state.unranked = run->state.assisted = false;
}
