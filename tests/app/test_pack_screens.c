// Packs, played through the real screens.
#include "app/play/story.h"
#include "app/screens/custom_levels.h"
#include "app/screens/pack_entry.h"
#include "app/screens/pack_list.h"
#include "base/os/zip_writer.h"
#include "support/story_pack.h"
#include "support/test.h"
#include "support/test_app.h"

#define assert_screen(test_app, name) ck_assert_str_eq(test_app_screen(test_app), name)
#define assert_pack(test_app, name) ck_assert_str_eq((test_app)->app->data.pack->id, name)

// Waits until any text has been typed out, and then presses the key.
static void press(TestApp *test_app, SDL_Scancode key, const char *next_screen) {
    test_app_wait(test_app, 0.5f);
    test_app_tap(test_app, key);
    assert_screen(test_app, next_screen);
}

// Accepts once for each of the screens that should follow.
static void accept_through(TestApp *test_app, const char *const *screens) {
    for (; *screens; screens++)
        press(test_app, SDL_SCANCODE_RETURN, *screens);
}

#define ACCEPT(test_app, ...) accept_through(test_app, (const char *const[]){__VA_ARGS__, NULL})

static void win(TestApp *test_app, const char *next_screen) {
    test_app_key(SDL_SCANCODE_D, true);
    for (int i = 0; i < 40 && strcmp(test_app_screen(test_app), "play") == 0; i++)
        test_app_wait(test_app, 0.1f);
    test_app_key(SDL_SCANCODE_D, false);
    assert_screen(test_app, next_screen);
}

static void drop(TestApp *test_app, const TestPath *folder, const char *name) {
    test_app_drop(test_folder_path(folder, name).text);
    test_app_wait(test_app, 0.3f);
}

static bool has_wasp(const TestApp *test_app) {
    return defs_find_enemy(test_app->app->data.defs, "wasp") != NO_KIND;
}

static void seal(const TestPath *pack_folder, const TestPath *zip) {
    Diagnostics diagnostics = {0};
    Pack *pack = pack_open(pack_folder->text, &diagnostics);
    Text bytes = {0};
    ck_assert(zip_write(pack->root, storage_files(pack->storage), &bytes, &diagnostics) &&
              file_write(zip->text, bytes.data, bytes.length, &diagnostics));
    text_free(&bytes);
    pack_close(pack);
}

TEST(a_pack_plays_from_the_title_through_its_story_to_its_credits) {
    TestApp test_app = test_app_open();
    story_pack_write(&test_app.folder, "pushout/packs/yard");
    for (int i = 0; i < 3; i++) // round to the workshop
        test_app_tap(&test_app, SDL_SCANCODE_UP);
    ACCEPT(&test_app, "title", "packs", "difficulty", "levels", "dialogue", "dialogue", "dialogue",
           "briefing");
    ck_assert(has_wasp(&test_app));
    ck_assert_str_eq(story_briefing(test_app.app, test_app_game(&test_app)), "Go in.");
    ck_assert_str_eq(play_stage_name(test_app.app, test_app_game(&test_app)).text,
                     "The Shallows  1-1");
    ACCEPT(&test_app, "play");
    test_app_world(&test_app)->progress.score = 10; // a run without points is in no table
    win(&test_app, "dialogue");
    ACCEPT(&test_app, "results", "debriefing", "upgrade", "briefing", "play");
    win(&test_app, "results");
    ACCEPT(&test_app, "upgrade", "briefing", "play");
    win(&test_app, "dialogue");
    ACCEPT(&test_app, "results", "ending", "credits", "levels");
    press(&test_app, SDL_SCANCODE_TAB, "best_runs");
    const char *const back[] = {"levels", "difficulty", "packs", "title"};
    for (int i = 0; i < COUNT_OF(back); i++) {
        press(&test_app, SDL_SCANCODE_ESCAPE, back[i]);
        ck_assert(has_wasp(&test_app) == (i < 2));
    }
    ck_assert(test_app.app->live.retired.count + test_app.app->live.retired_packs.count == 0);
    Profile *profile = test_app.app->profile;
    ck_assert_int_eq(profile_save(profile, "deep-yard")->cleared[DIFFICULTY_NORMAL], 3);
    ck_assert_int_eq(profile->save.cleared[DIFFICULTY_NORMAL], 0);
    test_app_close(&test_app);
}

