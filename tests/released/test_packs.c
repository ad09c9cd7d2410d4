// A pack of format 1, as `pushout pack` wrote it, and a save and a replay that were made in packs.
#include "app/data.h"
#include "app/level_file.h"
#include "profile/save.h"
#include "replay/playback.h"
#include "support/test.h"
#include "view/check/art_check.h"

TEST(a_pack_of_format_1_opens_whole) {
    Diagnostics diagnostics = {0};
    GameData data = {.assets = string_copy("assets"), .levels = string_copy("levels")};
    ck_assert(data_use_pack(&data, "tests/frozen/pack-1.pushout", &diagnostics));
    art_check(data_search_path(&data), data.defs, &diagnostics);
    const Campaign *campaign = &data.pack->campaign;
    ck_assert_str_eq(data.pack->id, "relay-a7a3f619"); // its saves are kept under this
    ck_assert_str_eq(data.pack->title, "凍った Relay");
    ck_assert_str_eq(data.pack->version, "1.0");
    ck_assert_int_eq(campaign->levels.count, 3);
    ck_assert_int_eq(campaign->levels.items[0].before.count, 3);
    ck_assert_int_eq(campaign->ending.paragraphs.count, 1);
    assert_near(data.defs->enemies[defs_find_enemy(data.defs, "wasp")].hp, 6);

    for (int i = 0; i < campaign->levels.count; i++) {
        LevelFile file;
        ck_assert(
            level_file_check(&file, campaign->levels.items[i].path, data.defs, 1, &diagnostics));
        ck_assert_int_eq(file.level->goal, i == 1 ? GOAL_EXIT : GOAL_CLEAR);
        level_file_free(&file);
    }
    ck_assert_int_eq(diagnostics.list.count, 0);
    data_free(&data);
}

TEST(its_save_resumes_and_its_records_are_found) {
    Diagnostics diagnostics = {0};
    GameData data = {.assets = string_copy("assets"), .levels = string_copy("levels")};
    Text text = {0};
    Save save;
    ck_assert(data_use_pack(&data, "tests/frozen/pack-1.pushout", &diagnostics));
    ck_assert(file_read("tests/frozen/save-1-pack.txt", 1 << 20, &text, &diagnostics));
    ck_assert(save_parse(&save, "save.txt", text.data, text.length, &diagnostics));
    ck_assert_int_eq(save_cleared_in(&save, &data.pack->campaign.level_ids, DIFFICULTY_NORMAL), 2);
    RunState state = *save_run(&save, MODE_CAMPAIGN, DIFFICULTY_NORMAL);
    ck_assert(state.stage == 2 && loadout_stacks(&state.loadouts[0], "bank_shot") == 1);

    state.stage = 1;
    const LevelSources sources = data_sources(&data, NULL);
    Run *run = run_create(&state, &sources, &diagnostics);
    RunStage stage = {0};
    ck_assert(run_load_stage(run, &stage, &diagnostics));
    const LevelRecord *record = save_level_record(&save, stage.key, DIFFICULTY_NORMAL);
    ck_assert(record && record->score == 7125);
    stage_free(&stage);
    run_free(run);
    save_free(&save);
    text_free(&text);
    data_free(&data);
}

// It holds the example pack's boss, with its attacks, bullets, weapon, upgrade, ship and theme.
TEST(a_replay_that_was_made_in_a_pack_plays_without_it) {
    enum { RECORDED_RULES = 3 };
    Diagnostics diagnostics = {0};
    Replay *replay = replay_load("tests/frozen/replay-1-pack.replay", &diagnostics);
    Playback *playback = replay ? playback_create(replay, "frozen", &diagnostics) : NULL;
    ck_assert_ptr_nonnull(playback);
    const ReplayReport report = playback_check(playback);
    ck_assert(report.exact == ((int)RULES_VERSION == RECORDED_RULES));
    ck_assert(report.exact ? report.first_difference == NO_TICK : report.on_course >= 0.8f);
    ck_assert(report.result.outcome == OUTCOME_WON && report.result.score == 95015);
    playback_free(playback);
    replay_free(replay);
}
