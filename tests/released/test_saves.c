// Saves that release 1.0 wrote, one with runs under way and one finished, and one of format 2.
#include "profile/save.h"
#include "support/shipped_campaign.h"
#include "support/shipped_defs.h"
#include "support/test.h"

static Text frozen_text(void) {
    Diagnostics diagnostics = {0};
    Text text = {0};
    ck_assert(file_read("tests/frozen/save-1-under-way.txt", 1 << 20, &text, &diagnostics));
    return text;
}

static Save frozen_save(void) {
    Diagnostics diagnostics = {0};
    Text text = frozen_text();
    Save save;
    ck_assert(save_parse(&save, "save.txt", text.data, text.length, &diagnostics));
    text_free(&text);
    return save;
}

// Loads the run's next level, or `file`, and gives the ships that would start it.
static Setup resume(const RunState *state, const char *file, RunStage *stage, const Defs *defs) {
    Diagnostics diagnostics = {0};
    ck_assert_ptr_nonnull(state);
    Run *run = shipped_run_create(state, "levels", file, defs, &diagnostics);
    ck_assert(run && run_load_stage(run, stage, &diagnostics));
    const Setup setup = run_setup(run);
    run_free(run);
    diagnostics_free(&diagnostics);
    return setup;
}

TEST(its_runs_resume_where_they_were_left_with_their_upgrades) {
    Save save = frozen_save();
    Defs *defs = shipped_defs_load();
    RunStage stage = {0};
    Setup setup = resume(save_run(&save, MODE_CAMPAIGN, DIFFICULTY_NORMAL), NULL, &stage, defs);
    ck_assert_str_eq(stage.key, "2-3-brood-furnaces");
    ck_assert_int_eq(loadout_stacks(&setup.loadouts[0], "salvage"), 2);
    stage_free(&stage);

    setup = resume(save_run(&save, MODE_CAMPAIGN, DIFFICULTY_HARD), NULL, &stage, defs);
    ck_assert_str_eq(stage.key, "1-3-customs");
    ck_assert(setup.player_count == 2 && loadout_stacks(&setup.loadouts[1], "piercing") == 1);
    stage_free(&stage);

    const RunState *descent = save_run(&save, MODE_DESCENT, DIFFICULTY_NORMAL);
    setup = resume(descent, NULL, &stage, defs);
    ck_assert(stage.generated && descent->stage == 6 && descent->score == 399925);
    ck_assert(descent->picks[0] == 1 && loadout_stacks(&setup.loadouts[0], "twin_dash") == 1);
    stage_free(&stage);
    defs_free(defs);
    save_free(&save);
}

TEST(its_records_are_found_under_the_keys_that_the_levels_have_today) {
    Save save = frozen_save();
    Defs *defs = shipped_defs_load();
    const RunState state = run_state(MODE_LEVEL, 1, DIFFICULTY_NORMAL, 1, 0);
    RunStage stage = {0};
    resume(&state, "tests/frozen/level-1.lvl", &stage, defs);
    ck_assert_int_eq(save_level_record(&save, stage.key, DIFFICULTY_NORMAL)->score, 2715);
    stage_free(&stage);
    resume(&state, "levels/campaign/2-1-slag-pits.lvl", &stage, defs);
    ck_assert_int_eq(save_level_record(&save, stage.key, DIFFICULTY_NORMAL)->score, 114280);
    stage_free(&stage);
    ck_assert_int_eq(
        save_scores(&save, (ScoreBoard){.mode = MODE_SURVIVAL, .difficulty = DIFFICULTY_NORMAL})
            .rows[0]
            .reached,
        19);
    ck_assert(
        save_scores(&save, (ScoreBoard){.mode = MODE_BOSS_RUSH, .difficulty = DIFFICULTY_EASY})
            .rows[0]
            .won);
    defs_free(defs);
    save_free(&save);
}

// Today's format only adds its number, and a mark on each earlier best.
TEST(writing_it_again_loses_nothing) {
    static const char MARK[] = "earlier = true\n";
    Save save = frozen_save();
    Text frozen = frozen_text(), again = {0};
    save_write(&save, &again);
    int marks = 0;
    for (char *at = strstr(again.data, MARK); at; at = strstr(at, MARK), marks++)
        memmove(at, at + strlen(MARK), strlen(at + strlen(MARK)) + 1);
    ck_assert_int_eq(marks, 9 + 2); // not the custom level's
    ck_assert_str_eq(strstr(again.data, "[cleared]"), strstr(frozen.data, "[cleared]"));
    text_free(&frozen);
    text_free(&again);
    save_free(&save);
}