TEST(one_press_skips_a_dialogue_and_a_retry_repeats_none) {
    TestApp test_app = test_app_open();
    const TestPath pack = story_pack_write(&test_app.folder, "yard");
    drop(&test_app, &pack, "levels/one.lvl");
    assert_screen(&test_app, "dialogue");
    press(&test_app, SDL_SCANCODE_ESCAPE, "briefing");
    ACCEPT(&test_app, "play");
    win(&test_app, "dialogue");
    press(&test_app, SDL_SCANCODE_ESCAPE, "results");
    press(&test_app, SDL_SCANCODE_R, "play");
    win(&test_app, "results");
    ACCEPT(&test_app, "debriefing");
    press(&test_app, SDL_SCANCODE_ESCAPE, "briefing");
    ck_assert_str_eq(test_app_world(&test_app)->level->title, "Two");

    drop(&test_app, &pack, "levels/three.lvl");
    win(&test_app, "dialogue");
    ACCEPT(&test_app, "results", "ending", "credits", "title");
    assert_pack(&test_app, "");
    test_app_close(&test_app);
}

TEST(a_dropped_zip_is_installed_and_opened_and_a_new_version_replaces_it) {
    TestApp test_app = test_app_play(EMPTY_ROOM);
    const TestPath pack = story_pack_write(&test_app.folder, "yard");
    const TestPath zip = test_folder_path(&test_app.folder, "gift.pushout");
    seal(&pack, &zip);
    drop(&test_app, &test_app.folder, "gift.pushout");
    assert_screen(&test_app, "difficulty");
    ck_assert(test_folder_has(&test_app.folder, "pushout/packs/deep-yard.pushout"));
    ACCEPT(&test_app, "levels", "dialogue");

    test_folder_write(&pack, "pack.def", STORY_PACK_TOP "[campaign]\nlevels = two\n");
    seal(&pack, &zip);
    drop(&test_app, &test_app.folder, "gift.pushout");
    ACCEPT(&test_app, "levels", "briefing");
    ck_assert_str_eq(test_app_world(&test_app)->level->title, "Two");
    assert_contains(test_app.app->data.pack->root, "pushout/packs/");
    test_app_close(&test_app);
}

TEST(a_broken_pack_is_listed_and_changes_nothing) {
    TestApp test_app = test_app_prepare();
    const TestPath pack = story_pack_write(&test_app.folder, "pushout/levels/yard");
    test_folder_write(&pack, "defs/own.def", "[enemy wasp]\nlike = nothing\n");
    test_folder_write(&test_app.folder, "pushout/packs/cut.pushout", "PK");
    test_app_start(&test_app);
    pack_list_open(test_app.app);
    ACCEPT(&test_app, "packs");
    press(&test_app, SDL_SCANCODE_DOWN, "packs");
    ACCEPT(&test_app, "packs");
    ck_assert_int_eq(app_top(test_app.app)->page.count, 3); // both, and the help
    drop(&test_app, &test_app.folder, "pushout/packs/cut.pushout");
    assert_pack(&test_app, "");

    story_pack_write(&test_app.folder, "pushout/levels/yard");
    ACCEPT(&test_app, "difficulty");
    test_folder_write(&pack, "levels/two.lvl", "no map");
    drop(&test_app, &pack, "levels/two.lvl");
    test_folder_write(&test_app.folder, "bad.lvl", "no map");
    drop(&test_app, &test_app.folder, "bad.lvl");
    assert_screen(&test_app, "difficulty");
    assert_pack(&test_app, "deep-yard");
    test_app_close(&test_app);
}

