// `pushout FILE`, files of the wrong sort, and what a window shows of errors and of other copies.
#include "app/cli.h"
#include "app/commands/commands.h"
#include "app/file_kind.h"
#include "app/open_file.h"
#include "app/screens/level_select.h"
#include "app/screens/start_error_screen.h"
#include "support/child.h"
#include "support/test.h"
#include "support/test_app.h"

#define LEVEL "tests/frozen/level-1.lvl"
#define REPLAY "tests/frozen/replay-1.replay"
#define PACK "tests/frozen/pack-1.pushout"

static TestPath copy_as(const TestPath *folder, const char *file, const char *name) {
    const TestPath path = test_folder_path(folder, name);
    Text bytes = test_folder_read(&(TestPath){"."}, file);
    ck_assert(file_write(path.text, bytes.data, bytes.length, &(Diagnostics){0}));
    text_free(&bytes);
    return path;
}

TEST(a_file_opens_by_what_it_is_in_any_letter_case) {
    TestApp test_app = test_app_open();
    const TestPath *folder = &test_app.folder;
    test_folder_write(folder, "yard/pack.def", "format = 1\ntitle = Yard\n");
    test_folder_write(folder, "yard/levels/a.lvl", EMPTY_ROOM);
    test_folder_write(folder, "ROOM.LVL", EMPTY_ROOM);
    const struct {
        TestPath path;
        const char *screen;
    } cases[] = {
        {copy_as(folder, REPLAY, "A.REPLAY"), "viewer"},
        {copy_as(folder, REPLAY, "download.txt"), "viewer"},
        {test_folder_path(folder, "ROOM.LVL"), "play"},
        {test_folder_path(folder, "yard/pack.def"), "difficulty"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        ck_assert(open_file(test_app.app, cases[i].path.text, true));
        stack_settle(test_app.app, 1);
        ck_assert_str_eq(test_app_screen(&test_app), cases[i].screen);
    }
    ck_assert(!open_file(test_app.app, "assets/lang/en/menus.lang", false));
    test_app_close(&test_app);
}

TEST(options_send_a_bare_file_to_the_command_that_has_them) {
    const struct {
        const char *file, *option;
        Status (*run)(const Arguments *arguments);
    } cases[] = {
        {REPLAY, "--from-launcher", run_open},
        {PACK, "--from-launcher", run_open},
        {REPLAY, "--verify", run_replay},
        {REPLAY, "--hitboxes", run_replay},
        {LEVEL, "--players=2", run_play},
        {LEVEL, "--record=a.replay", run_play},
        {PACK, "--seed=2", run_play},
        {PACK, "--size=640x360", run_play},
        {PACK, "--", run_play},
        {"yard/pack.def", "--difficulty=hard", run_play},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Arguments arguments;
        Text error = {0};
        ck_assert(
            cli_parse(&arguments, 3, WORDS("pushout", cases[i].option, cases[i].file), &error));
        ck_assert(arguments.command->run == cases[i].run);
        ck_assert((arguments.pack != NULL) == (i >= 6));
        cli_free(&arguments);
    }
}

TEST(the_wrong_sort_of_file_is_named_with_the_command_that_takes_it) {
    const char *game = child_game();
    const struct {
        const char *const *words;
        const char *what, *command;
    } cases[] = {
        {WORDS(game, "play", REPLAY), "a replay", "`pushout replay`"},
        {WORDS(game, "edit", REPLAY), "a replay", "`pushout replay`"},
        {WORDS(game, "check", "Makefile.lvl", REPLAY), "a replay", "`pushout replay`"},
        {WORDS(game, "sim", LEVEL, "--input", REPLAY), "a replay", "`pushout replay`"},
        {WORDS(game, "replay", LEVEL), "a level", "`pushout play`"},
        {WORDS(game, "pack", LEVEL), "a level", "`pushout play`"},
        {WORDS(game, "list", "--pack", LEVEL), "a level", "`pushout play`"},
        {WORDS(game, "--race", PACK), "a pack", "`pushout play`"},
        {WORDS(game, "bot", "tests/frozen/save-3.txt"), "a player's save", "import"},
        {WORDS(game, "tests/frozen/ghost-1.json"), "a ghost", "no command"},
        {WORDS(game, "assets/lang/en/menus.lang"), "a file of definitions", "`pushout check`"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Finished finished = child_run(cases[i].words);
        ck_assert_int_eq(finished.status, 1);
        const char *message = strstr(finished.messages, "error: this is ");
        ck_assert_msg(message != NULL, "case %d says \"%s\"", i, finished.messages);
        ck_assert(string_starts_with(message + strlen("error: this is "), cases[i].what));
        assert_contains(message, cases[i].command);
    }
}

TEST(a_file_that_its_reader_takes_is_not_refused_for_its_name) {
    const TestPath folder = test_folder_make(), zip = copy_as(&folder, PACK, "download");
    const char *const names[] = {"save.txt", "a.replay", "a.def", "a.tsx"};
    for (int i = 0; i < COUNT_OF(names); i++)
        ck_assert_int_eq(file_kind_of(copy_as(&folder, LEVEL, names[i]).text), FILE_KIND_LEVEL);
    test_folder_write(&folder, "inputs.replay", "1\n");
    const TestPath script = test_folder_path(&folder, "inputs.replay");
    const Finished finished =
        child_run(WORDS(child_game(), "sim", LEVEL, "--input", script.text, "--pack", zip.text));
    ck_assert_msg(finished.status == 0, "%s", finished.messages);
    test_folder_remove(&folder);
}

TEST(check_tells_in_its_json_of_an_option_with_the_wrong_sort_of_file) {
    const char *const options[] = {"--pack", "--proof"};
    for (int i = 0; i < COUNT_OF(options); i++) {
        const Finished finished =
            child_run(WORDS(child_game(), "check", LEVEL, "--json", options[i], LEVEL));
        ck_assert_int_eq(finished.status, 1);
        assert_contains(finished.output, "\"message\":\"this is a level, not a");
    }
}

TEST(an_error_at_the_start_leads_to_the_title_or_out) {
    TestApp test_app = test_app_open();
    Diagnostics errors = {0};
    diagnose_error(&errors, (Place){.path = "a.lvl", .line = 3}, "%s", "100%s {1}");
    start_error_screen_open(test_app.app, "a.lvl", &errors);
    test_app_wait(&test_app, 0.3f);
    ck_assert_str_eq(test_app_screen(&test_app), "start_error");
    test_app_tap(&test_app, SDL_SCANCODE_RETURN);
    ck_assert_str_eq(test_app_screen(&test_app), "title");
    start_error_screen_open(test_app.app, NULL, &errors);
    test_app_wait(&test_app, 0.3f);
    test_app_tap(&test_app, SDL_SCANCODE_LEFT);
    test_app_key(SDL_SCANCODE_RETURN, true);
    ck_assert(!app_frame(test_app.app, 0.1));
    diagnostics_free(&errors);
    test_app_close(&test_app);
}

static void suspend_in_another_copy(const TestApp *test_app, Mode mode, uint64_t seed) {
    Profile *other = profile_open(test_app->app->user_folder);
    Run run = {.state = run_state(mode, seed, DIFFICULTY_NORMAL, 1, 20310425)};
    run.state.id = seed;
    run.state.stage = 1;
    save_spare_run(&other->save, &run.state, true);
    profile_keep_run(other, &run);
    profile_close(other);
    test_app->app->profile->refreshed = 0; // as if a second had passed
}

TEST(a_menu_takes_in_another_copys_runs_and_the_player_chooses_among_them) {
    TestApp test_app = test_app_open();
    const Save *save = &test_app.app->profile->save;
    suspend_in_another_copy(&test_app, MODE_CAMPAIGN, 1);
    suspend_in_another_copy(&test_app, MODE_CAMPAIGN, 2);
    test_app_wait(&test_app, 0.1f);
    ck_assert_int_eq(save->runs.count, 2);
    campaign_go_on(test_app.app);
    test_app_wait(&test_app, 0.3f);
    ck_assert_str_eq(test_app_screen(&test_app), "run_choice");
    test_app_tap(&test_app, SDL_SCANCODE_DOWN);
    test_app_tap(&test_app, SDL_SCANCODE_RETURN);
    const Run *run = test_app_game(&test_app)->run;
    ck_assert_uint_eq(run->state.seed, 1);
    profile_keep_run(test_app.app->profile, run);
    ck_assert(save->runs.count == 2 && save->runs.items[0].seed == 1);
    test_app_close(&test_app);
}