TEST(its_bests_stay_beside_new_ones_as_the_tugs_and_their_ranks_still_count) {
    static const char KEY[] = "2-1-slag-pits";
    Save save = frozen_save();
    ck_assert(save_add_win(&save, (LevelRecord){"2-1-slag-pits", DIFFICULTY_NORMAL, 9000000, 9999,
                                                .rank = RANK_B})
                  .time);
    const LevelBests bests = save_level_bests(&save, KEY, DIFFICULTY_NORMAL, &(Fleet){.names = ""});
    ck_assert(bests.earlier->score == 114280 && bests.earlier->ticks == 3629);
    ck_assert(bests.current->score == 9000000 && bests.current->ticks == 9999);
    ck_assert_int_eq(level_bests_rank(bests), RANK_S);
    ck_assert_int_eq(save_level_record(&save, KEY, DIFFICULTY_NORMAL)->rank, RANK_S);
    ck_assert_ptr_null(
        save_level_bests(&save, KEY, DIFFICULTY_NORMAL, &(Fleet){.names = "hook"}).earlier);

    for (int i = 0; i < 2 * SCORES_PER_MODE; i++)
        save_add_score(&save,
                       (ModeScore){MODE_SURVIVAL, DIFFICULTY_NORMAL, 1, .score = 1000000 + i});
    const ScoreTable table =
        save_scores(&save, (ScoreBoard){.mode = MODE_SURVIVAL, .difficulty = DIFFICULTY_NORMAL});
    ck_assert(!table.rows[SCORES_PER_MODE - 1].earlier && table.best_earlier.score == 66200);
    save_free(&save);
}

TEST(a_finished_save_opens_5_1_and_keeps_a_best_in_every_level_before_it) {
    Diagnostics diagnostics = {0};
    Text text = {0};
    Save save;
    ck_assert(file_read("tests/frozen/save-1-finished.txt", 1 << 20, &text, &diagnostics));
    ck_assert(save_parse(&save, "save.txt", text.data, text.length, &diagnostics));
    Defs *defs = shipped_defs_load();
    const RunState state = run_state(MODE_CAMPAIGN, 1, DIFFICULTY_NORMAL, 1, 0);
    Run *run = shipped_run_create(&state, "levels", NULL, defs, &diagnostics);
    const int next = save.cleared[DIFFICULTY_NORMAL];
    ck_assert(save_is_unlocked(&save, DIFFICULTY_NORMAL, next) &&
              !save_is_unlocked(&save, DIFFICULTY_NORMAL, next + 1));
    for (run->state.stage = 0; run->state.stage <= next; run->state.stage++) {
        RunStage stage = {0};
        ck_assert(run_load_stage(run, &stage, &diagnostics));
        const LevelBests bests =
            save_level_bests(&save, stage.key, DIFFICULTY_NORMAL, &(Fleet){.names = ""});
        if (run->state.stage < next)
            ck_assert_msg(bests.earlier && !bests.current, "%s has lost its best", stage.key);
        else
            ck_assert_str_eq(stage.key, "5-1-pinball-beds");
        stage_free(&stage);
    }
    ck_assert(
        save_scores(&save, (ScoreBoard){.mode = MODE_CAMPAIGN, .difficulty = DIFFICULTY_NORMAL})
            .best_earlier.won);
    run_free(run);
    defs_free(defs);
    diagnostics_free(&diagnostics);
    text_free(&text);
    save_free(&save);
}

TEST(a_save_of_format_2_is_read_and_written_as_it_is) {
    Diagnostics diagnostics = {0};
    Text frozen = {0}, again = {0};
    Save save;
    ck_assert(file_read("tests/frozen/save-2.txt", 1 << 20, &frozen, &diagnostics));
    ck_assert(save_parse(&save, "save.txt", frozen.data, frozen.length, &diagnostics));
    const LevelBests tug =
        save_level_bests(&save, "1-1-loading-bay", DIFFICULTY_NORMAL, &(Fleet){.names = ""});
    const LevelBests hook =
        save_level_bests(&save, "1-1-loading-bay", DIFFICULTY_NORMAL, &(Fleet){.names = "hook"});
    ck_assert(tug.earlier->score == 58030 && tug.current->chain == 12 && hook.current->chain == 19);
    ck_assert_str_eq(save.hangar.ships[1], "comet");
    ck_assert(!save_offer_lesson(&save, "comet"));
    save_write(&save, &again);
    ck_assert_str_eq(strstr(again.data, "[cleared]"), strstr(frozen.data, "[cleared]"));
    text_free(&frozen);
    text_free(&again);
    save_free(&save);
}

// Saves key the campaign's records by file name, and count progress in levels from the first.
TEST(the_campaign_starts_with_the_released_levels_under_their_names) {
    static const char *const RELEASED[] = {
        "1-1-loading-bay",   "1-2-stacks",
        "1-3-customs",       "1-4-bull-ring",
        "1-5-heavy-lifting", "2-1-slag-pits",
        "2-2-the-line",      "2-3-brood-furnaces",
        "2-4-press-shop",    "2-5-the-melting-point",
        "3-1-long-gallery",  "3-2-hall-of-mirrors",
        "3-3-dead-weight",   "3-4-thaw",
        "3-5-cold-storage",  "4-1-accelerator",
        "4-2-catwalks",      "4-3-switchyard",
        "4-4-last-shift",    "4-5-final-inspection",
    };
    PathList paths = shipped_campaign_paths();
    ck_assert_int_ge(paths.count, COUNT_OF(RELEASED));
    for (int i = 0; i < COUNT_OF(RELEASED); i++) {
        char key[LEVEL_KEY_SIZE];
        stage_key(paths.items[i], NULL, key, sizeof key);
        ck_assert_str_eq(key, RELEASED[i]);
    }
    path_list_free(&paths);
}
