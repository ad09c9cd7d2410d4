// What a web page asks of the game, without the page.
#include "app/editor/editor_screen.h"
#include "app/editor/files.h"
#include "app/transfer/page_requests.h"
#include "base/os/keep_beside.h"
#include "profile/transfer/user_files.h"
#include "support/story_pack.h"
#include "support/test.h"
#include "support/test_app.h"

#define MAP(tileset)                                                                               \
    "<map width='3' height='1' tilewidth='32' tileheight='32'><tileset firstgid='1' "              \
    "source='" tileset "'/><layer name='things' width='3' height='1'><data "                       \
    "encoding='csv'>3,0,4</data></layer></map>"
#define TILESET                                                                                    \
    "<tileset name='own' tilewidth='32' tileheight='32'><tile id='2' type='start'/>"               \
    "<tile id='3' type='exit'/></tileset>"

static void put(TestApp *test_app, const char *name, const char *text) {
    test_folder_write(&test_app->folder, name, text);
}

static void put_copy(TestApp *test_app, const char *name, const char *source) {
    Diagnostics diagnostics = {0};
    Text bytes = test_folder_read(&(TestPath){"."}, source);
    const TestPath path = test_folder_path(&test_app->folder, name);
    ck_assert(file_write_with_folder(path.text, &bytes, &diagnostics));
    text_free(&bytes);
}

static bool has(const TestApp *test_app, const char *name) {
    return test_folder_has(&test_app->folder, name);
}

// Delivers what is in drop/, and returns the name of the screen that then shows.
static const char *deliver(TestApp *test_app) {
    page_requests(test_app->app)
        .deliver(test_app->app, test_folder_path(&test_app->folder, "drop").text);
    test_app_wait(test_app, 0.2f);
    return test_app_screen(test_app);
}

TEST(dropped_levels_are_kept_and_never_replace_one) {
    TestApp test_app = test_app_open();
    put(&test_app, "drop/photo.png", "no level");
    ck_assert_str_eq(deliver(&test_app), "title");
    ck_assert(!has(&test_app, "pushout/levels") && !has(&test_app, "drop"));
    for (int i = 0; i < 3; i++) {
        put(&test_app, "drop/a.lvl", i == 1 ? STORY_PACK_CORRIDOR : EMPTY_ROOM);
        ck_assert_str_ne(deliver(&test_app), "title");
        assert_contains(test_app_game(&test_app)->stage.path,
                        i == 1 ? "pushout/levels/a-2.lvl" : "pushout/levels/a.lvl");
    }
    ck_assert(!has(&test_app, "pushout/levels/a-3.lvl"));
    test_app_close(&test_app);
}

TEST(a_dropped_map_finds_its_tileset_wherever_that_was) {
    TestApp test_app = test_app_open();
    put(&test_app, "drop/own.tmx", MAP("../art/own.tsx"));
    ck_assert_str_eq(deliver(&test_app), "title");
    put(&test_app, "drop/own.tmx", MAP("../art/own.tsx"));
    put(&test_app, "drop/own.tsx", TILESET);
    put(&test_app, "drop/maps/stock.tmx", MAP("C:/Games/pushout.tsx"));
    ck_assert_str_ne(deliver(&test_app), "title");
    ck_assert(has(&test_app, "pushout/levels/own.lvl"));
    ck_assert(has(&test_app, "pushout/levels/stock.lvl"));
    test_app_close(&test_app);
}

TEST(a_dropped_pack_folder_stays_a_folder_and_its_last_version_is_kept) {
    TestApp test_app = test_app_open();
    story_pack_write(&test_app.folder, "drop/work");
    ck_assert_str_ne(deliver(&test_app), "title");
    assert_contains(test_app.app->data.pack->root, "pushout/packs/deep-yard");
    ck_assert(!test_app.app->data.pack->sealed);

    story_pack_write(&test_app.folder, "drop/work");
    put(&test_app, "drop/work/pack.def", STORY_PACK_TOP "[campaign]\nlevels = missing.lvl\n");
    deliver(&test_app);
    ck_assert(!has(&test_app, "pushout/packs/older"));
    story_pack_write(&test_app.folder, "drop");
    put(&test_app, "drop/notes.md", "new");
    deliver(&test_app);
    ck_assert(has(&test_app, "pushout/packs/deep-yard/notes.md"));
    ck_assert(has(&test_app, "pushout/packs/older/deep-yard.pushout"));
    test_app_close(&test_app);
}

