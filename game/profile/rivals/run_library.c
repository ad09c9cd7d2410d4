#include "profile/rivals/run_library.h"

#include <string.h>

#include "base/os/file_changes.h"
#include "replay/library.h"

#define RIVAL_SUFFIX ".rival"

static void slot_name(const Run *run, Text *slot) {
    const RunState *state = &run->state;
    text_format(slot, "%s%s%s", MODE_NAMES[state->mode], run->pack_id[0] ? "." : "", run->pack_id);
    if (mode_def(state->mode)->resume == RESUME_PER_DIFFICULTY)
        text_format(slot, ".%s", DIFFICULTY_NAMES[state->difficulty]);
}

static char *under_way_path(const Profile *profile, const Run *run, const char *suffix) {
    if (!profile->replay_folder)
        return NULL;
    Text path = {0};
    text_format(&path, "%s/%s/", profile->replay_folder, REPLAYS_FOLDERS[REPLAYS_UNDER_WAY]);
    slot_name(run, &path);
    text_add(&path, suffix);
    return path.data;
}

// The file is a line with the rival's name, and then its replay.
void run_library_keep_rival(const Profile *profile, const Run *run, const Rival *rival) {
    if (!profile->replay_folder)
        return;
    char *folder = path_join(profile->replay_folder, REPLAYS_FOLDERS[REPLAYS_UNDER_WAY]);
    char *path = under_way_path(profile, run, RIVAL_SUFFIX);
    Diagnostics ignored = {0};
    Text file = {0};
    text_format(&file, "%s\n", rival->name);
    run_replay_write(rival->replay, &file);
    if (folder_make(folder, &ignored))
        file_write(path, file.data, file.length, &ignored);
    text_free(&file);
    diagnostics_free(&ignored);
    free(path);
    free(folder);
}

Rival *run_library_load_rival(const Profile *profile, const Run *run) {
    char *path = under_way_path(profile, run, RIVAL_SUFFIX);
    Diagnostics ignored = {0};
    Text file = {0};
    char *end = path && file_read(path, REPLAY_MAX_BYTES, &file, &ignored) && file.length > 0
                    ? memchr(file.data, '\n', file.length)
                    : NULL;
    RunReplay *replay =
        end ? run_replay_parse(path, end + 1, file.length - (size_t)(end + 1 - file.data), &ignored)
            : NULL;
    Rival *rival = NULL;
    if (replay && replay->is_run && replay->first.seed == run->state.seed) {
        *end = '\0';
        rival = rival_create(replay, file.data);
    } else {
        run_replay_free(replay);
    }
    text_free(&file);
    diagnostics_free(&ignored);
    free(path);
    return rival;
}

// A missing or damaged file only means that the recording starts from here, as its replay will say.
static void restore(Profile *profile, const Run *run) {
    char *path = under_way_path(profile, run, REPLAY_SUFFIX);
    Diagnostics ignored = {0};
    RunReplay *replay = path ? run_replay_load(path, &ignored) : NULL;
    if (replay && replay->totals.id == run->state.id)
        journal_restore(profile->journal, replay);
    else
        run_replay_free(replay);
    diagnostics_free(&ignored);
    free(path);
}

// The journal knows nothing of packs, and two of them may have runs on the same seed.
void run_library_follow(Profile *profile, const Run *run) {
    if (strcmp(profile->journal_pack, run->pack_id) != 0) {
        journal_free(profile->journal);
        profile->journal = journal_create();
        string_set(profile->journal_pack, sizeof profile->journal_pack, run->pack_id);
    }
    if (run->state.id != 0 && !journal_knows(profile->journal, run))
        restore(profile, run);
    journal_follow(profile->journal, run);
}

void run_library_keep_under_way(Profile *profile, const Run *run, Diagnostics *diagnostics) {
    Text file = {0}, slot = {0};
    slot_name(run, &slot);
    if (profile->replay_folder && journal_write(profile->journal, &run->state, &file))
        library_set(profile->replay_folder, REPLAYS_UNDER_WAY, slot.data, &file, diagnostics);
    text_free(&file);
    text_free(&slot);
}

// A run that went on after its ending has been stored there once already.
static void remove_ending(const LibraryList *earlier, const RunState *state) {
    RunTotals totals;
    for (int i = 0; state->descent.went_on && i < earlier->count; i++)
        if (run_replay_load_totals(earlier->items[i].path, &totals) && totals.id == state->id &&
            totals.ticks < state->ticks)
            file_remove(earlier->items[i].path, NULL);
}

// The days of a Daily share one slot, which the latest has. The ending keeps it from the slots
// in which earlier releases kept the last level of a best run.
static void keep_best(Profile *profile, const Run *run, const Text *file,
                      Diagnostics *diagnostics) {
    const RunState *state = &run->state;
    const ScoreBoard board = {state->mode, state->difficulty, state->most_players > 1, state->date};
    if (mode_def(state->mode)->daily &&
        save_next_score_date(profile_save(profile, run->pack_id), board, true) != 0)
        return;
    Text slot = {0};
    profile_slot_name(run, MODE_NAMES[state->mode], &(Fleet){0}, &slot);
    text_add(&slot, board.coop ? ".coop-run" : ".run");
    library_set(profile->replay_folder, REPLAYS_BEST, slot.data, file, diagnostics);
    text_free(&slot);
}

void run_library_keep_ended(Profile *profile, const Run *run, bool is_best,
                            Diagnostics *diagnostics) {
    Text file = {0};
    if (!profile->replay_folder || !journal_write(profile->journal, &run->state, &file))
        return;
    if (is_best)
        keep_best(profile, run, &file, diagnostics);
    LibraryList earlier = library_list(profile->replay_folder, REPLAYS_RUNS);
    char *under_way = under_way_path(profile, run, REPLAY_SUFFIX);
    if (library_add_recent(profile->replay_folder, REPLAYS_RUNS, &file, diagnostics)) {
        remove_ending(&earlier, &run->state);
        RunTotals totals;
        if (run_replay_load_totals(under_way, &totals) && totals.id == run->state.id)
            file_remove(under_way, NULL);
    }
    free(under_way);
    library_list_free(&earlier);
    text_free(&file);
}

char *run_library_find(const Profile *profile, const ModeScore *score) {
    static const ReplayFolder FOLDERS[] = {REPLAYS_BEST, REPLAYS_RUNS};
    char *found = NULL;
    for (int i = 0; i < COUNT_OF(FOLDERS) && !found && score->run != 0; i++) {
        LibraryList list = library_list(profile->replay_folder, FOLDERS[i]);
        RunTotals totals;
        for (int entry = 0; entry < list.count && !found; entry++)
            if (run_replay_load_totals(list.items[entry].path, &totals) &&
                totals.id == score->run && totals.score == score->score &&
                totals.ticks == score->ticks)
                found = string_copy(list.items[entry].path);
        library_list_free(&list);
    }
    return found;
}
