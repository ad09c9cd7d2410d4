// The example pack that ships with the game.
#include "pack/opening.h"
#include "support/child.h"

#define EXAMPLE "levels/packs/drowned-yard"

TEST(the_example_checks_without_a_warning) {
    const Finished check = child_run(WORDS(child_game(), "check", EXAMPLE));
    ck_assert_str_eq(check.messages, "");
    assert_contains(check.output, "ok (The Drowned Yard 1.0, 3 levels)");
}

TEST(the_bot_wins_the_example) {
    const Finished bot =
        child_run(WORDS(child_game(), "bot", "--campaign", "--pack", EXAMPLE, "--json"));
    assert_contains(bot.output, "{\"mode\":\"campaign\",\"result\":\"won\"");
    assert_contains(bot.output, "\"levels_won\":3");
    assert_contains(bot.output, "\"upgrades\":[\"");
}

TEST(a_level_elsewhere_finds_the_example_by_its_name) {
    TestPath folder = test_folder_make();
    setenv("XDG_DATA_HOME", folder.text, true);
    test_folder_write(&folder, "a.lvl",
                      "pack = drowned-yard-example\n" ROOM "[objects]\ncrab x=3.5 y=1.5\n");
    const Finished check =
        child_run(WORDS(child_game(), "check", test_folder_path(&folder, "a.lvl").text));
    ck_assert_msg(check.status == 0, "%s", check.messages);
    test_folder_remove(&folder);
}
