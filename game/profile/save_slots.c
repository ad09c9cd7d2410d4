// The unfinished runs of a save. A slot is a mode, and for a campaign also a difficulty.
#include "base/list_drop.h"
#include "profile/waiting_runs.h"

static Difficulty slot_difficulty(Mode mode, Difficulty difficulty) {
    return mode_def(mode)->resume == RESUME_PER_DIFFICULTY ? difficulty : DIFFICULTY_NORMAL;
}

static bool is_in_slot(const RunState *run, Mode mode, Difficulty difficulty) {
    return run->mode == mode &&
           slot_difficulty(mode, run->difficulty) == slot_difficulty(mode, difficulty);
}

bool runs_share_slot(const RunState *a, const RunState *b) {
    return is_in_slot(a, b->mode, b->difficulty);
}

bool run_is_further(const RunState *run, const RunState *other) {
    return run->stage != other->stage ? run->stage > other->stage : run->steps > other->steps;
}

const RunState *save_run(const Save *save, Mode mode, Difficulty difficulty) {
    for (int i = 0; i < save->runs.count; i++)
        if (is_in_slot(&save->runs.items[i], mode, difficulty))
            return &save->runs.items[i];
    return NULL;
}

// A run has no id before its first result, nor in an older save.
const RunState *save_find_run(const Save *save, const RunState *like) {
    const RunState *found = NULL;
    for (int i = 0; i < save->runs.count; i++) {
        const RunState *run = &save->runs.items[i];
        if (run->mode != like->mode || run->difficulty != like->difficulty ||
            run->seed != like->seed)
            continue;
        if (run->id == like->id)
            return run;
        if (!found && (run->id == 0 || like->id == 0))
            found = run;
    }
    return found;
}

int save_count_waiting_runs(const Save *save) {
    int count = 0;
    for (int i = 0; i < save->runs.count; i++) {
        const RunState *run = &save->runs.items[i];
        count += save_run(save, run->mode, run->difficulty) != run;
    }
    return count;
}

static bool *spared(Save *save, const RunState *slot) {
    return &save->sitting.spared[slot->mode][slot_difficulty(slot->mode, slot->difficulty)];
}

void save_spare_run(Save *save, const RunState *slot, bool spare) {
    *spared(save, slot) = spare;
}

EndedRun *save_ended_elsewhere(const Save *save, uint64_t id) {
    for (int i = 0; i < save->sitting.ended.count; i++)
        if (save->sitting.ended.items[i].id == id)
            return &save->sitting.ended.items[i];
    return NULL;
}

void save_reset_place(Save *save, const RunState *slot, const Save *from) {
    if (slot->mode == MODE_CAMPAIGN)
        string_set(save->places.next[slot->difficulty], PACK_ID_SIZE,
                   from ? from->places.next[slot->difficulty] : "");
}

// `run` may be NULL. One that moves up in its place has not been offered to the player yet.
static void drop(Save *save, const RunState *run) {
    if (!run)
        return;
    if (run == save_run(save, run->mode, run->difficulty)) {
        save_spare_run(save, run, true);
        save_reset_place(save, run, NULL);
    }
    LIST_DROP(&save->runs, run - save->runs.items);
}

// Returns what is left of the run itself: a version that another copy has taken further.
static const RunState *make_room(Save *save, const RunState *run) {
    if (!*spared(save, run))
        drop(save, save_run(save, run->mode, run->difficulty));
    const RunState *held = save_find_run(save, run);
    if (held && run_is_further(held, run))
        return held;
    drop(save, held);
    return NULL;
}

bool save_keep_run(Save *save, const RunState *run) {
    const RunState kept = *run; // `run` may point into the list
    if (make_room(save, &kept))
        return false;
    const RunState *waiting = save_run(save, kept.mode, kept.difficulty);
    const int at = waiting ? (int)(waiting - save->runs.items) : save->runs.count;
    LIST_PUSH(&save->runs, kept);
    for (int i = save->runs.count - 1; i > at; i--)
        save->runs.items[i] = save->runs.items[i - 1];
    save->runs.items[at] = kept;
    save_spare_run(save, &kept, false);
    return true;
}

void save_drop_run(Save *save, const RunState *run) {
    const RunState *further = make_room(save, run);
    if (run->outcome != OUTCOME_UNFINISHED)
        drop(save, further);
}

void save_offer_run(Save *save, const RunState *run) {
    if (run != save_run(save, run->mode, run->difficulty))
        save_reset_place(save, run, NULL);
    save_spare_run(save, run, true);
    save_keep_run(save, run);
}