TEST(one_dropped_replay_is_watched_and_several_are_listed) {
    TestApp test_app = test_app_open();
    put_copy(&test_app, "drop/a.replay", "tests/frozen/replay-1.replay");
    ck_assert_str_eq(deliver(&test_app), "viewer");
    ck_assert(!has(&test_app, "pushout/replays/recent/a.replay"));
    put_copy(&test_app, "drop/b.replay", "tests/frozen/replay-1.replay");
    deliver(&test_app);
    ck_assert(has(&test_app, "pushout/replays/recent/b.replay"));
    test_app_close(&test_app);
}

TEST(a_save_that_is_dropped_on_the_window_is_imported_after_a_question) {
    TestApp test_app = test_app_open();
    put_copy(&test_app, "save.txt", "tests/frozen/save-2.txt");
    for (int agrees = 0; agrees < 2; agrees++) {
        test_app_drop(test_folder_path(&test_app.folder, "save.txt").text);
        test_app_wait(&test_app, 0.3f);
        ck_assert_str_eq(test_app_screen(&test_app), "import");
        test_app_tap(&test_app, agrees ? SDL_SCANCODE_RETURN : SDL_SCANCODE_ESCAPE);
        ck_assert_int_eq(test_app.app->profile->save.levels.count > 0, agrees);
    }
    page_requests(test_app.app).export_all(test_app.app);
    PathList zips = folder_list(test_folder_path(&test_app.folder, "pushout/exports").text, ".zip");
    ck_assert(zips.count == 1 && user_files_are_at(zips.items[0]));
    path_list_free(&zips);
    test_app_close(&test_app);
}

static EditorScreen *start_editing(TestApp *test_app) {
    put(test_app, "pushout/levels/a.lvl", EMPTY_ROOM);
    const TestPath path = test_folder_path(&test_app->folder, "pushout/levels/a.lvl");
    ck_assert(editor_open(test_app->app, path.text));
    test_app_wait(test_app, 0.1f);
    EditorScreen *screen = (EditorScreen *)app_top(test_app->app);
    Text text = {0};
    text_add(&text, STORY_PACK_CORRIDOR);
    ck_assert(editor_replace(screen->editor, &text));
    text_free(&text);
    return screen;
}

TEST(a_closing_tab_keeps_its_draft_and_that_of_another_tab) {
    TestApp test_app = test_app_open();
    const TransferHooks page = page_requests(test_app.app);
    const EditorScreen *screen = start_editing(&test_app);
    char *draft = draft_path(screen->editor->path, screen->drafts);
    ck_assert(page.keep(page.context) && file_holds(draft, &screen->editor->bytes));

    Diagnostics diagnostics = {0};
    ck_assert(file_write(draft, "other", 5, &diagnostics));
    page.close(page.context);
    ck_assert_str_eq(test_app_screen(&test_app), "title");
    Text own = test_folder_read(&(TestPath){"/"}, draft);
    Text other = test_folder_read(&test_app.folder, "pushout/levels/draft.lvl");
    ck_assert_str_eq(own.data, STORY_PACK_CORRIDOR);
    ck_assert_str_eq(other.data, "other");
    text_free(&own);
    text_free(&other);
    free(draft);
    test_app_close(&test_app);
}

TEST(the_page_asks_before_leaving_only_when_a_run_would_end) {
    TestApp test_app = test_app_prepare();
    put(&test_app, "levels/modes/survival.lvl", EMPTY_ROOM);
    test_app_start(&test_app);
    const TransferHooks page = page_requests(test_app.app);
    ck_assert(page.keep(page.context));
    ck_assert(
        play_open(test_app.app, &(PlayRequest){.state = play_new_run(test_app.app, MODE_SURVIVAL),
                                               .at_once = true}));
    test_app_wait(&test_app, 0.2f);
    ck_assert(!page.keep(page.context));
    page.close(page.context);
    ck_assert(has(&test_app, "pushout/replays/runs/00000001.replay"));
    test_app_close(&test_app);
}
