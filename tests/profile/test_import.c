#include "level/tiled/open.h"
#include "profile/career/past_runs.h"
#include "profile/career/statistics.h"
#include "profile/import.h"
#include "profile/medals.h"
#include "profile/merge/merge.h"
#include "profile/recorded_run.h"
#include "support/test.h"

static RecordedRun new_game(void) {
    const RunState state = run_state(MODE_CAMPAIGN, 77, DIFFICULTY_NORMAL, 1, 0);
    return recorded_start(&state);
}

static ImportResult import(RecordedRun *game, const Text *bytes, Diagnostics *diagnostics) {
    return profile_import_save(game->profile, (ImportedSave){"", "theirs.txt", bytes},
                               &game->pack->campaign, game->defs, diagnostics);
}

TEST(every_released_save_is_taken_in_once_and_the_present_run_stays_on_offer) {
    const char *const names[] = {"save-1.txt", "save-1-under-way.txt", "save-1-finished.txt",
                                 "save-2.txt", "save-3.txt"};
    RecordedRun game = new_game();
    recorded_fly(&game, TICKS_PER_SECOND);
    const Save *save = &game.profile->save;
    Diagnostics diagnostics = {0};
    for (int i = 0; i < 2 * COUNT_OF(names); i++) {
        Text bytes = test_folder_read(&(TestPath){"tests/frozen"}, names[i % COUNT_OF(names)]);
        const ImportResult result = import(&game, &bytes, &diagnostics);
        ck_assert_int_eq(result, i < COUNT_OF(names) ? IMPORT_MERGED : IMPORT_NOTHING_NEW);
        Save theirs;
        ck_assert(save_parse(&theirs, "", bytes.data, bytes.length, &diagnostics));
        for (int run = 0; run < theirs.runs.count; run++)
            ck_assert_ptr_nonnull(save_find_run(save, &theirs.runs.items[run]));
        for (int level = 0; level < theirs.levels.count; level++) {
            const LevelRecord *record = &theirs.levels.items[level];
            ck_assert_ptr_nonnull(save_level_record(save, record->level, record->difficulty));
        }
        ck_assert_int_ge(career_total(&save->career, TOTAL_KILLS),
                         career_total(&theirs.career, TOTAL_KILLS));
        save_free(&theirs);
        text_free(&bytes);
    }
    Text own = test_folder_read(&game.folder, "save.txt");
    ck_assert_int_eq(import(&game, &own, &diagnostics), IMPORT_NOTHING_NEW);
    recorded_restart(&game);
    ck_assert_uint_eq(game.run->state.seed, 77);
    ck_assert_ptr_nonnull(save_level_record(&game.profile->save, "1-a", DIFFICULTY_NORMAL));
    text_free(&own);
    recorded_end(&game);
}

TEST(an_earlier_export_does_not_bring_back_a_run_that_has_ended) {
    RecordedRun game = new_game();
    recorded_fly(&game, TICKS_PER_SECOND);
    Text earlier = test_folder_read(&game.folder, "save.txt");
    while (!run_is_over(game.run)) {
        recorded_choose_all(&game);
        recorded_fly(&game, TICKS_PER_SECOND);
    }
    ck_assert_int_eq(import(&game, &earlier, &(Diagnostics){0}), IMPORT_NOTHING_NEW);
    ck_assert_int_eq(game.profile->save.runs.count, 0);
    text_free(&earlier);
    recorded_end(&game);
}

