// Each forgery is a well-formed file whose levels play as they were recorded.
#include "profile/recorded_run.h"
#include "profile/rivals/rival.h"
#include "replay/chunks.h"
#include "support/test.h"

#define UNDER_WAY "under-way/campaign.normal.replay"

enum { TO_THE_EXIT = 120, CHOICE_STEP = 1, SECOND_LEVEL = 2 };

static RecordedRun win_first_level(void) {
    const RunState state = run_state(MODE_CAMPAIGN, 5, DIFFICULTY_NORMAL, 1, 0);
    RecordedRun game = recorded_start(&state);
    recorded_fly(&game, TO_THE_EXIT);
    ck_assert(run_choose(game.run, (Choice){CHOOSE_UPGRADE, 0, 0}));
    return game;
}

static RunReplay *win_second_level(RecordedRun *game) {
    recorded_fly(game, TO_THE_EXIT);
    return recorded_load(game, UNDER_WAY);
}

// It frees the replay.
static void assert_fails(const RecordedRun *game, RunReplay *replay, const char *message) {
    const Verdict verdict = recorded_verify(game, replay);
    assert_contains(verdict.error, message);
    run_replay_free(replay);
}

static void rewrite_level(RunReplay *replay, int step, void (*change)(Replay *level)) {
    Diagnostics diagnostics = {0};
    Replay *level = run_replay_level(replay, step, "", &diagnostics);
    change(level);
    Text file = {0};
    replay_write(level, &file);
    text_free(&replay->steps.items[step].level.file);
    ck_assert(played_level_take(&replay->steps.items[step].level, &file, &replay->defs));
    text_free(&file);
    replay_free(level);
}

TEST(a_forged_loadout_fails) {
    RecordedRun game = win_first_level();
    loadout_add(&game.run->state.loadouts[0], "twin_dash", 2);
    assert_fails(&game, win_second_level(&game),
                 "level 2, \"B\": in player 1's loadout, twin_dash is");
    recorded_end(&game);
}

TEST(a_forged_level_fails) {
    RecordedRun game = win_first_level();
    test_folder_write(&game.folder, "campaign/2-b.lvl", "title = B\n[map]\nPX\n");
    RunReplay *replay = win_second_level(&game);
    test_folder_write(&game.folder, "campaign/2-b.lvl", "title = B\n[map]\nP...X\n");
    assert_fails(&game, replay,
                 "level 2, \"B\": its text is not that of the level that the run "
                 "leads to: they differ from line 3");
    recorded_end(&game);
}

static void add_an_upgrade(Replay *level) {
    text_add(&level->defs_text, "\n[upgrade forged]\nhull = +9\n");
}

static void drop_an_enemy(Replay *level) {
    char *heading = strstr(level->defs_text.data, "[enemy dummy]");
    ck_assert_ptr_nonnull(heading);
    heading[strlen("[enemy ")] = 'g';
}

static void steer(Replay *level) {
    level->commands.items[5].move_x = -127;
}

static void add_points(Replay *level) {
    level->summary.score += 1000;
}

