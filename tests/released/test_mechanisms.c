// Levels that use every mechanism, replays of them and a stamp, as they were first written.
#include "editor/stamps.h"
#include "replay/playback.h"
#include "support/shipped_defs.h"
#include "support/test.h"

static void assert_hash(const char *path, Hash hash) {
    Defs *defs = shipped_defs_load();
    Diagnostics diagnostics = {0};
    Level *level = level_load(path, defs, &diagnostics);
    ck_assert(level && diagnostics.list.count == 0);
    ck_assert_uint_eq(level->hash, hash);
    level_free(level);
    defs_free(defs);
}

static void assert_plays_to_a_win(const char *path, int recorded_rules, int score) {
    Diagnostics diagnostics = {0};
    Replay *replay = replay_load(path, &diagnostics);
    Playback *playback = replay ? playback_create(replay, "frozen", &diagnostics) : NULL;
    ck_assert_ptr_nonnull(playback);
    const ReplayReport report = playback_check(playback);
    ck_assert(report.exact == (RULES_VERSION == recorded_rules));
    ck_assert(report.exact ? report.first_difference == NO_TICK : report.on_course >= 0.8f);
    ck_assert(report.result.outcome == OUTCOME_WON && report.result.score == score);
    playback_free(playback);
    replay_free(replay);
}

TEST(a_level_with_every_mechanism_keeps_its_hash) {
    assert_hash("tests/frozen/level-1-mechanisms.lvl", 0xca93ea924aa6573bu);
}

TEST(its_replay_plays) {
    assert_plays_to_a_win("tests/frozen/replay-1-mechanisms.replay", 4, 1535);
}

TEST(a_level_with_packs_plating_and_decks_keeps_its_hash) {
    assert_hash("tests/frozen/level-1-fight.lvl", 0xa1e984a4fa27bd73u);
}

TEST(its_replays_play_with_each_trick) {
    assert_plays_to_a_win("tests/frozen/replay-1-hook.replay", 5, 215558);
    assert_plays_to_a_win("tests/frozen/replay-1-mason.replay", 5, 210797);
    assert_plays_to_a_win("tests/frozen/replay-1-comet.replay", 5, 196702);
}

TEST(a_stamp_of_format_1_opens_whole) {
    Defs *defs = shipped_defs_load();
    Schema *schema = schema_create(defs);
    StampShelf shelf = {0};
    stamps_load(&shelf, "tests/frozen/stamps-1", schema);
    ck_assert_int_eq(shelf.stamps.count, 1);
    const Stamp *stamp = &shelf.stamps.items[0];
    ck_assert_str_eq(stamp_name(stamp), "Vault door");
    ck_assert_int_eq(stamp->walls.count, 2);
    ck_assert_int_eq(stamp->fragment.things.count, 2);
    stamps_free(&shelf);
    schema_free(schema);
    defs_free(defs);
}
