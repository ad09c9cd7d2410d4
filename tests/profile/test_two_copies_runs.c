// Runs that two copies of the game play in one folder, and their replays.
#include "profile/career/statistics.h"
#include "profile/recorded_run.h"
#include "replay/library.h"
#include "support/test.h"

// Another copy in the same folder, with a run of its own. Only its profile and run are to be freed.
static RecordedRun second_copy(const RecordedRun *game, const RunState *state) {
    RecordedRun copy = *game;
    copy.profile = profile_open(game->folder.text);
    const LevelSources sources = {game->folder.text, game->pack, NULL, game->defs};
    copy.run = run_create(state, &sources, &(Diagnostics){0});
    return copy;
}

static void win_level(RecordedRun *game) {
    recorded_fly(game, TICKS_PER_SECOND);
    recorded_choose_all(game);
}

static bool was_told(Profile *profile, NoticeType type) {
    StoreNotice notice;
    return profile_next_notice(profile, &notice) && notice.type == type &&
           !profile_next_notice(profile, &notice);
}

TEST(two_campaigns_are_both_kept_and_each_ends_with_a_whole_replay) {
    const RunState one = run_state(MODE_CAMPAIGN, 1, DIFFICULTY_NORMAL, 1, 0);
    const RunState other = run_state(MODE_CAMPAIGN, 2, DIFFICULTY_NORMAL, 1, 0);
    RecordedRun game = recorded_start(&one), copy = second_copy(&game, &other);
    win_level(&game);
    win_level(&copy);
    ck_assert(was_told(copy.profile, NOTICE_RUN_WAITS));
    run_free(copy.run);
    profile_close(copy.profile);
    for (uint64_t seed = 2; seed >= 1; seed--) {
        recorded_restart(&game);
        ck_assert(game.run->state.seed == seed && game.run->state.stage == 1);
        win_level(&game);
        win_level(&game);
        RunReplay *replay =
            recorded_load(&game, seed == 2 ? "runs/00000001.replay" : "runs/00000002.replay");
        ck_assert(replay->totals.from_start && recorded_verify(&game, replay).report.verified);
        run_replay_free(replay);
    }
    ck_assert(game.profile->save.runs.count == 0 && game.profile->save.career.runs.count == 2);
    LibraryList left = library_list(game.profile->replay_folder, REPLAYS_UNDER_WAY);
    ck_assert_int_eq(left.count, 0);
    library_list_free(&left);
    recorded_end(&game);
}

TEST(a_run_that_another_copy_has_finished_is_not_suspended_again) {
    const RunState start = run_state(MODE_CAMPAIGN, 1, DIFFICULTY_NORMAL, 1, 0);
    RecordedRun game = recorded_start(&start);
    win_level(&game);
    RecordedRun copy = second_copy(&game, &game.run->state);
    win_level(&game);
    win_level(&game);
    win_level(&copy);
    ck_assert(was_told(copy.profile, NOTICE_RUN_ENDED));
    ck_assert_int_eq(copy.profile->save.runs.count, 0);
    ck_assert_int_eq(career_total(&copy.profile->save.career, TOTAL_LEVELS_WON), 4);
    run_free(copy.run);
    profile_close(copy.profile);
    recorded_end(&game);
}

TEST(a_copy_that_knew_of_no_record_does_not_replace_the_best_replay) {
    const RunState start = run_state(MODE_CAMPAIGN, 1, DIFFICULTY_NORMAL, 1, 0);
    RecordedRun game = recorded_start(&start), copy = second_copy(&game, &start);
    save_add_win(&game.profile->save, (LevelRecord){"1-a", DIFFICULTY_NORMAL, .score = 1 << 30});
    ck_assert(profile_write(game.profile));
    test_folder_write(&game.folder, "replays/best/1-a.normal.replay", "the best");
    recorded_fly(&copy, TICKS_PER_SECOND);
    Text best = test_folder_read(&game.folder, "replays/best/1-a.normal.replay");
    ck_assert_str_eq(best.data, "the best");
    text_free(&best);
    run_free(copy.run);
    profile_close(copy.profile);
    recorded_end(&game);
}
