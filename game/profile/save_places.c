// Keeps a player's place in a campaign whose levels change from one version to the next.
#include <string.h>

#include "profile/save.h"

// Two levels may share an id, so the one at `expected` comes first.
static int find_id(const PathList *ids, const char *id, int expected) {
    if (expected >= 0 && expected < ids->count && strcmp(ids->items[expected], id) == 0)
        return expected;
    return string_find(id, (const char *const *)ids->items, ids->count);
}

int save_cleared_in(const Save *save, const PathList *ids, Difficulty difficulty) {
    const int cleared = save->cleared[difficulty];
    return max_int(cleared, find_id(ids, save->places.won[difficulty], cleared - 1) + 1);
}

void save_follow_levels(Save *save, const PathList *ids) {
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++)
        save->cleared[difficulty] = save_cleared_in(save, ids, difficulty);
    for (int i = 0; i < save->runs.count && ids->count > 0; i++) {
        RunState *run = &save->runs.items[i];
        if (run->mode != MODE_CAMPAIGN)
            continue;
        const bool on_offer = run == save_run(save, run->mode, run->difficulty);
        const int stage =
            on_offer ? find_id(ids, save->places.next[run->difficulty], run->stage) : -1;
        run->stage = stage >= 0 ? stage : min_int(run->stage, ids->count - 1);
    }
}
