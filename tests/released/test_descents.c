// A run's replay, a save of format 3, a challenge, a room and a level's own builds, as they were
// first written.
#include "level/generate/generate.h"
#include "profile/career/statistics.h"
#include "profile/medals.h"
#include "profile/rivals/run_verify.h"
#include "support/shipped_defs.h"
#include "support/test.h"

// When this fails under the same versions, a room, an offer or a deal has changed: raise
// RUN_RULES_VERSION.
TEST(a_run_verifies_exactly_while_its_rules_hold_and_by_keyframes_after) {
    Diagnostics diagnostics = {0};
    Defs *defs = shipped_defs_load();
    Pack *pack = pack_open_shipped("assets", "levels", &diagnostics);
    RunReplay *replay = run_replay_load("tests/frozen/run-1.replay", &diagnostics);
    ck_assert_ptr_nonnull(replay);
    const LevelSources sources = {"levels", pack, NULL, defs};
    const RunReport report = run_verify(replay, &sources, "run-1.replay", &diagnostics);
    diagnostics_print(&diagnostics, stderr);
    ck_assert(report.verified && report.exact == run_replay_has_these_rules(replay));
    ck_assert(report.levels == 3 && report.levels_won == 2 && replay->totals.score == 23320684);
    run_replay_free(replay);
    pack_close(pack);
    defs_free(defs);
    diagnostics_free(&diagnostics);
}

TEST(a_save_of_format_3_is_read_and_written_as_it_is) {
    Diagnostics diagnostics = {0};
    Text frozen = {0}, again = {0};
    Save save;
    ck_assert(file_read("tests/frozen/save-3.txt", 1 << 20, &frozen, &diagnostics));
    ck_assert(save_parse(&save, "save.txt", frozen.data, frozen.length, &diagnostics));
    const RunState *run = save_run(&save, MODE_DESCENT, DIFFICULTY_NORMAL);
    ck_assert(run->stage == 3 && run->descent.scrap == 1791 && run->score == 74575539);
    ck_assert_str_eq(run->loadouts[0].weapons[0].name, "repeater");
    const Deal *deals = run->descent.counters[0].deals;
    ck_assert(deals[0].state == DEAL_TAKEN && deals[1].state == DEAL_OPEN);
    ck_assert_int_eq(save_medal(&save, "first-break"), MEDAL_GOLD);
    ck_assert(career_has_met(&save.career, SORT_ENEMY, "chaser"));
    save_write(&save, &again);
    ck_assert_str_eq(strstr(again.data, "[cleared]"), strstr(frozen.data, "[cleared]"));
    text_free(&frozen);
    text_free(&again);
    save_free(&save);
}

TEST(a_challenge_a_room_and_a_level_with_builds_keep_their_hashes) {
    static const struct {
        const char *path;
        Hash hash;
    } LEVELS[] = {{"tests/frozen/level-1-challenge.lvl", 0xd809c6231ccf1ee2u},
                  {"tests/frozen/level-1-room.lvl", 0x0ec1c0a6673cc0a6u},
                  {"tests/frozen/level-1-builds.lvl", 0xd9694229452202fcu}};
    Defs *defs = shipped_defs_load();
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        Diagnostics diagnostics = {0};
        Level *level = level_load(LEVELS[i].path, defs, &diagnostics);
        ck_assert(level && diagnostics.list.count == 0);
        ck_assert_uint_eq(level->hash, LEVELS[i].hash);
        level_free(level);
    }
    defs_free(defs);
}

TEST(the_room_still_goes_into_a_level) {
    Defs *defs = shipped_defs_load();
    Diagnostics diagnostics = {0};
    Text text = {0};
    const GenerateRequest request = {.seed = 1,
                                     .depth = GENERATE_DEFAULT_DEPTH,
                                     .rooms = {.levels = "levels", .defs = defs},
                                     .trial = "tests/frozen/level-1-room.lvl"};
    ck_assert(generate_level(&request, &text, &diagnostics));
    assert_contains(text.data, "level-1-room");
    text_free(&text);
    defs_free(defs);
}
