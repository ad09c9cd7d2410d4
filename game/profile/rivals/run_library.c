#include "profile/rivals/run_library.h"

#include <inttypes.h>
#include <string.h>
#include <time.h>

#include "base/os/file_changes.h"
#include "replay/library.h"

#define RIVAL_SUFFIX ".rival"

enum { NUMBER_DIGITS = 16 };

// A run with one life is not in the save during a level, and its rival is written only once.
enum { RIVAL_GRACE_SECONDS = 24 * 60 * 60 };

static void slot_name(const Run *run, Text *slot) {
    const RunState *state = &run->state;
    text_format(slot, "%s%s%s", MODE_NAMES[state->mode], run->pack_id[0] ? "." : "", run->pack_id);
    if (mode_def(state->mode)->resume == RESUME_PER_DIFFICULTY)
        text_format(slot, ".%s", DIFFICULTY_NAMES[state->difficulty]);
}

// Two runs may share a slot, so a name may have a number: the run's id, or its rival's seed.
static char *under_way_path(const Profile *profile, const Run *run, const uint64_t *number,
                            const char *suffix) {
    Text path = {0};
    text_format(&path, "%s/%s/", profile->replay_folder, REPLAYS_FOLDERS[REPLAYS_UNDER_WAY]);
    slot_name(run, &path);
    if (number)
        text_format(&path, ".%016" PRIx64, *number);
    text_add(&path, suffix);
    return path.data;
}

static bool is_suspended(const Save *save, uint64_t id_or_seed) {
    for (int i = 0; i < save->runs.count; i++)
        if (save->runs.items[i].id == id_or_seed || save->runs.items[i].seed == id_or_seed)
            return true;
    return false;
}

// Removes the slot's numbered files that no suspended run needs, and are at least that old.
static void remove_unused(Profile *profile, const Run *run, const char *suffix, int64_t seconds) {
    char *folder = path_join(profile->replay_folder, REPLAYS_FOLDERS[REPLAYS_UNDER_WAY]);
    PathList paths = folder_list(folder, suffix);
    for (int i = 0; i < paths.count; i++) {
        const char *name = path_name(paths.items[i]);
        const size_t tail = NUMBER_DIGITS + strlen(suffix), length = strlen(name);
        const uint64_t number = length > tail ? strtoull(name + length - tail, NULL, 16) : 0;
        char *own = under_way_path(profile, run, &number, suffix);
        if (strcmp(path_name(own), name) == 0 &&
            !is_suspended(profile_save(profile, run->pack_id), number) &&
            (seconds == 0 || time(NULL) - file_info(own).modified >= seconds))
            file_remove(own, NULL);
        free(own);
    }
    path_list_free(&paths);
    free(folder);
}

// Where the run's replay is or goes: under the slot's name, unless a suspended run has that.
static char *journal_path(Profile *profile, const Run *run) {
    char *plain = under_way_path(profile, run, NULL, REPLAY_SUFFIX);
    char *numbered = under_way_path(profile, run, &run->state.id, REPLAY_SUFFIX);
    RunTotals held;
    const bool is_taken = file_exists(numbered) ||
                          (run_replay_load_totals(plain, &held) && held.id != run->state.id &&
                           is_suspended(profile_save(profile, run->pack_id), held.id));
    free(is_taken ? plain : numbered);
    return is_taken ? numbered : plain;
}

// The file is a line with the rival's name, and then its replay.
void run_library_keep_rival(Profile *profile, const Run *run, const Rival *rival) {
    if (!profile->replay_folder)
        return;
    char *folder = path_join(profile->replay_folder, REPLAYS_FOLDERS[REPLAYS_UNDER_WAY]);
    char *path = under_way_path(profile, run, &run->state.seed, RIVAL_SUFFIX);
    remove_unused(profile, run, RIVAL_SUFFIX, RIVAL_GRACE_SECONDS);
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
    if (!profile->replay_folder)
        return NULL;
    char *path = under_way_path(profile, run, &run->state.seed, RIVAL_SUFFIX);
    if (!file_exists(path)) { // as earlier releases named it
        free(path);
        path = under_way_path(profile, run, NULL, RIVAL_SUFFIX);
    }
    Diagnostics ignored = {0};
    Text file = {0};
    char *end = file_read(path, REPLAY_MAX_BYTES, &file, &ignored) && file.length > 0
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
    char *path = profile->replay_folder ? journal_path(profile, run) : NULL;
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
    Text file = {0};
    if (!profile->replay_folder || !journal_write(profile->journal, &run->state, &file))
        return;
    char *folder = path_join(profile->replay_folder, REPLAYS_FOLDERS[REPLAYS_UNDER_WAY]);
    remove_unused(profile, run, REPLAY_SUFFIX, 0);
    char *path = journal_path(profile, run);
    if (folder_make(folder, diagnostics))
        file_write(path, file.data, file.length, diagnostics);
    free(path);
    free(folder);
    text_free(&file);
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
    char *under_way = journal_path(profile, run);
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
