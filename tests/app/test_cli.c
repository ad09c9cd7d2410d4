#include <unistd.h>

#include "app/cli.h"
#include "base/os/file.h"
#include "support/child.h"
#include "support/test.h"
#include "support/test_app.h"

static bool parse(Arguments *arguments, const char *const *words, Text *error) {
    int count = 0;
    while (words[count])
        count++;
    return cli_parse(arguments, count, words, error);
}

TEST(flags_are_read_in_either_form_and_in_any_place) {
    Arguments arguments;
    Text error = {0};
    ck_assert(parse(&arguments,
                    WORDS("pushout", "--seed=18446744073709551615", "shot", "--size", "640x360",
                          "-o", "-.png", "--difficulty", "HARD", "--whole", "--", "--odd.lvl"),
                    &error));
    ck_assert_str_eq(arguments.command->name, "shot");
    ck_assert_str_eq(arguments.operands.items[0], "--odd.lvl");
    ck_assert_str_eq(arguments.output, "-.png");
    ck_assert(arguments.seed == UINT64_MAX && arguments.difficulty == DIFFICULTY_HARD);
    ck_assert(arguments.width == 640 && arguments.height == 360 && arguments.whole);
    ck_assert(arguments.players == 1 && !arguments.hitboxes);
    cli_free(&arguments);
}

