#include <sys/wait.h>

#include "base/os/file.h"
#include "replay/replay.h"
#include "support/folder.h"
#include "support/test.h"

// Runs the program in `folder`, and checks its status and that it prints `expected`.
static Text assert_run(const TestPath *folder, const char *arguments, int status,
                       const char *expected) {
    setenv("FOLDER", folder->text, 1);
    Text command = {0};
    text_format(&command,
                "export PUSHOUT_DATA=\"$PWD\"; cd \"$FOLDER\" && \"$PUSHOUT\" %s >out 2>&1",
                arguments);
    const int result = system(command.data);
    text_free(&command);
    Text out = test_folder_read(folder, "out");
    assert_contains(text_string(&out), expected);
    ck_assert_int_eq(WEXITSTATUS(result), status);
    return out;
}

static void assert_prints(const TestPath *folder, const char *arguments, int status,
                          const char *expected) {
    Text out = assert_run(folder, arguments, status, expected);
    text_free(&out);
}

static TestPath folder_with_a_run(void) {
    const TestPath folder = test_folder_make();
    test_folder_write(&folder, "a.lvl",
                      "[map]\n#######\n#P.X.B#\n#######\n[objects]\ndummy x=4.5 y=1.5\n");
    test_folder_write(&folder, "input", "2\n88 move=1,0 fire\n");
    return folder;
}

TEST(sim_traces_each_tick_and_plays_on_past_a_win) {
    const TestPath folder = folder_with_a_run();
    Text out = assert_run(&folder, "sim a.lvl --input input --trace", 0,
                          "{\"result\":\"won\",\"ticks\":90,");
    assert_contains(out.data,
                    "{\"tick\":1,\"players\":[{\"x\":48,\"y\":48,\"hp\":6,\"body\":[36,36,60,60]}],"
                    "\"enemies\":[{\"kind\":\"dummy\",\"x\":144,\"y\":48,\"hp\":20}],"
                    "\"obstacles\":[{\"kind\":\"crate\",\"x\":176,\"y\":48,");
    assert_contains(out.data, "\"bullets\":[{\"team\":\"player\",\"x\":");
    assert_contains(out.data, "\n{\"tick\":90,");
    text_free(&out);
    test_folder_write(&folder, "input", "2\n5 fyre\n");
    assert_prints(&folder, "sim a.lvl --input input", 1, "input:2:3: error:");
    test_folder_remove(&folder);
}

TEST(verify_repeats_the_result_without_the_level_and_names_a_difference) {
    const TestPath folder = folder_with_a_run();
    Text result =
        assert_run(&folder, "sim a.lvl --input input --record a.replay --json", 0, "hash");
    *strchr(result.data, '}') = '\0';
    remove(test_folder_path(&folder, "a.lvl").text);
    assert_prints(&folder, "replay a.replay --verify --json", 0, result.data);

    const TestPath path = test_folder_path(&folder, "a.replay");
    Diagnostics diagnostics = {0};
    Replay *replay = replay_load(path.text, &diagnostics);
    replay->commands.items[6].move_x = -127;
    text_clear(&result);
    replay_write(replay, &result);
    ck_assert(file_write(path.text, result.data, result.length, &diagnostics));
    assert_prints(&folder, "replay a.replay --verify", 1, "first at tick 7");
    ck_assert(file_write(path.text, result.data, result.length / 2, &diagnostics));
    assert_prints(&folder, "replay a.replay", 1, "a.replay: error: the replay is cut short");
    replay_free(replay);
    text_free(&result);
    test_folder_remove(&folder);
}

static void save_replay(const TestPath *folder, const Replay *replay) {
    Diagnostics diagnostics = {0};
    Text file = {0};
    replay_write(replay, &file);
    ck_assert(file_write(test_folder_path(folder, "a.replay").text, file.data, file.length,
                         &diagnostics));
    text_free(&file);
}

TEST(verify_checks_a_replay_of_other_rules_by_its_keyframes) {
    const TestPath folder = test_folder_make();
    test_folder_write(&folder, "a.lvl", "[map]\nP................................X\n");
    test_folder_write(&folder, "input", "200\n300 move=1,0\n");
    Text result = assert_run(&folder, "sim a.lvl --input input --record a.replay --json", 0, "won");
    *strstr(result.data, "\"hash\"") = '\0';
    assert_prints(&folder, "replay a.replay --verify --json", 0, "\"exact\":true}");

    // The keyframes are at ticks 0, 180, 360 and the win. A ship that stays put misses two.
    Diagnostics diagnostics = {0};
    Replay *replay = replay_load(test_folder_path(&folder, "a.replay").text, &diagnostics);
    replay->summary.rules = 0;
    for (int i = 0; i < replay->commands.count; i++)
        replay->commands.items[i].move_x = 0;
    save_replay(&folder, replay);
    Text out = assert_run(&folder, "replay a.replay --verify --json", 0, result.data);
    assert_contains(out.data, "\"verified\":true,\"rules\":0,\"exact\":false,\"on_course\":0.5}");
    assert_contains(out.data, "checked by its keyframes: the ships were on course at 2 of 4");
    replay_free(replay);
    text_free(&out);
    text_free(&result);
    test_folder_remove(&folder);
}

