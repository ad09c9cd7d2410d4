// Updates the save and the stored replays when a level starts or ends.
#include "base/os/date.h"
#include "modes/changed_defs.h"
#include "profile/career/outcome.h"
#include "profile/career/records.h"
#include "profile/medals.h"
#include "profile/profile.h"
#include "profile/rivals/run_library.h"
#include "replay/library.h"

void profile_start_run(Profile *profile, const Run *run) {
    save_spare_run(profile_save(profile, run->pack_id), &run->state, false);
}

void profile_begin_level(Profile *profile, const Run *run) {
    profile_hold(profile);
    if (mode_def(run->state.mode)->one_life)
        save_drop_run(profile_save(profile, run->pack_id), &run->state);
    profile_write(profile);
    profile_release(profile);
}

// The shipped campaign's levels never move, so its save needs no places.
static void mark_place(char place[PACK_ID_SIZE], const Run *run, int index) {
    if (run->pack_id[0] && index < run->level_ids.count)
        string_set(place, PACK_ID_SIZE, run->level_ids.items[index]);
}

static const Store *store_of(Profile *profile, const Run *run) {
    return run->pack_id[0]
               ? &pack_saves_find(&profile->packs, run->pack_id, &profile->notices)->store
               : &profile->save_store;
}

// Tells of a failure once, and empties the diagnostics.
static void note_replays_written(Profile *profile, const Run *run, Diagnostics *diagnostics) {
    const bool failing = diagnostics->errors > 0;
    if (failing && !profile->replays_failing && !store_of(profile, run)->failing)
        notices_add_error(&profile->notices, NOTICE_NOT_SAVED, path_name(profile->replay_folder),
                          diagnostics);
    profile->replays_failing = failing;
    diagnostics_free(diagnostics);
}

// The replay is written before the save, so that after a kill it never lags behind. If it cannot
// be, the notice comes with the next level's replay. A locked save keeps the run that it has.
static void keep_under_way(Profile *profile, Save *save, const Run *run) {
    const RunState *state = &run->state;
    EndedRun *ended = save_ended_elsewhere(save, state->id);
    if (ended && !ended->told)
        notices_add(&profile->notices, NOTICE_RUN_ENDED, store_of(profile, run)->kind->name, "");
    if (ended)
        ended->told = true;
    if (ended || (mode_def(state->mode)->resume != RESUME_NEVER && !save_keep_run(save, state)))
        return;
    if (state->mode == MODE_CAMPAIGN)
        mark_place(save->places.next[state->difficulty], run, state->stage);
    Diagnostics ignored = {0};
    if (!mode_def(state->mode)->single_level && !store_of(profile, run)->locked)
        run_library_keep_under_way(profile, run, &ignored);
    diagnostics_free(&ignored);
}

void profile_keep_run(Profile *profile, const Run *run) {
    profile_hold(profile);
    Save *save = profile_save(profile, run->pack_id);
    if (!mode_def(run->state.mode)->single_level)
        run_library_follow(profile, run);
    if (run_is_over(run))
        save_drop_run(save, &run->state);
    else
        keep_under_way(profile, save, run);
    profile_write(profile);
    profile_release(profile);
}

static void unlock_next(Save *save, const Run *run, int index) {
    const Difficulty difficulty = run->state.difficulty;
    if (run->pack_id[0])
        save_follow_levels(save, &run->level_ids);
    if (index < save->cleared[difficulty] || !save_is_unlocked(save, difficulty, index))
        return;
    save->cleared[difficulty] = index + 1;
    mark_place(save->places.won[difficulty], run, index);
}

static Fleet fleet_in(const World *world) {
    return fleet_of(world->defs, world->setup.loadouts, world->setup.player_count);
}

static NewBests record_win(Save *save, const Run *run, const RunStage *stage, const World *world) {
    const RunState *state = &run->state;
    unlock_next(save, run, stage->campaign_index);
    if (state->unranked || run_has_changed_loadout(run, world))
        return (NewBests){0};
    LevelRecord win = {
        .difficulty = state->difficulty,
        .score = world->progress.score,
        .ticks = world_ticks(world),
        .rank = world_rank(world),
        .assisted = state->assisted,
        .fleet = fleet_in(world),
        .chain = world->progress.best_chain,
    };
    string_set(win.level, sizeof win.level, stage->key);
    return save_add_win(save, win);
}

