#include "profile/recorded_run.h"
#include "profile/rivals/export.h"
#include "profile/rivals/run_library.h"
#include "support/test.h"
#include "support/test_size.h"

#define UNDER_WAY "under-way/campaign.normal.replay"
#define FIRST_RUN "runs/00000001.replay"

enum { TO_THE_EXIT = 120 };

static RecordedRun start(Mode mode) {
    const RunState state = run_state(mode, 5, DIFFICULTY_NORMAL, 1, 0);
    return recorded_start(&state);
}

// Returns the totals.
static RunTotals assert_verifies(const RecordedRun *game, const char *name, int levels) {
    RunReplay *replay = recorded_load(game, name);
    const Verdict verdict = recorded_verify(game, replay);
    ck_assert_str_eq(verdict.error, "");
    ck_assert(verdict.report.exact);
    ck_assert_int_eq(verdict.report.levels, levels);
    const RunTotals totals = replay->totals;
    run_replay_free(replay);
    return totals;
}

TEST(a_campaign_is_one_replay_through_retries_restarts_and_changes_of_crew) {
    RecordedRun game = start(MODE_CAMPAIGN);
    recorded_fly(&game, 3);
    recorded_fly(&game, TO_THE_EXIT);
    recorded_restart(&game); // with the pick still open
    recorded_choose_all(&game);
    recorded_restart(&game);
    game.run->state.player_count = 2;
    string_set(game.run->state.loadouts[0].ship, NAME_SIZE, "comet");
    recorded_fly(&game, TO_THE_EXIT);
    recorded_choose_all(&game);
    game.run->state.player_count = 1;
    recorded_fly(&game, TO_THE_EXIT);

    const RunTotals totals = assert_verifies(&game, FIRST_RUN, 4);
    ck_assert(totals.from_start && totals.outcome == OUTCOME_WON && totals.most_players == 2);
    ck_assert(totals.score == game.run->state.score && totals.score > 0);
    ck_assert(!test_folder_has(&game.folder, "replays/" UNDER_WAY));

    const ModeScore row = {.run = totals.id, .score = totals.score, .ticks = totals.ticks};
    char *path = run_library_find(game.profile, &row);
    ck_assert_ptr_nonnull(path);
    Diagnostics diagnostics = {0};
    Replay *last = replay_load(path, &diagnostics);
    ck_assert_str_eq(last->summary.title, "C");
    char *copy = replay_export(path, game.folder.text, "../An.na", &diagnostics);
    ck_assert(string_starts_with(path_name(copy), "Anna.campaign-"));
    ck_assert(strstr(copy, "/exports/") && file_exists(copy));
    free(copy);
    copy = replay_export(path, game.folder.text, "Con", &diagnostics); // a device on Windows
    ck_assert(string_starts_with(path_name(copy), "Con_.campaign-"));
    free(copy);
    replay_free(last);
    free(path);
    recorded_end(&game);
}

TEST(a_won_level_that_is_tried_again_counts_once_whichever_try_is_kept) {
    RecordedRun game = start(MODE_CAMPAIGN);
    const RunState before = game.run->state;
    recorded_fly(&game, TO_THE_EXIT);
    const RunState won = game.run->state;
    game.run->state = before;
    recorded_fly(&game, 3);
    ck_assert_int_eq(assert_verifies(&game, UNDER_WAY, 1).ticks, 3);
    game.run->state = won;
    profile_keep_run(game.profile, game.run);
    ck_assert_int_eq(assert_verifies(&game, UNDER_WAY, 1).ticks, won.ticks);
    recorded_end(&game);
}

TEST(a_kill_between_the_replay_and_the_save_drops_the_choice_from_both) {
    RecordedRun game = start(MODE_CAMPAIGN);
    recorded_fly(&game, TO_THE_EXIT);
    Text save = test_folder_read(&game.folder, "save.txt");
    ck_assert(run_choose(game.run, (Choice){CHOOSE_UPGRADE, 0, 0}));
    profile_keep_run(game.profile, game.run);
    test_folder_write(&game.folder, "save.txt", save.data);
    recorded_restart(&game);
    ck_assert(run_choose(game.run, (Choice){CHOOSE_UPGRADE, 0, 1}));
    recorded_fly(&game, 3);
    ck_assert(assert_verifies(&game, UNDER_WAY, 2).from_start);
    text_free(&save);
    recorded_end(&game);
}

TEST(a_run_without_its_recording_is_recorded_from_where_it_resumes) {
    RecordedRun game = start(MODE_CAMPAIGN);
    recorded_fly(&game, TO_THE_EXIT);
    test_folder_write(&game.folder, "replays/" UNDER_WAY, "Pushout replay 1\nSUM");
    recorded_restart(&game);
    recorded_choose_all(&game);
    recorded_fly(&game, TO_THE_EXIT);
    const RunTotals totals = assert_verifies(&game, UNDER_WAY, 1);
    ck_assert(!totals.from_start && totals.score == game.run->state.score);
    recorded_end(&game);
}

TEST(a_descent_verifies_although_it_is_suspended_at_every_choice) {
    const int depth = test_size(3, DESCENT_LENGTH - 1);
    RunState state = run_state(MODE_DESCENT, 11, DIFFICULTY_NORMAL, 2, 0);
    state.descent.terms = 2;
    RecordedRun game = recorded_start(&state);
    for (int level = 0; level < depth; level++) {
        recorded_decide(&game, OUTCOME_WON);
        while (run_question(game.run) != QUESTION_NONE) {
            recorded_restart(&game);
            recorded_choose(&game);
        }
    }
    recorded_fly(&game, 2);
    const RunTotals totals = assert_verifies(&game, FIRST_RUN, depth + 1);
    ck_assert(totals.from_start && totals.terms == 2 && totals.stage == depth);

    RunReplay *replay = recorded_load(&game, FIRST_RUN);
    replay->steps.items[run_replay_find_stage(replay, 1)].level.purse += 500;
    const Verdict verdict = recorded_verify(&game, replay);
    ck_assert_int_eq(verdict.report.failed_stage, 1);
    assert_contains(verdict.error, "the purse is recorded as");
    run_replay_free(replay);
    recorded_end(&game);
}

TEST(a_descent_that_goes_on_keeps_one_replay) {
    RunState state = run_state(MODE_DESCENT, 11, DIFFICULTY_NORMAL, 1, 0);
    state.stage = DESCENT_LENGTH - 1;
    RecordedRun game = recorded_start(&state);
    recorded_decide(&game, OUTCOME_WON);
    ck_assert(test_folder_has(&game.folder, "replays/" FIRST_RUN));
    ck_assert(run_choose(game.run, (Choice){CHOOSE_GO_ON, 0, 0}));
    profile_keep_run(game.profile, game.run);
    recorded_restart(&game);
    recorded_choose_all(&game);
    recorded_decide(&game, OUTCOME_LOST);
    ck_assert(!test_folder_has(&game.folder, "replays/" FIRST_RUN));
    ck_assert_int_eq(assert_verifies(&game, "runs/00000002.replay", 2).outcome, OUTCOME_WON);
    recorded_end(&game);
}