TEST(a_listed_level_that_names_a_pack_is_played_in_it) {
    TestApp test_app = test_app_open();
    story_pack_write(&test_app.folder, "levels/packs/yard"); // a shipped example
    test_folder_write(&test_app.folder, "pushout/levels/mine.lvl",
                      "pack = Deep Yard\n[map]\nP.......X\n[objects]\nwasp x=6 y=0.5\n");
    custom_levels_open(test_app.app);
    ACCEPT(&test_app, "play");
    assert_pack(&test_app, "deep-yard");
    app_pop(test_app.app);
    test_app_wait(&test_app, 0.1f);
    assert_pack(&test_app, "");
    test_app_close(&test_app);
}

TEST(a_descent_uses_the_shipped_data_whatever_pack_is_in_force) {
    TestApp test_app = test_app_open();
    ck_assert(pack_entry_drop(test_app.app, story_pack_write(&test_app.folder, "yard").text));
    test_app_wait(&test_app, 0.3f);
    ck_assert(
        play_open(test_app.app, &(PlayRequest){.state = play_new_run(test_app.app, MODE_DESCENT)}));
    test_app_wait(&test_app, 0.3f);
    ck_assert_int_eq(defs_find_enemy(test_app_world(&test_app)->defs, "wasp"), NO_KIND);
    test_app_close(&test_app);
}

TEST(an_edit_to_pack_def_shows_at_once_and_a_broken_one_changes_nothing) {
    TestApp test_app = test_app_open();
    const TestPath pack = story_pack_write(&test_app.folder, "yard");
    drop(&test_app, &pack, "pack.def");
    ACCEPT(&test_app, "levels", "dialogue");
    test_folder_write(&pack, "pack.def", STORY_PACK_TOP "[befor one]\n");
    test_app_wait(&test_app, 1);
    assert_screen(&test_app, "dialogue");
    test_folder_write(&pack, "pack.def", STORY_PACK_TOP "[level one]\nbriefing = Anew.\n");
    test_app_wait(&test_app, 1);
    assert_screen(&test_app, "briefing");
    ck_assert_str_eq(story_briefing(test_app.app, test_app_game(&test_app)), "Anew.");
    press(&test_app, SDL_SCANCODE_ESCAPE, "levels");
    test_folder_write(&pack, "levels/zero.lvl", STORY_PACK_CORRIDOR);
    test_app_wait(&test_app, 1);
    ck_assert_int_eq(app_top(test_app.app)->page.count, 4);
    test_app_close(&test_app);
}

TEST(a_long_ending_takes_several_pages_in_a_campaign_of_two_hundred_levels) {
    TestApp test_app = test_app_open();
    const TestPath pack = test_folder_path(&test_app.folder, "long");
    Text manifest = {0};
    text_add(&manifest, STORY_PACK_TOP "[ending]\ntext = ");
    for (int i = 0; i < 200; i++) {
        char name[32];
        snprintf(name, sizeof name, "levels/%03d.lvl", i);
        test_folder_write(&pack, name, STORY_PACK_CORRIDOR);
        text_add(&manifest, i < 25 ? "A line.\\n" : "");
    }
    test_folder_write(&pack, "pack.def", manifest.data);
    profile_save(test_app.app->profile, "deep-yard")->cleared[DIFFICULTY_NORMAL] = 199;
    drop(&test_app, &test_app.folder, "long");
    ACCEPT(&test_app, "levels", "briefing", "play");
    ck_assert_str_eq(play_stage_name(test_app.app, test_app_game(&test_app)).text,
                     "Deep Yard  200");
    win(&test_app, "results");
    ACCEPT(&test_app, "ending", "ending", "ending", "credits"); // ten lines to a page
    text_free(&manifest);
    test_app_close(&test_app);
}
