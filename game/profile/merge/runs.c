// Merges the runs under way. The first of a slot is the one on offer, so the order matters.
#include "base/list_drop.h"
#include "profile/career/past_runs.h"
#include "profile/merge/parts.h"
#include "profile/save_runs.h"
#include "profile/waiting_runs.h"

enum { NOT_ENDED = -1 };

// Only what is stored counts. Either may be NULL.
static bool stored_alike(const RunState *a, const RunState *b) {
    if (!a || !b)
        return a == b;
    Text first = {0}, second = {0};
    save_write_run(a, 0, &first);
    save_write_run(b, 0, &second);
    const bool alike = text_equal(&first, &second);
    text_free(&first);
    text_free(&second);
    return alike;
}

// The run's time at its latest ending.
static int ending_ticks(const Save *save, uint64_t id) {
    int ticks = NOT_ENDED;
    for (int i = 0; id != 0 && i < save->scores.count; i++)
        if (save->scores.items[i].run == id)
            ticks = max_int(ticks, save->scores.items[i].ticks);
    for (int i = 0; id != 0 && i < save->career.runs.count; i++)
        if (save->career.runs.items[i].id == id)
            ticks = max_int(ticks, save->career.runs.items[i].ticks);
    return ticks;
}

// `side` lacks the run. A Descent may have gone on from the ending that `side` knows.
static bool has_ended(const Save *side, const Save *base, const RunState *run) {
    const int ticks = ending_ticks(side, run->id);
    return ticks > ending_ticks(base, run->id) && !(run->descent.went_on && run->ticks >= ticks);
}

// What becomes of one run, of which either side may have no version. NULL when it goes.
static const RunState *choose(const Merge *merge, const RunState *ours, const RunState *theirs) {
    const RunState *base = save_find_run(merge->base, ours ? ours : theirs);
    if (stored_alike(theirs, base))
        return ours;
    if (stored_alike(ours, base))
        return ours || !has_ended(merge->ours, merge->base, theirs) ? theirs : NULL;
    if (ours && theirs)
        return run_is_further(theirs, ours) ? theirs : ours;
    if (ours)
        return merge->related && has_ended(merge->theirs, merge->base, ours) ? NULL : ours;
    return has_ended(merge->ours, merge->base, theirs) ? NULL : theirs;
}

// Adds to `result` the runs of one slot, in the order that `side` has them.
static void take_slot(const Merge *merge, const Save *side, const RunState *slot, Save *result) {
    for (int i = 0; i < side->runs.count; i++) {
        const RunState *run = &side->runs.items[i];
        if (!runs_share_slot(run, slot) || save_find_run(result, run))
            continue;
        const bool is_ours = side == merge->ours;
        const RunState *chosen = choose(merge, is_ours ? run : save_find_run(merge->ours, run),
                                        is_ours ? save_find_run(merge->theirs, run) : run);
        if (chosen)
            LIST_PUSH(&result->runs, *chosen);
    }
}

// The run that was played last is the one on offer.
static void merge_slot(const Merge *merge, const RunState *slot, Save *result) {
    const Mode mode = slot->mode;
    const Difficulty difficulty = slot->difficulty;
    const RunState *ours = save_run(merge->ours, mode, difficulty);
    const bool ours_first =
        ours && (!merge->related || !stored_alike(ours, save_run(merge->base, mode, difficulty)));
    take_slot(merge, ours_first ? merge->ours : merge->theirs, slot, result);
    take_slot(merge, ours_first ? merge->theirs : merge->ours, slot, result);

    const RunState *offered = save_run(result, mode, difficulty);
    if (stored_alike(offered, ours))
        return;
    save_spare_run(merge->ours, slot, true);
    const bool is_theirs = stored_alike(offered, save_run(merge->theirs, mode, difficulty));
    save_reset_place(merge->ours, slot, is_theirs ? merge->theirs : NULL);
}

// This copy may be in the middle of that run, and would then save it again.
static void note_ending(const Merge *merge, uint64_t id) {
    if (ending_ticks(merge->theirs, id) > ending_ticks(merge->base, id) &&
        !save_ended_elsewhere(merge->ours, id))
        LIST_PUSH(&merge->ours->sitting.ended, (EndedRun){.id = id});
}

static void note_endings(const Merge *merge) {
    Save *ours = merge->ours;
    const Save *theirs = merge->theirs;
    for (int i = 0; i < theirs->scores.count; i++)
        note_ending(merge, theirs->scores.items[i].run);
    for (int i = 0; i < theirs->career.runs.count; i++)
        note_ending(merge, theirs->career.runs.items[i].id);
    for (int i = 0; i < ours->runs.count; i++) {
        const EndedRun *went_on = save_ended_elsewhere(ours, ours->runs.items[i].id);
        if (went_on)
            LIST_DROP(&ours->sitting.ended, went_on - ours->sitting.ended.items);
    }
}

void merge_runs(const Merge *merge) {
    const Save *const sides[] = {merge->ours, merge->theirs};
    Save result = {0};
    for (int side = 0; side < COUNT_OF(sides); side++)
        for (int i = 0; i < sides[side]->runs.count; i++) {
            const RunState *run = &sides[side]->runs.items[i];
            if (!save_run(&result, run->mode, run->difficulty))
                merge_slot(merge, run, &result);
        }
    free(merge->ours->runs.items);
    merge->ours->runs = result.runs;
    if (merge->related)
        note_endings(merge);
}
