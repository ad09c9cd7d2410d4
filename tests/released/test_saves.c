// A save that release 1.0 wrote, with two campaigns and a Descent under way.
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
    ck_assert_int_eq(save_scores(&save, MODE_SURVIVAL, DIFFICULTY_NORMAL).rows[0].reached, 19);
    ck_assert(save_scores(&save, MODE_BOSS_RUSH, DIFFICULTY_EASY).rows[0].won);
    defs_free(defs);
    save_free(&save);
}

TEST(writing_it_again_loses_nothing) {
    Save save = frozen_save();
    Text frozen = frozen_text(), again = {0};
    save_write(&save, &again);
    ck_assert_str_eq(again.data, frozen.data);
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
