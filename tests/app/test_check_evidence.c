#include <stdlib.h>

#include "support/child.h"
#include "support/folder.h"
#include "support/test.h"

// One ship cannot both hold the plate and pass the gate.
#define FOR_TWO                                                                                    \
    "[map]\n############\n#P.a.....#.#\n#........GX#\n############\n"                              \
    "[legend]\na = plate opens=g hold\nG = gate name=g\n"

static Finished run_in(const TestPath *folder, const char *const *words) {
    setenv("XDG_DATA_HOME", folder->text, 1);
    return child_run(words);
}

TEST(the_bot_settles_a_doubt_or_says_where_it_stopped) {
    const TestPath folder = test_folder_make(), level = test_folder_path(&folder, "a.lvl");
    test_folder_write(&folder, "a.lvl", FOR_TWO);
    const Finished alone =
        run_in(&folder, WORDS(child_game(), "check", level.text, "--play", "--json"));
    ck_assert_int_eq(alone.status, 0);
    assert_contains(alone.messages, "a.lvl:4:10: warning: the bot lost at x=");
    assert_contains(alone.output, "\"stopped\":{\"reason\":\"shut_out\"");
    assert_contains(alone.output, "\"doubt\":true");

    const Finished two =
        run_in(&folder, WORDS(child_game(), "check", level.text, "--play", "--players", "2"));
    assert_contains(two.output, "won by the bot");
    ck_assert_str_eq(two.messages, "");
    test_folder_remove(&folder);
}

TEST(a_win_among_the_users_replays_is_proof_until_the_level_changes) {
    const TestPath folder = test_folder_make(), level = test_folder_path(&folder, "a.lvl");
    const TestPath own = test_folder_path(&folder, "pushout/replays/recent/00000001.replay");
    test_folder_write(&folder, "a.lvl", FOR_TWO);
    test_folder_write(&folder, "pushout/replays/recent/00000002.replay", "not a replay");
    run_in(&folder, WORDS(child_game(), "bot", level.text, "--players", "2", "--record", own.text));
    const Finished saved =
        run_in(&folder, WORDS(child_game(), "check", level.text, "--save-proof"));
    assert_contains(saved.output, "a.replay by 2 ships");
    ck_assert_str_eq(saved.messages, "");
    ck_assert(test_folder_has(&folder, "a.replay"));

    test_folder_write(&folder, "a.lvl", FOR_TWO "[objects]\nhealth x=5.5 y=1.5\n");
    const Finished changed = run_in(&folder, WORDS(child_game(), "check", level.text, "--json"));
    assert_contains(changed.messages, "a.replay: warning: this replay is no proof");
    assert_contains(changed.output, "\"proof\":{\"status\":\"stale\"");
    assert_contains(changed.output, "\"doubt\":true");
    test_folder_remove(&folder);
}