TEST(wrong_usage_says_what_is_wrong) {
    const struct {
        const char *const *words;
        const char *message;
    } cases[] = {
        {WORDS("pushout", "chek", "a.lvl"), "did you mean check?"},
        {WORDS("pushout", "bot", "a.lvl", "--sead", "1"), "did you mean --seed?"},
        {WORDS("pushout", "check", "a.lvl", "--seed", "1"), "check does not take --seed"},
        {WORDS("pushout", "check"), "check needs LEVEL"},
        {WORDS("pushout", "sim", "a.lvl"), "sim needs --input"},
        {WORDS("pushout", "bot", "a.lvl", "b.lvl"), "'b.lvl'"},
        {WORDS("pushout", "bot", "a.lvl", "--campaign"), "leave out the LEVEL"},
        {WORDS("pushout", "bot", "a.lvl", "--players", "5"), "from 1 to 4"},
        {WORDS("pushout", "bot", "a.lvl", "--seed", "-1"), "whole number"},
        {WORDS("pushout", "bot", "a.lvl", "--seed", "18446744073709551616"), "whole number"},
        {WORDS("pushout", "bot", "a.lvl", "--skill", "%s"),
         "expert, novice, reckless or shooter, not '%s'"},
        {WORDS("pushout", "bot", "a.lvl", "--ticks"), "--ticks needs a value"},
        {WORDS("pushout", "--record", "a.replay"), "--record needs a LEVEL"},
        {WORDS("pushout", "shot", "Makefile", "-o", "./Makefile"), "-o would overwrite"},
        {WORDS("pushout", "sim", "a.lvl", "--input", "Makefile", "--record", "Makefile"),
         "--record would overwrite"},
        {WORDS("pushout", "bot", "--mode", "descent", "--terms", "11"), "from 0 to 10"},
        {WORDS("pushout", "play", "--mode", "daily", "--terms", "1"), "with --mode descent"},
        {WORDS("pushout", "bot", "--campaign", "--go-on"), "--go-on goes past an ending"},
        {WORDS("pushout", "list", "--json=1"), "takes no value"},
        {WORDS("pushout", "shot", "a.lvl", "-o", "a.png", "--size", "0x9"), "such as 1280x720"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Arguments arguments;
        Text error = {0};
        ck_assert(!parse(&arguments, cases[i].words, &error));
        assert_contains(text_string(&error), cases[i].message);
        text_free(&error);
        cli_free(&arguments);
    }
}

TEST(the_exit_status_tells_a_job_done_from_bad_input_and_wrong_usage) {
    const Finished version = child_run(WORDS(child_game(), "--version"));
    ck_assert_int_eq(version.status, 0);
    ck_assert_str_eq(version.output, "pushout 1.0.0\n");
    const Finished help = child_run(WORDS(child_game(), "sim", "--help"));
    ck_assert_int_eq(help.status, 0);
    assert_contains(help.output, "--trace");
    const Finished missing = child_run(WORDS(child_game(), "no such.lvl"));
    ck_assert_int_eq(missing.status, 1);
    assert_contains(missing.messages, "no such.lvl: error:");
    const Finished usage = child_run(WORDS(child_game(), "--frobnicate"));
    ck_assert_int_eq(usage.status, 2);
    ck_assert_str_eq(usage.output, "");
}

TEST(without_a_display_it_says_so_and_points_to_the_demo) {
    TestApp test_app = test_app_prepare();
    unsetenv("SDL_VIDEODRIVER");
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    setenv("XDG_RUNTIME_DIR", test_app.folder.text, 1);
    const Finished finished = child_run(WORDS(child_game()));
    ck_assert_int_eq(finished.status, 1);
    assert_contains(finished.messages, "no display");
    assert_contains(finished.messages, "make demo");
    test_app_close(&test_app);
}

TEST(it_finds_its_assets_from_any_working_directory) {
    ck_assert_int_eq(chdir("/"), 0);
    const Finished finished = child_run(WORDS(child_game(), "list", "--json"));
    ck_assert_int_eq(finished.status, 0);
    assert_contains(finished.output, "\"chaser\"");
}

TEST(a_copy_under_a_prefix_needs_the_data_beside_it) {
    const TestPath prefix = test_folder_make(),
                   program = test_folder_path(&prefix, "my 場所/bin/p");
    test_folder_write(&prefix, "my 場所/bin/keep", "");
    test_folder_write(&prefix, "my 場所/share/pushout/keep", "");
    ck_assert_int_eq(child_run(WORDS("cp", child_game(), program.text)).status, 0);
    const Finished lost = child_run(WORDS(program.text, "list"));
    ck_assert_int_eq(lost.status, 1);
    assert_contains(lost.messages, "PUSHOUT_DATA");
    char *assets = realpath("assets", NULL);
    ck_assert_int_eq(
        symlink(assets, test_folder_path(&prefix, "my 場所/share/pushout/assets").text), 0);
    ck_assert_int_eq(child_run(WORDS(program.text, "list")).status, 0);
    free(assets);
    test_folder_remove(&prefix);
}

TEST(a_missing_or_broken_asset_is_named) {
    TestApp test_app = test_app_prepare();
    ck_assert_int_eq(unlink(test_folder_path(&test_app.folder, "assets/sprites").text), 0);
    const Finished missing = child_run(WORDS(child_game()));
    ck_assert_int_eq(missing.status, 1);
    assert_contains(missing.messages, "assets/sprites");
    test_folder_write(&test_app.folder, "assets/defs/mine.def",
                      "format = 1\n[enemy blob]\nhp = lots\n");
    const Finished broken = child_run(WORDS(child_game()));
    ck_assert_int_eq(broken.status, 1);
    assert_contains(broken.messages, "mine.def:3:");
    test_app_close(&test_app);
}

TEST(shot_numbers_the_pictures_of_a_series) {
    TestApp test_app = test_app_prepare();
    const Finished finished = child_run(WORDS(
        child_game(), "shot", test_folder_path(&test_app.folder, "levels/campaign/01.lvl").text,
        "-o", test_folder_path(&test_app.folder, "a.png").text, "--size", "320x180", "--tick", "1",
        "--frames", "2", "--every", "3", "--json"));
    ck_assert_int_eq(finished.status, 0);
    assert_contains(finished.output, "a-001.png");
    assert_contains(strstr(finished.output, "a-002.png"), "\"ticks\":4,");
    ck_assert_ptr_null(strstr(finished.output, "a-003.png"));
    test_app_close(&test_app);
}

TEST(shot_refuses_a_key_that_the_inspector_lacks) {
    TestApp test_app = test_app_prepare();
    const Finished finished = child_run(WORDS(
        child_game(), "shot", test_folder_path(&test_app.folder, "levels/campaign/01.lvl").text,
        "-o", test_folder_path(&test_app.folder, "a.png").text, "--inspect", "2?"));
    ck_assert_int_eq(finished.status, 1);
    assert_contains(finished.messages, "'?'");
    test_app_close(&test_app);
}