TEST(json_stays_valid_for_a_file_name_that_is_not_utf8) {
    const TestPath folder = test_folder_make();
    test_folder_write(&folder, "a\xff\".lvl", "title = x\\y\n[map]\nP.X\n");
    assert_prints(&folder, "check --json *.lvl", 0,
                  "{\"ok\":true,\"path\":\"a\uFFFD\\\".lvl\",\"title\":\"x\\\\y\",\"width\":3,");
    assert_prints(&folder, "shot *.lvl --size 32x32 --json -o b\xff.png", 0,
                  "{\"file\":\"b\uFFFD.png\",\"width\":32,\"height\":32,\"result\":");
    test_folder_remove(&folder);
}

TEST(json_numbers_have_their_shortest_spelling) {
    const TestPath folder = test_folder_make();
    test_folder_write(&folder, "a.lvl", "[map]\nP....X\n......\n[objects]\ncrate x=3.3 y=1.5\n");
    test_folder_write(&folder, "input", "1\n");
    assert_prints(&folder, "sim a.lvl --input input --trace", 0, "\"x\":105.6,\"y\":48,");
    test_folder_remove(&folder);
}

TEST(the_bot_wins_a_level_that_generate_wrote) {
    const TestPath folder = test_folder_make();
    assert_prints(&folder, "generate --seed 4 --depth 1 -o a.lvl", 0, "");
    assert_prints(&folder, "bot a.lvl --json", 0, "\"result\":\"won\"");
    assert_prints(&folder, "bot a.lvl --json --skill shooter --ticks 1", 0,
                  "\"boss_dealt\":{\"slam\":0,\"shot\":0,\"other\":0},\"best_chain\":0");
    assert_prints(&folder, "generate -o missing/a.lvl", 1, "missing/a.lvl: error:");
    test_folder_remove(&folder);
}

TEST(a_replay_carries_its_levels_own_definitions) {
    const TestPath folder = folder_with_a_run();
    test_folder_write(&folder, "a.lvl",
                      "[map]\n########\n#P....w#\n########\n[legend]\nw = wasp\n"
                      "[enemy wasp]\nlike = turret\nhp = 2\nscore = 731\n");
    assert_prints(&folder, "check a.lvl --json", 0,
                  "\"changed_definitions\":true,\"counts\":{\"wasp\":1}");
    assert_prints(&folder, "list a.lvl --json", 0, "{\"name\":\"wasp\"");
    // The wasp's 731 points, with bonuses of 728 for the time and 182 for no hit.
    assert_prints(&folder, "sim a.lvl --input input --record a.replay", 0, "score 1641, kills 1,");
    test_folder_write(&folder, "a.lvl", "");
    assert_prints(&folder, "replay a.replay --verify --json", 0, "\"exact\":true");
    test_folder_remove(&folder);
}

TEST(a_replay_carries_the_ship_that_the_flag_names) {
    const TestPath folder = folder_with_a_run();
    test_folder_write(&folder, "b.lvl",
                      "[map]\n#####\n#P.X#\n#####\n[ship skiff]\nhull = 2\n"
                      "on shot: ring 3 every=2\n");
    assert_prints(&folder, "sim b.lvl --input input --ship skif", 1, "did you mean skiff?");
    assert_prints(&folder, "bot --campaign --ship tgu", 1, "tug");
    assert_prints(&folder, "sim b.lvl --input input --trace", 0, "\"hp\":6");
    assert_prints(&folder, "sim b.lvl --input input --trace --ship Skiff --record r.replay", 0,
                  "\"hp\":2");
    assert_prints(&folder, "replay r.replay --verify --json", 0, "\"exact\":true");
    assert_prints(&folder, "list --json", 0,
                  "\"ships\":[{\"name\":\"tug\"},{\"name\":\"hook\"},{\"name\":\"mason\"},"
                  "{\"name\":\"comet\"}]");
    test_folder_remove(&folder);
}

TEST(the_bots_run_verifies_and_says_that_it_started_deeper) {
    const TestPath folder = test_folder_make();
    assert_prints(&folder, "bot --mode descent --depth 2 --ticks 5 --record a.replay", 0,
                  "unfinished");
    Text out = assert_run(&folder, "replay a.replay --verify --json", 0, "\"verified\":true");
    assert_contains(out.data, "\"first_level\":2,\"from_start\":false");
    assert_contains(out.data, "not recorded from the beginning: it starts at level 2");
    text_free(&out);
    assert_prints(&folder, "play --race a.replay --seed 2", 2, "from the replay: leave them out");
    test_folder_write(&folder, "b.replay", "a letter");
    assert_prints(&folder, "play --race b.replay", 1, "this is not a Pushout replay");
    test_folder_remove(&folder);
}