TEST(a_forged_choice_definition_command_or_total_fails) {
    RecordedRun game = win_first_level();
    RunReplay *replay = win_second_level(&game);
    replay->steps.items[CHOICE_STEP].choice.choice.index = 1;
    assert_fails(&game, replay, "level 2, \"B\": player 1 chose");

    replay = recorded_load(&game, UNDER_WAY);
    replay->steps.items[CHOICE_STEP].choice.choice.type = CHOOSE_WAY;
    assert_fails(&game, replay, "was not open to them");

    replay = recorded_load(&game, UNDER_WAY);
    replay->steps.items[CHOICE_STEP] = replay->steps.items[--replay->steps.count];
    assert_fails(&game, replay, "level 2, \"B\": a choice before it is missing");

    static const struct {
        void (*change)(Replay *level);
        const char *message;
    } CASES[] = {{add_an_upgrade, "level 1, \"A\": it uses changed definitions"},
                 {drop_an_enemy, "level 1, \"A\": its definitions lack [enemy dummy]"},
                 {steer, "level 1, \"A\": the game differs from the recording, first at tick 6"},
                 {add_points, "level 1, \"A\": its score is recorded as"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        replay = recorded_load(&game, UNDER_WAY);
        rewrite_level(replay, 0, CASES[i].change);
        assert_fails(&game, replay, CASES[i].message);
    }

    replay = recorded_load(&game, UNDER_WAY);
    replay->totals.score += 1;
    assert_fails(&game, replay, "the run's score is recorded as");

    replay = recorded_load(&game, UNDER_WAY);
    replay->first.rerolls[0] = 9;
    assert_fails(&game, replay, "its first state is not that of a new run: it has \"rerolls = 9");

    replay = recorded_load(&game, UNDER_WAY);
    string_set(replay->first.withheld, WITHHELD_SIZE, "twin_dash");
    assert_fails(&game, replay, "its offers leave out \"twin_dash\"");
    recorded_end(&game);
}

TEST(an_assist_cannot_be_hidden) {
    RecordedRun game = win_first_level();
    game.invulnerable = true;
    RunReplay *replay = win_second_level(&game);
    ck_assert(replay->totals.assisted && recorded_verify(&game, replay).report.verified);
    replay->totals.assisted = false;
    assert_fails(&game, replay, "it was assisted, and its totals hide that");
    recorded_end(&game);
}

static void make_older(Replay *level) {
    level->summary.rules = RULES_VERSION - 1;
}

TEST(a_run_of_another_release_plays_whole_without_its_levels_or_offers) {
    RecordedRun game = win_first_level();
    RunReplay *replay = win_second_level(&game);
    test_folder_write(&game.folder, "campaign/2-b.lvl", "title = New\n[map]\nPX\n");
    string_set(replay->steps.items[CHOICE_STEP].choice.what, NAME_SIZE, "long_gone");
    replay->steps.items[0].level.run_rules = RUN_RULES_VERSION + 1;
    RunReport report = recorded_verify(&game, replay).report;
    ck_assert(report.verified && !report.exact && report.rules == RULES_VERSION);

    rewrite_level(replay, 0, make_older);
    rewrite_level(replay, SECOND_LEVEL, make_older);
    report = recorded_verify(&game, replay).report;
    ck_assert(report.verified && report.levels_won == 2 && report.rules == RULES_VERSION - 1);
    ck_assert(report.keyframes_met == 4 && report.keyframes_on_course == 4);
    replay->totals.score += 1;
    assert_fails(&game, replay, "the run's score is recorded as");
    recorded_end(&game);
}

static void assert_refused(const char *bytes, size_t size, const char *message) {
    Diagnostics diagnostics = {0};
    ck_assert_ptr_null(run_replay_parse("a.replay", bytes, size, &diagnostics));
    ck_assert_int_eq(diagnostics.errors, 1);
    assert_contains(diagnostics.list.items[0].message, message);
    diagnostics_free(&diagnostics);
}

static size_t find_chunk(const Text *file, const char *tag) {
    ByteReader rest = bytes_reader(file);
    chunks_take_first_line(&rest);
    Chunk chunk = chunk_take(&rest);
    while (!chunk_is(&chunk, tag) && !rest.failed)
        chunk = chunk_take(&rest);
    return (size_t)(chunk.whole.data - file->data);
}

TEST(damage_is_named_and_never_read_as_a_shorter_run) {
    RecordedRun game = win_first_level();
    recorded_fly(&game, 3);
    Text file = test_folder_read(&game.folder, "replays/" UNDER_WAY);
    const size_t totals = find_chunk(&file, "TOTL"), level = find_chunk(&file, "PLAY");
    const struct {
        size_t at;
        const char *message;
    } flips[] = {{totals, "corrupt, in its run's first state"},
                 {totals + CHUNK_HEAD_SIZE + 3, "corrupt, in its run's totals"},
                 {find_chunk(&file, "FRST"), "corrupt, in its run's first state"},
                 {find_chunk(&file, "CHOS"), "corrupt, in its run's levels"},
                 {level + 200, "corrupt, in its run's levels"},
                 {file.length - 20, "corrupt, in its keyframes"}};
    for (int i = 0; i < COUNT_OF(flips); i++) {
        file.data[flips[i].at] ^= 1;
        assert_refused(file.data, file.length, flips[i].message);
        file.data[flips[i].at] ^= 1;
    }
    assert_refused(file.data, level + 200, "cut short, in its run's levels");

    Text body = {0}, chunk = {0}, newer = {0};
    bytes_put_number(&body, RUN_REPLAY_FORMAT + 1);
    chunk_put(&chunk, "TOTL", &body);
    chunks_insert_after(&file, CHUNK_SUMMARY, &chunk, &newer);
    assert_refused(newer.data, newer.length, "needs a newer Pushout");
    text_free(&body);
    text_free(&chunk);
    text_free(&newer);
    text_free(&file);
    recorded_end(&game);
}

TEST(a_rivals_ghost_is_made_only_as_far_as_it_is_needed) {
    RecordedRun game = win_first_level();
    Rival *rival = rival_create(win_second_level(&game), "%s\x1b{1} and a very long name");
    ck_assert_str_eq(rival->name, "%s?{1} and a ver");
    Diagnostics diagnostics = {0};
    rival_turn_to(rival, 1, "", &diagnostics);
    rival_prepare(rival, 1000, 2 * GHOST_STEP);
    ck_assert_int_eq(rival->ghost.samples.count, 3);
    rival_prepare(rival, 1000, 1000);
    GhostPose pose;
    ck_assert(ghost_pose(&rival->ghost, 20, &pose) &&
              pose.at.x > rival->ghost.samples.items[0].at.x);
    ck_assert(!ghost_pose(&rival->ghost, (float)rival->level->summary.ticks, &pose));
    ck_assert(rival_standing_before(rival, 1).score ==
              run_replay_score_before(rival->replay, SECOND_LEVEL));
    rival_turn_to(rival, 2, "", &diagnostics);
    ck_assert(!rival->playback && rival_standing_after(rival, 2).score == game.run->state.score);
    rival_free(rival);
    recorded_end(&game);
}
