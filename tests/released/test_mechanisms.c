// A level that uses every mechanism, a replay of it and a stamp, as they were first written.
#include "editor/stamps.h"
#include "replay/playback.h"
#include "support/shipped_defs.h"
#include "support/test.h"

TEST(a_level_with_every_mechanism_keeps_its_hash) {
    Defs *defs = shipped_defs_load();
    Diagnostics diagnostics = {0};
    Level *level = level_load("tests/frozen/level-1-mechanisms.lvl", defs, &diagnostics);
    ck_assert(level && diagnostics.list.count == 0);
    ck_assert_uint_eq(level->hash, 0xca93ea924aa6573bu);
    level_free(level);
    defs_free(defs);
}

TEST(its_replay_plays) {
    enum { RECORDED_RULES = 4 };
    Diagnostics diagnostics = {0};
    Replay *replay = replay_load("tests/frozen/replay-1-mechanisms.replay", &diagnostics);
    Playback *playback = replay ? playback_create(replay, "frozen", &diagnostics) : NULL;
    ck_assert_ptr_nonnull(playback);
    const ReplayReport report = playback_check(playback);
    ck_assert(report.exact == ((int)RULES_VERSION == RECORDED_RULES));
    ck_assert(report.exact ? report.first_difference == NO_TICK : report.on_course >= 0.8f);
    ck_assert(report.result.outcome == OUTCOME_WON && report.result.score == 1535);
    playback_free(playback);
    replay_free(replay);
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