TEST(a_damaged_newer_or_oversized_save_is_refused) {
    const char *const texts[][2] = {
        {"format = 3\n[cleared]\neasy = 4\n", "cut short"},
        {"format = 4\n[end]\n", "newer"},
        {"format = 3\n[cleared]\neasy = 4\nnormal = 0\nhard = 0\n", "too many"}};
    RecordedRun game = new_game();
    for (int i = 0; i < COUNT_OF(texts); i++) {
        Diagnostics diagnostics = {0};
        Text bytes = {0};
        text_add(&bytes, texts[i][0]);
        for (int run = 1; i == 2 && run <= 700; run++)
            text_format(&bytes,
                        "[run %d]\nmode = descent\nseed = %d\ndifficulty = easy\nplayers = 1\n"
                        "stage = 1\nscore = 0\nticks = 0\nkills = 0\ndamage_taken = 0\ndeaths = 0\n"
                        "date = 0\nassisted = no\nunranked = no\nwithheld = %01000d\n%s",
                        run, run, 0, run == 700 ? "[end]\n" : "");
        ck_assert_int_eq(import(&game, &bytes, &diagnostics), IMPORT_FAILED);
        assert_contains(diagnostics.list.items[0].message, texts[i][1]);
        ck_assert_int_eq(game.profile->save.cleared[DIFFICULTY_EASY], 0);
        text_free(&bytes);
        diagnostics_free(&diagnostics);
    }
    recorded_end(&game);
}

static void add_past_runs(Save *save, int first_id, int count) {
    for (int id = first_id; id < first_id + count; id++)
        LIST_PUSH(&save->career.runs, (PastRun){.id = (uint64_t)id, .date = id});
}

TEST(a_strangers_past_runs_fill_the_room_and_another_copys_push_out_the_oldest) {
    Save ours = {0}, base = {0}, theirs = {0};
    add_past_runs(&ours, 1, MAX_PAST_RUNS - 1);
    add_past_runs(&theirs, 100, 3);
    save_absorb(&ours, &theirs);
    ck_assert_int_eq(ours.career.runs.count, MAX_PAST_RUNS);
    ck_assert(ours.career.runs.items[0].id == 1 && ours.career.runs.items[29].id == 102);
    save_merge(&ours, &base, &theirs);
    ck_assert_int_eq(ours.career.runs.count, MAX_PAST_RUNS);
    ck_assert(ours.career.runs.items[0].id == 3 && ours.career.runs.items[27].id == 100);
    save_free(&ours);
    save_free(&theirs);
}

TEST(a_descent_that_went_on_has_one_row_whichever_save_is_taken_in) {
    const ModeScore ending = {MODE_DESCENT, .score = 500, .ticks = 9, .won = true, .run = 4};
    const ModeScore deeper = {MODE_DESCENT, .score = 500, .ticks = 12, .won = true, .run = 4};
    for (int order = 0; order < 2; order++) {
        Save saves[2] = {0};
        save_add_score(&saves[order], ending);
        save_add_score(&saves[1 - order], deeper);
        save_absorb(&saves[0], &saves[1]);
        ck_assert(saves[0].scores.count == 1 && saves[0].scores.items[0].ticks == deeper.ticks);
        save_free(&saves[0]);
        save_free(&saves[1]);
    }
}

TEST(each_shipped_challenge_is_compared_by_what_its_level_measures) {
    Diagnostics diagnostics = {0};
    Defs *defs = defs_load("assets/defs", &diagnostics);
    for (int i = 0; i < CHALLENGE_COUNT; i++) {
        char *path = challenge_path("levels", i);
        Level *level = level_load_any(path, defs, &diagnostics);
        ck_assert_int_eq(CHALLENGE_METRICS[i], level->challenge.metric);
        Save saves[2] = {0};
        for (int side = 0; side < 2; side++) {
            ChallengeRecord record = {.result = 3 + side};
            string_set(record.key, sizeof record.key, CHALLENGE_NAMES[i]);
            LIST_PUSH(&saves[side].challenges, record);
        }
        save_absorb(&saves[0], &saves[1]);
        ck_assert_int_eq(saves[0].challenges.items[0].result,
                         metric_prefers_less(level->challenge.metric) ? 3 : 4);
        save_free(&saves[0]);
        save_free(&saves[1]);
        level_free(level);
        free(path);
    }
    defs_free(defs);
    diagnostics_free(&diagnostics);
}
