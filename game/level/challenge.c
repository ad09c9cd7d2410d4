#include "level/challenge.h"

const char *const METRIC_NAMES[METRIC_COUNT] = {"none",  "strokes", "time",
                                                "kills", "chain",   "score"};
const char *const MEDAL_NAMES[MEDAL_COUNT] = {"none", "bronze", "silver", "gold"};

Medal challenge_medal(const Challenge *challenge, int result) {
    for (Medal medal = MEDAL_GOLD; medal > MEDAL_NONE; medal--)
        if (challenge->marks[medal] > 0 &&
            !metric_beats(challenge->metric, challenge->marks[medal], result))
            return medal;
    return MEDAL_NONE;
}

Medal challenge_next_medal(const Challenge *challenge, Medal medal) {
    for (Medal next = medal + 1; next < MEDAL_COUNT; next++)
        if (challenge->marks[next] > 0)
            return next;
    return MEDAL_NONE;
}
