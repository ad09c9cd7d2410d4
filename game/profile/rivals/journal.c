#include "profile/rivals/journal.h"

// Where a run stands. Every step adds to `steps`, and the time tells two tries at a level apart.
typedef struct {
    int steps, ticks;
} Point;

typedef struct {
    RunStep step;
    Point from, to;
} Entry;

struct Journal {
    bool started;
    RunState first;
    LIST(Entry) entries;
    DefsChunks defs;
    RunState followed;
};

static Point point_of(const RunState *state) {
    return (Point){state->steps, state->ticks};
}

static bool point_equal(Point a, Point b) {
    return a.steps == b.steps && a.ticks == b.ticks;
}

Journal *journal_create(void) {
    return NEW(Journal);
}

static void clear(Journal *journal) {
    for (int i = 0; i < journal->entries.count; i++)
        text_free(&journal->entries.items[i].step.level.file);
    for (int i = 0; i < journal->defs.count; i++)
        text_free(&journal->defs.items[i]);
    journal->entries.count = journal->defs.count = 0;
}

void journal_free(Journal *journal) {
    if (!journal)
        return;
    clear(journal);
    free(journal->entries.items);
    free(journal->defs.items);
    free(journal);
}

// The latest entry below `limit` that leads to the point, or NO_RUN_STEP.
static int find_entry(const Journal *journal, Point point, int limit) {
    for (int i = limit - 1; i >= 0; i--)
        if (point_equal(journal->entries.items[i].to, point))
            return i;
    return NO_RUN_STEP;
}

static bool knows_state(const Journal *journal, const RunState *state) {
    const RunState *first = &journal->first;
    return journal->started && first->mode == state->mode && first->seed == state->seed &&
           first->difficulty == state->difficulty &&
           (find_entry(journal, point_of(state), journal->entries.count) != NO_RUN_STEP ||
            (point_equal(point_of(first), point_of(state)) && first->stage == state->stage));
}

static const RunState *before_choices(const Run *run) {
    return run_has_choices(run) ? &run->chosen_from : &run->state;
}

bool journal_knows(const Journal *journal, const Run *run) {
    return knows_state(journal, before_choices(run));
}

void journal_restore(Journal *journal, RunReplay *replay) {
    clear(journal);
    journal->started = replay->is_run;
    journal->first = replay->first;
    Point at = point_of(&replay->first);
    for (int i = 0; i < replay->steps.count && at.steps < INT32_MAX; i++) {
        RunStep *step = &replay->steps.items[i];
        const Point to = {at.steps + 1,
                          step->is_level ? step->level.summary.label.run_ticks : at.ticks};
        LIST_PUSH(&journal->entries, (Entry){*step, at, to});
        step->level.file = (Text){0};
        at = to;
    }
    for (int i = 0; i < replay->defs.count; i++)
        LIST_PUSH(&journal->defs, replay->defs.items[i]);
    replay->defs.count = 0;
    run_replay_free(replay);
}

static bool is_full(const Journal *journal, int more_steps) {
    size_t bytes = 0;
    for (int i = 0; i < journal->entries.count; i++)
        bytes += journal->entries.items[i].step.level.file.length;
    for (int i = 0; i < journal->defs.count; i++)
        bytes += journal->defs.items[i].length;
    return bytes > RUN_REPLAY_MAX_BYTES ||
           journal->entries.count + more_steps >= RUN_REPLAY_MAX_STEPS;
}

// A choice that was noted before is noted again, since the latest entry is the one that counts.
void journal_follow(Journal *journal, const Run *run) {
    const RunState *base = before_choices(run);
    const int choices = run_has_choices(run) ? run->choices.count : 0;
    const bool known = knows_state(journal, base) && !is_full(journal, choices);
    if (!known)
        clear(journal);
    if (!known || point_equal(point_of(base), point_of(&journal->first)))
        journal->first = *base;
    journal->started = true;
    while (choices > 0 && journal->entries.count > 0) {
        const Entry *last = &journal->entries.items[journal->entries.count - 1];
        if (last->step.is_level || last->from.steps < base->steps)
            break;
        journal->entries.count--;
    }
    for (int i = 0; i < choices; i++) {
        const ChoiceMade *made = &run->choices.items[i];
        LIST_PUSH(&journal->entries, (Entry){{.crew = made->crew, .choice = *made},
                                             {base->steps + i, base->ticks},
                                             {base->steps + i + 1, base->ticks}});
    }
    journal->followed = run->state;
}

// A change of ship ends the try in hand, so the run may have the next try's ships already.
static Crew crew_flown(const RunState *state, const Setup *setup) {
    Crew crew = crew_of(state);
    for (int player = 0; player < setup->player_count; player++)
        string_set(crew.ships[player], NAME_SIZE, setup->loadouts[player].ship);
    return crew;
}

void journal_add_level(Journal *journal, const RunState *after, const Recorder *recorder,
                       const ReplayLabel *label) {
    const RunState *before = &journal->followed;
    RunStep step = {.is_level = true,
                    .crew = crew_flown(before, recorder_setup(recorder)),
                    .level = {.run_rules = RUN_RULES_VERSION,
                              .lane = before->descent.lane,
                              .purse = before->descent.scrap}};
    Text file = {0};
    recorder_write_thinned(recorder, label, &file);
    played_level_take(&step.level, &file, &journal->defs);
    text_free(&file);
    LIST_PUSH(&journal->entries, (Entry){step, point_of(before), point_of(after)});
}

bool journal_write(const Journal *journal, const RunState *state, Text *out) {
    if (!knows_state(journal, state))
        return false;
    const int count = state->steps - journal->first.steps;
    RunReplay *replay = NEW(RunReplay); // it only borrows the journal's files
    replay->first = journal->first;
    replay->defs = journal->defs;
    replay->steps.items = NEW_ARRAY(RunStep, max_int(count, 1));
    replay->steps.count = count;
    Point at = point_of(state);
    int entry = journal->entries.count;
    for (int i = count - 1; i >= 0 && entry != NO_RUN_STEP; i--) {
        entry = find_entry(journal, at, entry);
        if (entry == NO_RUN_STEP)
            continue;
        replay->steps.items[i] = journal->entries.items[entry].step;
        at = journal->entries.items[entry].from;
    }
    const int last = entry == NO_RUN_STEP ? NO_RUN_STEP : run_replay_last_level(replay);
    if (last != NO_RUN_STEP) {
        replay->totals =
            run_totals(&journal->first, state, replay->steps.items[last].level.summary.outcome);
        run_replay_write(replay, out);
    }
    free(replay->steps.items);
    free(replay);
    return last != NO_RUN_STEP;
}

bool journal_save(const Journal *journal, const RunState *state, const char *path,
                  Diagnostics *diagnostics) {
    Text file = {0};
    const bool saved =
        !journal_write(journal, state, &file) || recording_save(&file, path, diagnostics);
    text_free(&file);
    return saved;
}

bool run_records_whole(const Run *run) {
    const ModeDef *mode = mode_def(run->state.mode);
    return !mode->single_level && mode->measure != MEASURE_WAVE;
}
