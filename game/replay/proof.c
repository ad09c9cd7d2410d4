#include "replay/proof.h"

#include <inttypes.h>
#include <string.h>

#include "base/os/file.h"
#include "base/os/user_folder.h"
#include "replay/library.h"

const char *const PROOF_STATUS_NAMES[PROOF_STATUS_COUNT] = {
    "missing",  "valid",    "unreadable", "stale",       "not_won",
    "assisted", "upgraded", "midway",     "other_setup", "differs"};

static const char *const FAULTS[PROOF_STATUS_COUNT] = {
    [PROOF_UNREADABLE] = "it cannot be read, and `pushout replay --verify` says why",
    [PROOF_STALE] = "it is stale, since it was recorded on another level or before this one "
                    "changed. Record a new win",
    [PROOF_NOT_WON] = "the level was not won in it",
    [PROOF_ASSISTED] = "it was played with assists. Record a win without them",
    [PROOF_UPGRADED] = "a ship had upgrades from earlier levels. Record a win of the level alone",
    [PROOF_MIDWAY] = "it does not begin where the level starts",
    [PROOF_OTHER_SETUP] = "it has more players, another difficulty or another ship than was "
                          "asked for",
    [PROOF_DIFFERS] = "it no longer plays through to a win, as happens when the rules or the "
                      "definitions change. Record a new win",
};

void proof_free(Proof *proof) {
    free(proof->path);
    *proof = (Proof){0};
}

char *proof_path_beside(const char *level_path) {
    const char *ending = strrchr(path_name(level_path), '.');
    Text path = {0};
    text_add_bytes(&path, level_path, ending ? (size_t)(ending - level_path) : strlen(level_path));
    text_add(&path, REPLAY_SUFFIX);
    return path.data;
}

static bool is_of_level(const Replay *replay, const Level *level) {
    Diagnostics ignored = {0};
    Level *recorded = level_parse("", text_string(&replay->level_text), replay->level_text.length,
                                  level->base_defs, &ignored);
    const bool same = recorded && recorded->hash == level->hash;
    level_free(recorded);
    diagnostics_free(&ignored);
    return same;
}

static bool has_upgrades(const Setup *setup) {
    for (int player = 0; player < setup->player_count; player++)
        if (setup->loadouts[player].upgrade_count > 0)
            return true;
    return false;
}

static bool meets_demand(const Setup *setup, const Defs *defs, ProofDemand demand) {
    for (int player = 0; demand.ship && player < setup->player_count; player++)
        if (defs_ship_or_default(defs, setup->loadouts[player].ship) !=
            defs_find_ship(defs, demand.ship))
            return false;
    return (demand.most_players == 0 || setup->player_count <= demand.most_players) &&
           (!demand.has_difficulty || setup->difficulty == demand.difficulty);
}

static Progress play_again(const Replay *replay, const Level *level) {
    World *world = world_create(level, &replay->setup);
    for (int tick = 0;
         tick < replay->summary.length && world->progress.outcome == OUTCOME_UNFINISHED; tick++)
        world_step(world, &replay->commands.items[tick * replay->setup.player_count]);
    const Progress progress = world->progress;
    world_free(world);
    return progress;
}

static ProofStatus judge(const Replay *replay, const Level *level, ProofDemand demand, int *ticks) {
    if (!is_of_level(replay, level))
        return PROOF_STALE;
    if (replay->summary.outcome != OUTCOME_WON)
        return PROOF_NOT_WON;
    if (replay->summary.label.assisted || replay->setup.invulnerable)
        return PROOF_ASSISTED;
    if (has_upgrades(&replay->setup))
        return PROOF_UPGRADED;
    if (!meets_demand(&replay->setup, level->defs, demand))
        return PROOF_OTHER_SETUP;
    const Progress result = play_again(replay, level);
    *ticks = result.end_tick;
    return result.outcome == OUTCOME_WON ? PROOF_VALID
           : replay->starts_at_keyframe  ? PROOF_MIDWAY
                                         : PROOF_DIFFERS;
}

Proof proof_verify(const char *path, const Level *level, ProofDemand demand,
                   Diagnostics *diagnostics) {
    Proof proof = {.status = PROOF_UNREADABLE, .path = string_copy(path)};
    Replay *replay = replay_load(path, diagnostics);
    if (replay) {
        proof.player_count = replay->setup.player_count;
        proof.difficulty = replay->setup.difficulty;
        proof.status = judge(replay, level, demand, &proof.ticks);
    }
    replay_free(replay);
    return proof;
}

static Proof verify_quietly(const char *path, const Level *level, ProofDemand demand) {
    Diagnostics ignored = {0};
    const Proof proof = proof_verify(path, level, demand, &ignored);
    diagnostics_free(&ignored);
    return proof;
}

Proof proof_find_beside(const char *level_path, const Level *level, ProofDemand demand) {
    char *path = proof_path_beside(level_path);
    const Proof proof = file_exists(path) ? verify_quietly(path, level, demand) : (Proof){0};
    free(path);
    return proof;
}

// The editor asks after every edit, so most files are ruled out by their summary and name. That of
// a best run holds the level's hash.
static bool is_worth_reading(const LibraryEntry *entry, const Level *level) {
    char title[sizeof entry->summary.title], hash[NAME_SIZE];
    string_set(title, sizeof title, level->title);
    snprintf(hash, sizeof hash, "%016" PRIx64, level->hash);
    return entry->summary.outcome == OUTCOME_WON &&
           (strcmp(entry->summary.title, title) == 0 || strstr(path_name(entry->path), hash));
}

static Proof find_in_library(const char *folder, const Level *level, ProofDemand demand) {
    static const ReplayFolder ORDER[] = {REPLAYS_BEST, REPLAYS_RECENT};
    Proof proof = {0};
    for (int i = 0; i < COUNT_OF(ORDER) && !proof.path; i++) {
        LibraryList list = library_list(folder, ORDER[i]);
        for (int entry = 0; entry < list.count && !proof.path; entry++) {
            if (is_worth_reading(&list.items[entry], level))
                proof = verify_quietly(list.items[entry].path, level, demand);
            if (proof.status != PROOF_VALID)
                proof_free(&proof);
        }
        library_list_free(&list);
    }
    return proof;
}

Proof proof_find_own(const Level *level, ProofDemand demand) {
    char *user = user_folder_path(), *folder = user ? path_join(user, LIBRARY_FOLDER) : NULL;
    const Proof proof = find_in_library(folder, level, demand);
    free(folder);
    free(user);
    return proof;
}

void proof_settle_doubts(const char *level_path, const Level *level, Diagnostics *diagnostics) {
    if (diagnostics->doubts == 0)
        return;
    Proof beside = proof_find_beside(level_path, level, (ProofDemand){0});
    Proof own = beside.status == PROOF_VALID ? (Proof){0} : proof_find_own(level, (ProofDemand){0});
    if (beside.status == PROOF_VALID || own.status == PROOF_VALID)
        diagnostics_remove_doubts(diagnostics);
    else
        proof_warn(&beside, diagnostics);
    proof_free(&beside);
    proof_free(&own);
}

void proof_warn(const Proof *proof, Diagnostics *diagnostics) {
    if (FAULTS[proof->status])
        diagnose_warning(diagnostics, (Place){.path = proof->path},
                         "this replay is no proof that the level can be won: %s",
                         FAULTS[proof->status]);
}