static int record_run(Save *save, const RunState *state, const World *world, int64_t now) {
    const ModeDef *mode = mode_def(state->mode);
    ModeScore score = {
        .mode = state->mode,
        .difficulty = state->difficulty,
        .player_count = state->most_players,
        .score = state->score,
        .ticks = state->ticks,
        .reached = mode->measure == MEASURE_WAVE ? state->wave : state->stage,
        .won = state->outcome == OUTCOME_WON,
        .assisted = state->assisted,
        .date = mode->daily ? state->date : date_utc(now),
        .fleet = fleet_in(world),
        .terms = state->descent.terms,
        .known_seed = state->known_seed,
        .run = state->id,
    };
    score.fleet.coop = score.player_count > 1;
    const bool achieved = mode->ranking == RANKING_TIME ? score.reached > 0 : score.score > 0;
    return achieved && !state->unranked && !state->changed_defs ? save_add_score(save, score) : 0;
}

void profile_slot_name(const Run *run, const char *name, const Fleet *fleet, Text *slot) {
    text_format(slot, "%s%s%s.%s", name, run->pack_id[0] ? "." : "", run->pack_id,
                DIFFICULTY_NAMES[run->state.difficulty]);
    if (fleet->names[0])
        text_add(slot, "+");
    for (const char *c = fleet->names; *c; c++)
        text_add_bytes(slot, *c == ' ' ? "+" : c, 1);
}

// The replay of an earlier best keeps its slot.
static void keep_best(const Profile *profile, Text *slot, bool has_earlier, const Text *file,
                      Diagnostics *diagnostics) {
    if (has_earlier)
        text_add(slot, "~2");
    library_set(profile->replay_folder, REPLAYS_BEST, slot->data, file, diagnostics);
    text_clear(slot);
}

static void keep_bests(Profile *profile, const Run *run, const RunStage *stage, const World *world,
                       NewRecords records, const Text *file, Diagnostics *diagnostics) {
    const Save *save = profile_save(profile, run->pack_id);
    const RunState *state = &run->state;
    const Fleet fleet = fleet_in(world);
    Text slot = {0};
    if (records.challenge.best) {
        char key[LEVEL_KEY_SIZE];
        medal_key(run->challenge, stage->path, world->level, key);
        medal_slot_name(run->pack_id, key, world->setup.player_count > 1, &slot);
        keep_best(profile, &slot, false, file, diagnostics);
    } else if (records.level.score && world->level->challenge.metric == METRIC_NONE) {
        profile_slot_name(run, stage->key, &fleet, &slot);
        text_add(&slot, fleet.coop ? ".coop" : "");
        keep_best(profile, &slot,
                  save_level_bests(save, stage->key, state->difficulty, &fleet).earlier != NULL,
                  file, diagnostics);
    }
    text_free(&slot);
}

static void keep_replay(Profile *profile, const Run *run, const RunStage *stage, const World *world,
                        const Recorder *recorder, const ReplayLabel *label, NewRecords records) {
    Diagnostics diagnostics = {0};
    Text file = {0};
    recorder_write(recorder, label, &file);
    library_add_recent(profile->replay_folder, REPLAYS_RECENT, &file, &diagnostics);
    // A locked save was not loaded, so a new record here may be worse than the stored replay.
    const bool locked = store_of(profile, run)->locked;
    if (!locked)
        keep_bests(profile, run, stage, world, records, &file, &diagnostics);
    if (run_is_over(run) && !mode_def(run->state.mode)->single_level)
        run_library_keep_ended(profile, run, records.place == 1 && !locked, &diagnostics);
    note_replays_written(profile, run, &diagnostics);
    text_free(&file);
}

NewRecords profile_finish_level(Profile *profile, Run *run, const RunStage *stage,
                                const World *world, const Recorder *recorder, int64_t now) {
    const RunState *state = &run->state;
    const int played = state->stage;
    const bool has_journal = recorder && !mode_def(state->mode)->single_level;
    if (has_journal)
        run_library_follow(profile, run);
    run_finish(run, world);
    if (state->id == 0)
        run->state.id = hash_u64(hash_u64(world_hash(world), state->seed), (uint64_t)now);
    const ReplayLabel label = run_level_label(played, state, now);
    if (has_journal)
        journal_add_level(profile->journal, state, recorder, &label);

    profile_hold(profile); // so a best is the best of every copy, and its replay replaces no better
    Save *save = profile_save(profile, run->pack_id);
    NewRecords records = {0};
    if (world->progress.outcome == OUTCOME_WON && !mode_def(state->mode)->one_life)
        records.level = record_win(save, run, stage, world);
    records.challenge = medals_record(save, run, stage, world);
    if (run_is_over(run) && !mode_def(state->mode)->single_level)
        records.place = record_run(save, state, world, now);
    records.opened_terms = save_win_terms(save, state);
    career_finish_level(&profile->save.career, run, stage, world, date_utc(now));
    career_read_records(&profile->save);
    feats_settle(&profile->save.career, date_utc(now), &records.feats);
    profile_keep_run(profile, run);

    if (recorder && profile->replay_folder && world_ticks(world) > 0)
        keep_replay(profile, run, stage, world, recorder, &label, records);
    profile_release(profile);
    return records;
}
